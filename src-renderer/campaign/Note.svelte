<script lang="ts">
  import { sameHistory } from '../ui/text-history';
  import { useCampaign } from './context';

  interface Props {
    /** Starts with `note:`. The text is saved as it is typed, and no undo of play reaches it. */
    key: string;
    label: string;
    placeholder?: string;
    /** Takes the focus when its dialog opens. */
    first?: boolean;
  }

  const { key, label, placeholder, first }: Props = $props();
  const campaign = useCampaign();
  const text = $derived(campaign.writer.textOf(key));

  $effect(() => {
    if (text === undefined) void campaign.writer.load(key);
  });
</script>

<textarea
  class="field prose"
  dir="auto"
  aria-label={label}
  {placeholder}
  data-first={first || undefined}
  readonly={text === undefined || !!campaign.view.readOnly}
  value={text ?? ''}
  {@attach sameHistory(campaign, key)}
  oninput={(event) => campaign.writer.change(key, event.currentTarget.value)}></textarea>

<style>
  textarea {
    display: block;
    font-size: 1.05rem;
    line-height: 1.35;
  }
</style>
