<script lang="ts">
  import { MOST, type Charm, type CharmEffects, type Sheet } from '@shared/exalted-fate/sheet';
  import { ACTION_POOLS, POOL_TERMS, ROLLED_POOLS } from '@shared/exalted-fate/terms';
  import { live } from '../../campaign/live.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { useUiState } from '../ui-state.svelte';
  import Builder from './Builder.svelte';
  import Entry from './Entry.svelte';
  import { withItem } from './sheet-edits';

  const { initial, sheet, onclose }: { initial: Charm; sheet: Sheet; onclose: () => void } = $props();
  const { table } = useUiState();
  // svelte-ignore state_referenced_locally
  const charm = $state(structuredClone(initial));
  const asked = live(() => table.query({ type: 'charm', ...$state.snapshot(charm) }));
  const priced = $derived(asked.current?.ok ? asked.current.value : null);

  const EFFECTS: [keyof CharmEffects, string, string][] = [
    ['scarlet', 'Amplify with Scarlet', 'One Scarlet die each, for a round'],
    ['ebon', 'Amplify with Ebon', 'One bonus die each, for a round'],
    ['heighten', 'Heightened Bonus', 'One bonus die each, for the scene'],
    ['range', 'Range', 'The skill works at a distance'],
    ['miracle', 'Miracle', 'The skill breaks a law of nature'],
    ['swap', 'Swap', 'Its pool is used where another would be'],
  ];
</script>

<Builder
  title="Build a Charm"
  change={{ charms: withItem(sheet.charms, $state.snapshot(charm)) }}
  flaw={asked.current?.ok === false ? asked.current.refusal.message : priced?.why}
  {onclose}
>
  <TextField label="Name" bind:value={charm.name} />
  <TextField
    label="Its quirk"
    placeholder="What does it look like, and what does it let you do?"
    bind:value={charm.quirk}
  />
  <div class="row">
    <label class="labelled">
      <span>It serves</span>
      <select class="field" bind:value={charm.pool}>
        <option value={null}>Any roll</option>
        {#each ROLLED_POOLS as pool (pool)}<option value={pool}>{POOL_TERMS[pool].name}</option>{/each}
      </select>
    </label>
    {#if charm.effects.swap > 0}
      <label class="labelled">
        <span>In place of</span>
        <select class="field" bind:value={charm.insteadOf}>
          <option value={null}>Any pool</option>
          {#each ACTION_POOLS as pool (pool)}<option value={pool}>{POOL_TERMS[pool].name}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  <div class="effects">
    {#each EFFECTS as [key, name, about] (key)}
      <Entry {name} {about}>
        <Stepper label={name} most={MOST.charmEssence} bind:value={charm.effects[key]} />
      </Entry>
    {/each}
  </div>
  <Tick label="Confer" hint="It can be given to others instead." bind:checked={charm.confer} />
  {#snippet price()}
    {#if priced?.working}<p>{priced.working} = <b>{priced.price}</b></p>{/if}
  {/snippet}
</Builder>

<style>
  .effects {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.5rem 1.25rem;
  }
</style>
