<script lang="ts">
  import { dampeningText, type Distraction } from '@shared/fortunes-wheel/sheets';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import CorrectForm from '../forms/CorrectForm.svelte';
  import DampeningForm from '../forms/DampeningForm.svelte';
  import DistractionForm from '../forms/DistractionForm.svelte';
  import PlaceForm from '../forms/PlaceForm.svelte';
  import { useUiState } from '../ui-state.svelte';
  import CharacterTile from './CharacterTile.svelte';
  import Section from './Section.svelte';
  import Tile from './Tile.svelte';

  const ui = useUiState();
  const { game } = $derived(ui);
  const place = $derived(ui.character(game.place));
  const elsewhere = $derived(
    game.characters.filter(({ id, nature }) => nature === 'place' && id !== game.place),
  );

  const changes: MenuItem[] = $derived([
    { label: 'Explore a place', run: () => ui.open(PlaceForm, {}) },
    ...elsewhere.map(({ id, name }) => ({
      label: `Go to ${name}`,
      run: () => ui.play({ type: 'go-to', place: id }),
    })),
    ...(place ? [{ label: `Leave ${place.name}`, run: () => ui.play({ type: 'go-to', place: null }) }] : []),
    { label: 'Set the dampening', run: () => ui.open(DampeningForm, {}) },
  ]);

  function menuFor({ id: distraction, name, value }: Distraction): MenuItem[] {
    return [
      { label: 'It no longer applies', run: () => ui.play({ type: 'lift-distraction', distraction }) },
      {
        label: 'Correct the number',
        run: () => ui.open(CorrectForm, { figures: [[name, { of: 'distraction', distraction }, value]] }),
      },
    ];
  }
</script>

<Section title="Distractions" rule="Distractions">
  {#snippet control()}
    <button
      class="button small"
      aria-label="Add a distraction"
      onclick={() => ui.open(DistractionForm, { on: null })}
    >
      Add
    </button>
  {/snippet}
  {#each game.distractions as distraction (distraction.id)}
    {const { name, value, on } = $derived(distraction)}
    <Tile {name} menu={menuFor(distraction)}>
      {#snippet heading()}
        {name} <span class="hint">−{value}{on ? ` on ${ui.character(on)?.name}` : ''}</span>
      {/snippet}
    </Tile>
  {/each}
</Section>

<Section title="Setting" rule="Places">
  {#snippet control()}<Menu label="Change" worded small items={changes} />{/snippet}
  {#if place}<CharacterTile character={place} />{/if}
  {#if game.dampening.here !== game.dampening.world}
    <p class="hint">
      {dampeningText(game.dampening.here)} here, where the world’s dampening is {game.dampening.world}
    </p>
  {/if}
</Section>
