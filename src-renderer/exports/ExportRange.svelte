<script lang="ts">
  import type { Bound } from '@shared/exports';
  import { abridged, matchesWords } from '@shared/words';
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

  let filter = $state('');
  /** So many are taken in at a glance. */
  const FEW = 20;
  const labelled = $derived(
    scenes.map(({ entry, session, scene, title, sessionName = '', summary = '' }, place) => ({
      entry,
      place,
      label: `${session}.${scene} ${abridged(title, 50) || `Scene ${scene}`}`,
      found: matchesWords(`${session}.${scene} ${title} ${sessionName} ${summary}`, filter),
    })),
  );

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
  {const chosen = $derived(placeOf(bound))}
  <label class="labelled">
    <span>{label}</span>
    <select class="field" value={chosen} onchange={(event) => choose(end, Number(event.currentTarget.value))}>
      <option value={-1}>{open}</option>
      {#each labelled.filter(({ found, place }) => found || place === chosen) as each (each.entry)}
        <option value={each.place}>{each.label}</option>
      {/each}
    </select>
  </label>
{/snippet}

<div>
  {#if scenes.length > FEW}
    <input
      class="field"
      type="search"
      aria-label="Find a scene"
      placeholder="Find a scene, to shorten both lists"
      dir="auto"
      bind:value={filter}
      onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  {/if}
  {@render choice('from', 'From scene', 'The beginning', from)}
  {@render choice('to', 'To scene', 'The end', to)}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  input {
    grid-column: 1 / -1;
  }
</style>
