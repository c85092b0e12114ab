<script lang="ts">
  import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Portrait from '../../campaign/Portrait.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { awards, characterMenu, recoveries } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import { figureText } from '../words';
  import Meter from './Meter.svelte';
  import Tile from './Tile.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  const { id, name, role, fortune, portrait } = $derived(character);
  const chosen = $derived(ui.chosen?.id === id);
  const known = $derived(
    ELEMENTS.flatMap((element) => {
      const rating = character.elements[element];
      return rating ? { element, label: ELEMENT_NAMES[element], now: rating.energy, full: rating.score } : [];
    }),
  );
  const summary = $derived(
    known.map(({ label, now, full }) => figureText(label, now, full)).join(' · ') || 'Nothing drawn yet',
  );
  const unskilled = $derived(
    chosen &&
      (character.hand.length > 0 || (character.realHand && character.held)) &&
      character.skills.length === 0,
  );
</script>

<Tile
  {name}
  {chosen}
  menu={[{ label: 'Open the sheet', run: () => ui.table.showSheet(id) }, ...characterMenu(ui, character)]}
>
  {#snippet heading()}
    <button
      class="title"
      aria-pressed={chosen}
      title={chosen ? 'Open the sheet' : 'Choose this character'}
      onclick={() => (chosen ? ui.table.showSheet(id) : ui.choose(id))}
    >
      {#if portrait}<Portrait {name} picture={portrait} size={1.75} />{/if}{name}
    </button>
  {/snippet}
  {#if role}<p class="hint" dir="auto">{role}</p>{/if}
  {#if character.incapacitated}
    <div class="row down">
      <p class="problem">Incapacitated</p>
      <Menu label="Recover" worded small items={recoveries(ui, character)} />
    </div>
  {/if}
  {#if ui.table.subject(id)?.withheld}
    <p class="hint summary">Private statistics</p>
  {:else if known.length > 0 && (chosen || character.player)}
    {#each known as meter (meter.element)}<Meter {...meter} />{/each}
  {:else if character.nature !== 'place'}
    <p class="hint summary">{summary}</p>
  {/if}
  {#if fortune}
    <div class="fortune">
      <Menu label="Fortune" worded small items={awards(ui, character)} />
      <b>{fortune.points} / {fortune.ceiling}</b>
    </div>
  {/if}
  {#if unskilled}
    <button
      class="button small"
      onclick={() => ui.table.showSheet(id)}
      title="Only a skill can play a card from the hand"
    >
      Choose skills
    </button>
  {/if}
</Tile>

<style>
  .title {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    width: 100%;
    min-height: 1.6rem;
    text-align: start;
  }
  .title:hover {
    color: var(--accent);
  }
  .down {
    justify-content: space-between;
    gap: 0.2rem;
  }
  .summary {
    font-size: 0.78rem;
  }
  .fortune {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -0.15rem;
  }
  .fortune :global(.button) {
    gap: 0.15rem;
    margin-left: -0.5rem;
    border-color: transparent;
    font-size: inherit;
  }
  b {
    color: var(--accent);
  }
</style>
