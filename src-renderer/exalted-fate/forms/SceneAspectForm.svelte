<script lang="ts">
  import { MOST_POINTS } from '@shared/exalted-fate/commands';
  import type { SceneAspectView } from '@shared/exalted-fate/views';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import BearerField from './BearerField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { aspect }: { aspect: SceneAspectView | null } = $props();
  let name = $derived(aspect?.name ?? '');
  let freeTags = $derived(aspect?.freeTags ?? 0);
  let on: string | null = $state(null);
  let lasting = $state(false);
</script>

<CommandForm
  title="Scene Aspect"
  rule="Scene Aspects"
  verb={aspect ? 'Change' : 'Add'}
  command={aspect
    ? { type: 'change-aspect', id: aspect.id, name, freeTags }
    : { type: 'place-aspect', name, freeTags, on, lasting }}
>
  <TextField label="What is true" placeholder="Everyone is listening" bind:value={name} />
  <div class="row">
    <NumberField label="Free tags" most={MOST_POINTS.freeTags} bind:value={freeTags} />
    {#if !aspect}<BearerField bind:value={on} />{/if}
  </div>
  <p class="hint">A free tag invokes it once without a FATE point.</p>
  {#if !aspect}<Tick label="It outlasts the scene" bind:checked={lasting} />{/if}
</CommandForm>
