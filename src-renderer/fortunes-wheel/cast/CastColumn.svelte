<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import CreateForm from '../forms/CreateForm.svelte';
  import { newcomers } from '../menus';
  import { useScreen } from '../screen.svelte';
  import Belongings from './Belongings.svelte';
  import CharacterTile from './CharacterTile.svelte';
  import Initiative from './Initiative.svelte';
  import Section from './Section.svelte';
  import Surroundings from './Surroundings.svelte';

  const screen = useScreen();
  const { characters, conflict } = $derived(screen.game);
  const cast = $derived(
    characters
      .filter(({ nature, player }) => player || nature !== 'place')
      .toSorted((one, other) => Number(other.player) - Number(one.player)),
  );
</script>

<div class="stack">
  {#if conflict}<Initiative />{/if}
  <Section title="Cast" rule="The four Elements">
    {#snippet control()}<Menu label="Add someone" worded small items={newcomers(screen)} />{/snippet}
    {#each cast as character (character.id)}
      <CharacterTile {character} />
    {:else}
      <div class="tile stack">
        <p class="hint">Every story needs someone in it. The cards will tell you who.</p>
        <button class="button primary" onclick={() => screen.open(CreateForm, {})}>Create a character</button>
      </div>
    {/each}
  </Section>
  {#if cast.length > 0}<Belongings />{/if}
  <Surroundings />
  {#if !conflict && cast.length > 1}<Initiative />{/if}
</div>

<style>
  .stack:not(.tile) {
    gap: 0.6rem;
    margin-top: -0.3rem;
  }
</style>
