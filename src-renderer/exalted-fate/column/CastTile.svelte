<script lang="ts">
  import { isPlayers } from '@shared/exalted-fate/sheet';
  import { TRAIT_TERMS } from '@shared/exalted-fate/terms';
  import type { CharacterView } from '@shared/exalted-fate/views';
  import Portrait from '../../play/Portrait.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { characterActions } from '../actions';
  import { useDesk } from '../desk.svelte';
  import Lineage from '../Lineage.svelte';
  import PlaySheet from './PlaySheet.svelte';
  import Vitals from './Vitals.svelte';

  const { character, open }: { character: CharacterView; open: boolean } = $props();
  const desk = useDesk();
  const { id, sheet, traits } = $derived(character);
  const bystander = $derived(
    desk.roll.request !== null && !desk.game.choice && !desk.roll.answering && !desk.roll.sideOf(id),
  );
  const hurt = $derived(desk.table.view.notebook.cast.find((each) => each.id === id)?.hurt);
  /** Of the party, what changes from roll to roll. Of anyone else, what they would oppose a roll with. */
  const brief = $derived(
    isPlayers(sheet)
      ? `Essence ${character.essence} · FATE ${character.fate}`
      : traits.map(({ trait, rating }) => `${TRAIT_TERMS[trait].name} ${rating}`).join(' · '),
  );
  const lines = $derived(character.offers.length + character.powers.length);
  const long = $derived(open && lines > 10);
</script>

<section
  class={['tile', { chosen: open, long }]}
  aria-label={sheet.name}
  style:--whole="{4 + lines * 1.5}rem"
>
  <div class="top">
    {#if sheet.portrait}<Portrait name={sheet.name} picture={sheet.portrait} size={1.7} />{/if}
    <h3 class="title">
      <button class={{ whole: !open }} dir="auto" aria-expanded={open} onclick={() => desk.select(id)}>
        {sheet.name}
      </button>
    </h3>
    {#if bystander}
      <button
        class="button small above"
        aria-label="Oppose {sheet.name}"
        onclick={() => desk.roll.oppose(id)}
      >
        Oppose
      </button>
    {:else if open}
      <Menu
        label="More for {sheet.name}"
        small
        items={[
          { label: 'Open the sheet', run: () => (desk.table.sheet = { character: id }) },
          ...characterActions(desk, character),
        ]}
      />
    {/if}
  </div>
  {#if open}
    <div class="lineage"><Lineage {sheet} /></div>
    <Vitals {character} />
    <div class="sheet"><PlaySheet {character} /></div>
  {:else}
    <p class="hint brief">{brief}</p>
    {#if hurt}<p class="problem brief">{hurt}</p>{/if}
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    padding: 0.45rem 0;
  }
  /* A long sheet scrolls by itself, so that the rest of the cast and the scene stay in sight. */
  .long {
    flex: 0 1 auto;
    min-height: min(max(20rem, 56vh), var(--whole));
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
    overflow: hidden auto;
  }
  .long .sheet {
    border-top: 1px solid var(--rule);
  }
  .long .sheet > :global(.head:first-child) {
    margin-top: 0;
    border-top: 0;
  }
</style>
