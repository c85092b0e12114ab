<script lang="ts">
  import { useCampaign } from '../../campaign/context';

  /** A line that reads as print until it is pointed at, and is saved as it is typed. */
  interface Props {
    value: string;
    label: string;
    placeholder: string;
    limit: number;
    onsave: (text: string) => Promise<unknown>;
  }

  const PAUSE_MS = 500;

  const { value, label, placeholder, limit, onsave }: Props = $props();
  const campaign = useCampaign();
  const readonly = $derived(!!campaign.view.readOnly);
  /** While it has the caret, so that an answer to an earlier save takes no letters back. */
  let typed: string | null = $state(null);
  let hurry: (() => void) | null = null;

  function oninput({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    typed = currentTarget.value;
    if (hurry) return;
    const save = onsave;
    const pause = new Promise<void>((resolve) => {
      hurry = resolve;
      setTimeout(resolve, PAUSE_MS);
    });
    void campaign.jobs.track(
      pause.then(() => {
        hurry = null;
        return save(currentTarget.value.replace(/\s+/g, ' ').trim());
      }),
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    hurry?.();
  }

  async function onblur({ currentTarget }: { currentTarget: HTMLElement }): Promise<void> {
    hurry?.();
    await campaign.jobs.settle();
    if (document.activeElement !== currentTarget) typed = null;
  }
</script>

{#if value || !readonly}
  <textarea
    rows="1"
    dir="auto"
    data-typography
    aria-label={label}
    maxlength={limit}
    {placeholder}
    {readonly}
    value={typed ?? value}
    {oninput}
    {onkeydown}
    {onblur}></textarea>
{/if}

<style>
  textarea {
    display: block;
    width: 100%;
    padding: 0.05rem 0.3rem;
    border: 1px solid transparent;
    border-radius: 0.35rem;
    background: none;
    text-align: inherit;
    resize: none;
    field-sizing: content;
  }
  textarea:is(:hover, :focus):not([readonly]) {
    border-color: var(--edge);
    background: var(--raised);
    outline-offset: -1px;
  }
</style>
