<script lang="ts">
  import { captionsOf, tableCardTitle } from '@shared/captions';
  import { isName, plainText, type ResultCard, type ShownResult, type Span } from '@shared/journal';
  import { wordsShown } from '@shared/names';
  import { pictureUrl } from '@shared/pictures';
  import CardPicture from '../deck/CardPicture.svelte';
  import { useCampaign } from '../campaign/context';
  import Figure from '../editor/Figure.svelte';
  import Icon from '../ui/Icon.svelte';
  import Spans from '../ui/Spans.svelte';
  import DiceChips from './DiceChips.svelte';
  import { glanceAt } from './glance';

  /** A result that was `sought` opens whole, since the words that were found may be in its working. */
  const { result: sent, sought }: { result: ShownResult; sought: boolean } = $props();
  const campaign = useCampaign();
  /** A renaming touches no entry, so those already on the page take today's names from the view. */
  const named = (spans: Span[]): Span[] =>
    spans.map((span) => {
      if (!isName(span)) return span;
      const { id, name } = campaign.subject(span.who) ?? {};
      // A question is the player's own words, which a merger leaves as they are.
      if (sent.kind === 'question' && id !== span.who) return span;
      return { ...span, name: wordsShown({ label: span.name, typed: span.typed }, name) };
    });
  const result = $derived({
    ...sent,
    title: named(sent.title),
    lines: sent.lines.map((line) => ({ ...line, text: named(line.text) })),
  });
  const captions = $derived(captionsOf(result));
  const glance = $derived(glanceAt(result));
  let open = $derived(sought);
  const folded = $derived(glance.folds && !open);
  const hiddenPart = $derived(glance.contest ? 'The working' : 'The names of the cards');
  /** An answer's card follows its Yes or No. Elsewhere the cards come before the sum that uses them. */
  const answer = $derived(
    result.kind === 'question' && result.lines[0]?.role === 'outcome' ? result.lines[0] : null,
  );
  const beside = $derived(
    result.cards.length === 1 || ((glance.contest || !!answer) && result.cards.length > 0),
  );

  function inspect(card: ResultCard): void {
    campaign.inspected = {
      card,
      slot: card.label ? { label: card.label, element: card.element } : undefined,
    };
  }
</script>

<article
  class={{ beside, folded, slight: result.kind === 'change', told: result.kind === 'narration' }}
  aria-label={plainText(result.title)}
>
  {#if result.cards.length > 0}
    <div class="cards">
      {#each result.cards as card, index (index)}
        <button
          style:z-index={answer ? result.cards.length - index : undefined}
          aria-label={tableCardTitle(card)}
          title={tableCardTitle(card)}
          onclick={() => inspect(card)}
        >
          <CardPicture {card} small />
        </button>
      {/each}
    </div>
  {/if}
  <h3 dir="auto"><Spans spans={result.title} /></h3>
  {#if glance.folds}
    <button
      class="button plain icon small fold"
      aria-label={hiddenPart}
      aria-expanded={open}
      title="{open ? 'Hide' : 'Show'} {hiddenPart.toLowerCase()}"
      onclick={() => (open = !open)}
    >
      <Icon name="down" />
    </button>
  {/if}
  <div class="words">
    {#if result.picture}
      <div class="written"><Figure src={pictureUrl(campaign.id, result.picture)} caption="" /></div>
    {/if}
    {#each captions as { label, name, keywords }, index (index)}
      <p hidden={folded && !keywords}>
        {#if answer && index === 0}<Spans spans={answer.text} />{/if}
        {#if label}<b>{label}:</b>{/if}
        <span hidden={folded}>{name}</span>
        {#if keywords}<span class="keywords">{keywords}</span>{/if}
      </p>
    {/each}
    {#each result.dice as { label, dice }, index (index)}
      <div class="row dice">
        {#if label}<span>{label}</span>{/if}
        <DiceChips {dice} {label} />
      </div>
    {/each}
    {#each glance.lines.slice(answer ? 1 : 0) as line, index (index)}
      <p class={[line.role, { runs: folded && glance.contest }]} hidden={folded && line.folds}>
        {#if line.subject.length > 0}<span hidden={folded}><Spans spans={line.subject} /></span>{/if}<Spans
          spans={line.text}
        />
      </p>
    {/each}
    {#each result.notes as { label, text }, index (index)}
      <p class="note" dir="auto"><b>{label}.</b> {text}</p>
    {/each}
  </div>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.6rem 0.75rem 0.65rem;
    border-radius: var(--radius);
    background: #e8dcc0;
    font-size: 0.8rem;
    line-height: 1.5;
  }
  .beside {
    display: grid;
    grid-template: auto 1fr / auto minmax(0, 1fr);
    column-gap: 0.75rem;
  }
  .slight {
    padding-block: 0.1rem;
    border-left: 2px solid var(--edge);
    border-radius: 0;
    background: none;
  }
  h3 {
    order: -1;
    padding-right: 1rem;
    font: 600 1.08rem/1.25 var(--prose-font);
  }
  .slight h3 {
    font-size: 1rem;
  }
  .told {
    padding: 0.2rem 0;
    background: none;
  }
  .told h3 {
    color: var(--accent);
    font: 600 0.95rem/1.3 var(--title-font);
  }
  .story {
    margin-top: 0.35rem;
    font: 1.08rem/1.35 var(--prose-font);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.35rem;
    margin: 0.2rem 0;
  }
  .beside .cards {
    grid-area: 1 / 1 / 3;
    flex-wrap: nowrap;
    isolation: isolate;
  }
  .beside .cards button + button {
    margin: 0.3rem 0 0 -1.7rem;
    box-shadow: -1px 1px 3px #0006;
  }
  .fold {
    position: absolute;
    top: 0.5rem;
    right: 0.15rem;
  }
  .fold[aria-expanded='true'] {
    rotate: 180deg;
  }
  /* The gist runs on, and breaks between its parts before it breaks inside one. */
  .runs:not([hidden]) {
    display: inline-block;
    margin-right: 0.7em;
  }
  .cards button {
    width: 2.4rem;
    border-radius: 0.2rem;
    cursor: zoom-in;
  }
  article:not(.folded) .keywords {
    display: block;
  }
  .keywords,
  .remark {
    color: var(--quiet);
  }
  .dice {
    gap: 0.2rem 0.45rem;
    margin: 0.2rem 0 0.3rem;
  }
  .note {
    margin-top: 0.25rem;
    font: 1rem/1.3 var(--prose-font);
    white-space: pre-wrap;
  }
</style>
