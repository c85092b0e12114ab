<script lang="ts">
  import { COMMAND_KEY } from '../play/actions';
  import { useCampaign } from '../play/context';
  import { guessKind, isQuestion } from '../play/questions';

  const DRAFT = 'text:composer';
  const campaign = useCampaign();
  const text = $derived(campaign.drafts.get<string>(DRAFT) ?? '');
  const asking = $derived(isQuestion(text));
  let box: HTMLTextAreaElement | undefined = $state();

  export function focus(): void {
    box?.focus();
  }

  async function submit(asQuestion: boolean): Promise<void> {
    const sent = text.trim();
    if (!sent) return;
    // Cleared at once, so that the next sentence can start. A refusal puts the words back in front of it.
    campaign.drafts.set(DRAFT, '');
    if (asQuestion) campaign.page = 'table';
    const accepted = asQuestion
      ? await campaign.send({ type: 'ask', question: sent, kind: guessKind(sent) }, { repeatable: true })
      : await campaign.writer.add(sent);
    if (!accepted)
      campaign.drafts.set(DRAFT, [sent, campaign.drafts.get<string>(DRAFT)].filter(Boolean).join('\n'));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      void submit(asking && !event.ctrlKey && !event.metaKey);
    } else if (!text && event.key.toLowerCase() === 'z' && (event.ctrlKey || event.metaKey)) {
      // With nothing typed, the thing to take back is the last draw.
      event.preventDefault();
      void campaign.retrace(event.shiftKey ? 'redo' : 'undo');
    }
  }
</script>

<div class="composer">
  <textarea
    bind:this={box}
    class="field prose"
    dir="auto"
    aria-label="Write or ask"
    placeholder="Write what happens, or ask a question…"
    disabled={!!campaign.view.readOnly}
    bind:value={() => text, (typed) => campaign.drafts.set(DRAFT, typed)}
    {onkeydown}></textarea>
  <div class={['row end', { idle: !text.trim() }]} inert={!text.trim()}>
    <button class={['button small', { primary: !asking, plain: asking }]} onclick={() => submit(false)}>
      {asking ? 'Add as prose' : 'Add'}<kbd aria-hidden="true">{asking ? `${COMMAND_KEY} ` : ''}Enter</kbd>
    </button>
    {#if asking}
      <button class="button small primary" onclick={() => submit(true)}>
        {guessKind(text) === 'open' ? 'Ask the cards' : 'Ask yes or no'}<kbd aria-hidden="true">Enter</kbd>
      </button>
    {/if}
  </div>
</div>

<style>
  .composer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    padding: 0.5rem 1.2rem 0.85rem;
  }
  textarea {
    max-height: 38vh;
    padding: 0.6rem 0.8rem;
    border-radius: 0.6rem;
    font-size: 1.08rem;
  }
  .idle {
    display: none;
  }
</style>
