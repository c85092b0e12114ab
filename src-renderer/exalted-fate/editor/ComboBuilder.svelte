<script lang="ts">
  import type { Combo, Sheet } from '@shared/exalted-fate/sheet';
  import type { CharmView } from '@shared/exalted-fate/views';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { ticked } from '../../ui/ticked';
  import Builder from './Builder.svelte';
  import { withItem } from './sheet-edits';

  const {
    initial,
    sheet,
    priced,
    onclose,
  }: { initial: Combo; sheet: Sheet; priced: CharmView[]; onclose: () => void } = $props();
  let combo = $derived(initial);
</script>

<Builder title="Make a Combo" change={{ combos: withItem(sheet.combos, combo) }} {onclose}>
  <p class="hint">
    A Combo uses two or more of your Charms at once, and always all of them. It counts as a Charm of its own.
  </p>
  <TextField label="Name" bind:value={() => combo.name, (name) => (combo = { ...combo, name })} />
  <fieldset class="stack ticks">
    <legend class="heading">Its Charms</legend>
    {#each sheet.charms as { id, name } (id)}
      <Tick
        label={name}
        hint={priced.find((each) => each.id === id)?.does}
        bind:checked={
          () => combo.charms.includes(id),
          (checked) => (combo = { ...combo, charms: ticked(combo.charms, id, checked) })
        }
      />
    {:else}
      <p class="hint">Take or build two Charms first.</p>
    {/each}
  </fieldset>
  {#snippet price(review)}
    <b>{review?.charms.find(({ id }) => id === combo.id)?.price}</b>
  {/snippet}
</Builder>

<style>
  .ticks {
    gap: 0.1rem;
  }
</style>
