<script lang="ts">
  import { olderAmong } from '../../campaign/crowd';
  import Elsewhere from '../../story/Elsewhere.svelte';
  import { openingOf } from '../../story/opening';
  import Threads from '../../story/Threads.svelte';
  import Menu from '../../ui/Menu.svelte';
  import ShowMore from '../../ui/ShowMore.svelte';
  import CreateForm from '../forms/CreateForm.svelte';
  import { newcomers } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import Belongings from './Belongings.svelte';
  import CharacterTile from './CharacterTile.svelte';
  import Initiative from './Initiative.svelte';
  import Section from './Section.svelte';
  import Surroundings from './Surroundings.svelte';

  const ui = useUiState();
  const { characters, conflict, creation } = $derived(ui.game);
  const cast = $derived(
    characters
      .filter((each) => ui.isHere(each) && (each.player || each.nature !== 'place'))
      .toSorted((one, other) => Number(other.player) - Number(one.player)),
  );

  /** Gold marks the next step, and a guide has its own. */
  const guided = $derived(ui.table.view.adventure ?? openingOf(ui.table));

  /** In a crowded scene, only the newest faces and those in play keep their place. */
  const NEWEST_SHOWN = 5;
  let everyone = $state(false);
  const crowd = $derived(
    olderAmong(
      cast.filter(({ player }) => !player),
      NEWEST_SHOWN,
      ({ name }) => name,
    ).filter(({ id }) => id !== ui.chosen?.id && !conflict?.fighters.some((each) => each.character === id)),
  );
</script>

<div class="stack column">
  {#if conflict}<Initiative />{/if}
  <Section title="Cast" rule="The four Elements">
    {#snippet control()}<Menu label="Add someone" worded small items={newcomers(ui)} />{/snippet}
    {#each cast.filter((each) => everyone || !crowd.includes(each)) as character (character.id)}
      <CharacterTile {character} />
    {/each}
    {#if !characters.some(({ id, player }) => player && !ui.table.subject(id)?.ended)}
      <div class="tile stack">
        <p class="hint">Every story needs someone to play. The cards will tell you who.</p>
        <button class={['button', { primary: !guided }]} onclick={() => ui.open(CreateForm, {})}>
          Create a character
        </button>
      </div>
    {/if}
    <ShowMore more={crowd.length} bind:all={everyone} />
    <Elsewhere />
  </Section>
  {#if !conflict && !creation && cast.length > 0}<Initiative />{/if}
  {#if cast.length > 0}<Belongings />{/if}
  <Surroundings />
</div>
<Threads />

<style>
  .column {
    gap: 0.5rem;
    margin-top: -0.3rem;
  }
</style>
