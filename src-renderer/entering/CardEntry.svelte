<script lang="ts">
  import type { Snippet } from 'svelte';
  import { orientationIn, parseCard } from '@shared/card-names';
  import { cardTitle, type Card, type Orientation } from '@shared/cards';
  import type { Entered, Wanted } from '@shared/entering';
  import CardPicture from '../deck/CardPicture.svelte';
  import CardBack from '../seats/CardBack.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CardPicker from './CardPicker.svelte';

  interface Props {
    wanted: Wanted & { kind: 'card' };
    entered: Entered;
    clashed: Entered[number] | undefined;
    answer: (entry: Entered[number]) => boolean;
    ways: Snippet;
  }

  const { wanted, entered, clashed, answer, ways }: Props = $props();
  let typed = $state('');
  let orientation: Orientation = $state('day');
  let refused = $state('');
  let box: HTMLInputElement | undefined = $state();

  const cardOf = (entry: Entered[number] | undefined): Card | undefined =>
    typeof entry === 'object' && 'card' in entry ? entry.card : undefined;
  const parsed = $derived(parseCard(typed));
  const read = $derived(
    parsed.ok ? { id: parsed.value.id, orientation: orientationIn(typed) ?? orientation } : null,
  );
  const clashing = $derived(cardOf(clashed));

  function give(card: Card, fromDiscards?: boolean): void {
    if (!answer({ card, fromDiscards })) return;
    typed = refused = '';
    orientation = 'day';
    box?.focus();
  }

  function onsubmit(): void {
    if (read) give(read);
    else if (!parsed.ok) refused = parsed.refusal.message;
  }

  // The question before may have been of dice, or answered with a button that has gone.
  $effect(() => void (wanted && box?.focus()));
</script>

<form class="stack" {onsubmit}>
  {#if wanted.shuffled}
    <p class="note">First shuffle the cards that have been played back into your deck. Hands stay out.</p>
  {/if}
  <div class="entry">
    <div class="preview">
      {#if read}<CardPicture card={read} small />{:else}<CardBack />{/if}
    </div>
    <div class="stack typing">
      <div class="row">
        <input
          class="field"
          aria-label="The card that came up"
          aria-describedby="card-reading"
          aria-invalid={!!refused}
          placeholder="8 of swords, tower reversed, QCu…"
          bind:this={box}
          bind:value={typed}
          oninput={() => (refused = '')}
        />
        <Segmented
          label="Which way up"
          choices={[
            { value: 'day', label: 'Day', hint: 'Upright' },
            { value: 'night', label: 'Night', hint: 'Reversed' },
          ]}
          bind:value={() => read?.orientation ?? orientation, (to) => (orientation = to)}
        />
        <button class="button primary">Enter</button>
      </div>
      <div class="row reading" id="card-reading" aria-live="polite">
        {#if refused}
          <span class="problem">{refused}</span>
        {:else if read}
          <b>{cardTitle(read)}</b>
        {:else if wanted.clash}
          <span class="problem">{wanted.clash.message} Set it aside and draw another.</span>
          {#if wanted.clash.inDiscards && clashing}
            <button type="button" class="button small" onclick={() => give(clashing, true)}>
              Use it anyway
            </button>
          {/if}
        {:else}
          <span class="hint">Type its name, or pick it below. Add “r” or “night” if it is reversed.</span>
        {/if}
      </div>
    </div>
  </div>
  <CardPicker onpick={(id) => give({ id, orientation })} />
  <div class="row">
    <ol aria-label="Entered so far">
      {#each entered.slice(-8).flatMap((entry) => cardOf(entry) ?? []) as card, index (index)}
        <li aria-label={cardTitle(card)} title={cardTitle(card)}><CardPicture {card} small /></li>
      {/each}
    </ol>
    {@render ways()}
  </div>
</form>

<style>
  .note {
    padding: 0.4rem 0.7rem;
    border-left: 2px solid var(--accent);
    background: var(--accent-wash);
  }
  .entry {
    display: flex;
    align-items: start;
    gap: 0.9rem;
  }
  .preview {
    flex: none;
    width: 2.6rem;
  }
  .typing {
    flex: 1;
    gap: 0.4rem;
  }
  input {
    flex: 1 1 10rem;
  }
  .reading {
    min-height: 1.6rem;
  }
  ol {
    display: flex;
    flex: 1;
    gap: 0.25rem;
    min-height: 2.6rem;
  }
  li {
    width: 1.45rem;
  }
</style>
