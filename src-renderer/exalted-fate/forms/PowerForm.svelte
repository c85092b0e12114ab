<script lang="ts">
  import type { PowerView } from '@shared/exalted-fate/views';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import BearerField, { TROOPS } from './BearerField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character, power }: { character: string; power: PowerView } = $props();
  let text = $state('');
  let bearer: string | null = $state(null);
  let brief = $state(false);
  const troops = $derived(bearer === TROOPS);
</script>

<CommandForm
  title={power.name}
  about="{power.does} ({power.price})"
  rule="Special abilities"
  verb={power.warning ? 'Use it anyway' : 'Use'}
  command={{ type: 'use-power', character, power: power.id, text, on: troops ? null : bearer, troops, brief }}
>
  {#if power.warning}<p class="problem" role="alert">{power.warning}</p>{/if}
  {#if power.asks}<TextField label={power.asks} bind:value={text} />{/if}
  {#if power.placing}<BearerField troops={power.placing === 'tactical'} bind:value={bearer} />{/if}
  {#if power.placing === 'tactical'}<Tick
      label="Brief"
      hint="Three free tags, and then it is gone."
      bind:checked={brief}
    />{/if}
</CommandForm>
