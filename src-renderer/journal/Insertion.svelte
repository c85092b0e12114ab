<script lang="ts">
  import { isBlank, proseSchema } from '@shared/prose';
  import { useCampaign } from '../campaign/context';
  import Editor from '../editor/Editor.svelte';

  /** A new passage in the middle of the journal. It is a draft until the player leaves it. */
  const {
    after,
    draft,
    secret,
    ondone,
  }: { after: string; draft: string; secret?: true; ondone: () => void } = $props();
  const campaign = useCampaign();
  let adding = false;

  async function finish(): Promise<void> {
    if (adding) return;
    adding = true;
    const body = campaign.drafts.get(draft, proseSchema) ?? [];
    if (isBlank(body) || (await campaign.writer.add(body, { after, secret })))
      campaign.writer.draftAfter(after, undefined);
    adding = false;
  }
</script>

<Editor
  body={campaign.drafts.get(draft, proseSchema) ?? []}
  label="New passage"
  placeholder="What else happened here?"
  start="end"
  {secret}
  onchange={(body) => campaign.writer.draftAfter(after, body)}
  onleave={finish}
  {ondone}
/>
