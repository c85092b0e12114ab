<script lang="ts">
  import { MOST } from '@shared/exalted-fate/sheet';
  import type { CharmView } from '@shared/exalted-fate/views';
  import NumberField from '../../ui/NumberField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { ticked } from '../../ui/ticked';
  import { useUiState } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character, charm }: { character: string; charm: CharmView } = $props();
  const ui = useUiState();
  let strength = $derived(charm.strength ?? undefined);
  let conferOn: string[] = $state.raw([]);
</script>

<CommandForm
  title={charm.name}
  rule="Charm effects"
  verb="Use"
  command={{ type: 'use-charm', character, charm: charm.id, strength, conferOn }}
>
  {#if charm.quirk}<p class="prose" dir="auto">{charm.quirk}</p>{/if}
  <p>{charm.does}</p>
  {#if strength !== undefined}<NumberField
      label="Strength"
      least={1}
      most={MOST.charmEssence}
      bind:value={strength}
    />{/if}
  {#if charm.confer}
    <fieldset class="stack ticks">
      <legend class="heading">Confer it on</legend>
      {#each ui.cast.filter(({ id }) => id !== character) as { id, sheet } (id)}
        <Tick
          label={sheet.name}
          bind:checked={() => conferOn.includes(id), (checked) => (conferOn = ticked(conferOn, id, checked))}
        />
      {:else}
        <p class="hint">There is nobody else in the cast yet.</p>
      {/each}
    </fieldset>
  {/if}
</CommandForm>

<style>
  .ticks {
    gap: 0.1rem;
  }
</style>
