<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS } from '@shared/fields';
  import { plainText, type Entry } from '@shared/journal';
  import { useCampaign } from '../campaign/context';
  import Dialog from '../ui/Dialog.svelte';
  import TextField from '../ui/TextField.svelte';

  const { entry, onclose }: { entry: Extract<Entry, { kind: 'result' }>; onclose: () => void } = $props();
  const { revisions } = useCampaign();
  const what = $derived(entry.result.kind === 'question' ? 'Question' : 'Title');
  let title = $state(untrack(() => plainText(entry.result.title)));

  async function onsubmit(): Promise<void> {
    const same = title === plainText(entry.result.title);
    const label = `Reword a ${what.toLowerCase()}`;
    if (same || (await revisions.revise([{ type: 'describe', entry: entry.id, title }], { label })))
      onclose();
  }
</script>

<Dialog title="Reword the {what.toLowerCase()}" width={34} {onclose}>
  <form class="stack" {onsubmit}>
    <TextField label={what} maxlength={LIMITS.line} bind:value={title} />
    <p class="hint">The cards, the dice and the outcome stay as they fell.</p>
    <div class="row end form-foot">
      <button class="button plain" type="button" onclick={onclose}>Cancel</button>
      <button class="button primary">Reword</button>
    </div>
  </form>
</Dialog>
