<script lang="ts">
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Section from '../cast/Section.svelte';
  import { useUiState } from '../ui-state.svelte';

  const { character }: { character: CharacterView } = $props();
  const ui = useUiState();
  let typed = $state('');

  async function add(): Promise<void> {
    if (await ui.play({ type: 'add-equipment', character: character.id, name: typed })) typed = '';
  }
</script>

<Section title="Equipment" rule="Equipment" level={3}>
  {#each character.equipment as name (name)}
    <div class="row">
      <span dir="auto">{name}</span>
      <button
        class="button plain icon small"
        aria-label="Remove {name}"
        onclick={() => ui.play({ type: 'drop-equipment', character: character.id, name })}
      >
        ✕
      </button>
    </div>
  {/each}
  <form class="row" onsubmit={add}>
    <input
      class="field"
      dir="auto"
      aria-label="New equipment"
      placeholder="Anything that needs no numbers"
      bind:value={typed}
    />
    <button class="button" aria-label="Add the equipment">Add</button>
  </form>
</Section>

<style>
  span,
  input {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
