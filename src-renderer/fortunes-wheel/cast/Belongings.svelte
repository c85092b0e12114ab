<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { newEdges, newSpells } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import ItemTile from './ItemTile.svelte';
  import Section from './Section.svelte';
  import TaskTile from './TaskTile.svelte';

  /** The chosen character's. The column adds what lies in the scene, and the sheet has room to explain. */
  const { onSheet = false }: { onSheet?: boolean } = $props();
  const ui = useUiState();
  const { game, chosen } = $derived(ui);
  const level = $derived(onSheet ? 3 : 2);
  const shown = ({ owner }: { owner: string | null }): boolean =>
    owner === chosen?.id || (!onSheet && owner === null);
  const edges = $derived(game.edges.filter(shown));
  const spells = $derived(game.spells.filter(shown));
  const tasks = $derived(game.tasks.filter(({ maker }) => !onSheet || maker === chosen?.id));
</script>

<Section title="Edges" rule="Edges" {level}>
  {#snippet control()}<Menu label="New edge" worded small items={newEdges(ui)} />{/snippet}
  {#each edges as item (item.id)}
    <ItemTile {item} whole={onSheet} />
  {:else}
    {#if onSheet}<p class="hint">Add whatever they would have to hand: a weapon, a tool, a secret.</p>{/if}
  {/each}
</Section>

<Section title="Spells" rule="Spells" {level}>
  {#snippet control()}<Menu label="Magic" worded small items={newSpells(ui)} />{/snippet}
  {#each spells as item (item.id)}<ItemTile {item} whole={onSheet} />{/each}
  {#if onSheet && chosen && spells.length > 0}
    {const { used, spells: most, power } = $derived(chosen.memory)}
    <p class="hint">Knows {used} of a possible {most} by rote, each of up to Power {power}.</p>
  {/if}
</Section>

{#if tasks.length > 0}
  <Section title="Extended tasks" rule="Making something" {level}>
    {#each tasks as task (task.id)}<TaskTile {task} />{/each}
  </Section>
{/if}
