<script lang="ts">
  import { tick } from 'svelte';
  import { isPlayers } from '@shared/exalted-fate/sheet';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import Portrait from '../../campaign/Portrait.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { characterActions } from '../actions';
  import { useUiState } from '../ui-state.svelte';
  import Lineage from '../Lineage.svelte';
  import PlaySheet from './PlaySheet.svelte';
  import Vitals from './Vitals.svelte';

  const { character, open }: { character: CharacterView; open: boolean } = $props();
  const ui = useUiState();
  const { id, sheet, traits } = $derived(character);
  const bystander = $derived(
    ui.roll.request !== null && !ui.game.choice && !ui.roll.answering && !ui.roll.sideOf(id),
  );
  /** The column then goes back to the order instead. */
  const inConflict = $derived(ui.game.conflict !== null);
  const { hurt, withheld } = $derived(ui.table.subject(id) ?? { hurt: '', withheld: false });
  /** Of the party, what changes from roll to roll. Of anyone else, what they would oppose a roll with. */
  const brief = $derived(
    isPlayers(sheet)
      ? `Essence ${character.essence} · FATE ${character.fate}`
      : traits.map(({ trait, rating }) => `${TRAIT_TERMS[trait].name} ${rating}`).join(' · '),
  );

  /** Opening a sheet can move its tile to another part of the column, where it is made anew. */
  async function select(): Promise<void> {
    const name = `cast-${id}`;
    ui.select(id);
    await tick();
    document.getElementById(name)?.focus();
  }

  /** A sheet opens at its top, wherever the last one was scrolled to. */
  function showTop(tile: HTMLElement): void {
    const head = tile.firstElementChild;
    if (head && head.getBoundingClientRect().top > tile.getBoundingClientRect().top + 2)
      tile.scrollIntoView();
  }
</script>

<section class={['tile', { chosen: open }]} aria-label={sheet.name} {@attach open && !inConflict && showTop}>
  <div class="head">
    <div class="top">
      {#if sheet.portrait}<Portrait name={sheet.name} picture={sheet.portrait} size={1.7} />{/if}
      <h3 class="title">
        <button id="cast-{id}" class={{ whole: !open }} dir="auto" aria-expanded={open} onclick={select}>
          {sheet.name}
        </button>
      </h3>
      {#if bystander}
        <button
          class="button small above"
          aria-label="Oppose {sheet.name}"
          onclick={() => ui.roll.oppose(id)}
        >
          Oppose
        </button>
      {:else if open}
        <Menu
          label="More for {sheet.name}"
          small
          items={[
            { label: 'Open the sheet', run: () => ui.table.showSheet(id) },
            ...characterActions(ui, character),
          ]}
        />
      {/if}
    </div>
    {#if withheld}
      <p class="hint brief">{character.down ?? 'Private statistics'}</p>
    {:else if open}
      <div class="lineage"><Lineage {sheet} /></div>
      <Vitals {character} />
    {:else}
      <p class="hint brief">{brief}</p>
      {#if hurt}<p class="problem brief">{hurt}</p>{/if}
    {/if}
  </div>
  {#if open && !withheld}<div class="sheet"><PlaySheet {character} /></div>{/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0 0 0.35rem;
  }
  .head {
    padding-top: 0.35rem;
  }
  /* The name and the Traits stay in sight while the rest of the sheet scrolls under them. */
  @container window (width > 66rem) {
    .chosen .head {
      position: sticky;
      top: -0.875rem;
      z-index: 1;
      border-radius: 0.65rem 0.65rem 0 0;
      background: var(--raised);
      box-shadow: 0 0.3rem 0.3rem -0.1rem var(--raised);
    }
    .sheet :global(button) {
      scroll-margin-block: 10rem 32vh;
    }
  }
  section:not(.chosen):hover {
    background: var(--hover);
  }
  .top {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0 0.35rem 0 0.7rem;
  }
  h3 {
    flex: 1;
    min-width: 0;
  }
  h3 button {
    max-width: 100%;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .whole::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .above {
    position: relative;
  }
  .lineage,
  .brief {
    padding: 0 0.7rem;
    font-size: 0.76rem;
  }
  .sheet {
    position: relative;
    padding: 0 0.3rem;
  }
</style>
