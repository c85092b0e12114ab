<script lang="ts">
  import { LEAST_SPELL_COST, MOST, type Sheet, type Spell } from '@shared/exalted-fate/sheet';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { counted } from '@shared/words';
  import { TRAIT_CHOICES } from '../trait-choices';
  import Builder from './Builder.svelte';
  import { withItem } from './sheet-edits';

  const { initial, sheet, onclose }: { initial: Spell; sheet: Sheet; onclose: () => void } = $props();
  // svelte-ignore state_referenced_locally
  const spell = $state(structuredClone(initial));
  let lines = $derived(initial.aspects.join('\n'));
  const written = $derived({
    ...$state.snapshot(spell),
    aspects: lines.split('\n').filter((line) => line.trim()),
  });
</script>

<Builder title="Write a spell" change={{ spells: withItem(sheet.spells, written) }} {onclose}>
  <TextField label="Name" bind:value={spell.name} />
  <TextField label="Effect" placeholder="What it does, in the simplest words" bind:value={spell.effect} />
  <div class="row">
    <NumberField label="Essence" least={LEAST_SPELL_COST} most={MOST.spellCost} bind:value={spell.cost} />
    <Segmented
      label="It targets"
      captioned
      choices={[...TRAIT_CHOICES, { value: 'conjuring' as const, label: 'A conjuring' }]}
      bind:value={spell.targets}
    />
    {#if spell.targets === 'conjuring'}<NumberField
        label="Mind rolls to bind"
        most={MOST.bindings}
        bind:value={spell.bindings}
      />{/if}
  </div>
  {#if spell.targets !== 'conjuring'}
    <div class="row">
      <Tick label="It deals stress" bind:checked={spell.harms} />
      <Tick label="It is magical fire" bind:checked={spell.fire} />
    </div>
  {/if}
  <label class="labelled">
    <span>Aspects it might leave, one on each line</span>
    <textarea class="field" dir="auto" bind:value={lines}></textarea>
  </label>
  {#snippet price(review)}
    {const count = $derived(review?.spells.find(({ id }) => id === spell.id)?.aspects)}
    {#if count}<p>
        It leaves <b>{counted(count, 'Aspect')}</b>, and one for each Whammy.
      </p>{/if}
  {/snippet}
</Builder>
