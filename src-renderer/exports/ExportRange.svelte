<script lang="ts">
  import type { Bound } from '@shared/exports';
  import { abridged } from '@shared/words';
  import { request } from '../campaign/ipc';
  import { live } from '../campaign/live.svelte';

  let {
    campaign,
    from = $bindable(),
    to = $bindable(),
  }: { campaign: string; from?: Bound; to?: Bound } = $props();

  const outline = live(() => request('journal:outline', { campaign }));
  const scenes = $derived(outline.current ?? []);
  const placeOf = (bound: Bound | undefined): number =>
    scenes.findIndex(({ session, scene }) => session === bound?.session && scene === bound.scene);

  /** The other end moves too if it has to, so that the range can never run backwards. */
  function choose(end: 'from' | 'to', place: number): void {
    const found = scenes[place];
    const bound = found && { session: found.session, scene: found.scene };
    if (end === 'from') from = bound;
    else to = bound;
    if (from && to && placeOf(from) > placeOf(to)) from = to = bound;
  }
</script>

{#snippet choice(end: 'from' | 'to', label: string, open: string, bound: Bound | undefined)}
  <label class="labelled">
    <span>{label}</span>
    <select
      class="field"
      value={placeOf(bound)}
      onchange={(event) => choose(end, Number(event.currentTarget.value))}
    >
      <option value={-1}>{open}</option>
      {#each scenes as { entry, session, scene, title }, place (entry)}
        <option value={place}>{session}.{scene} {abridged(title, 50) || `Scene ${scene}`}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div>
  {@render choice('from', 'From scene', 'The beginning', from)}
  {@render choice('to', 'To scene', 'The end', to)}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
