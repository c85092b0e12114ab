<script lang="ts">
  import Bearer from '../fields/Bearer.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { DRAW_IT } from '../words';
  import CommandForm from './CommandForm.svelte';

  const props: { on: string | null } = $props();
  let on = $derived(props.on);
  let name = $state('');
  let value: number | 'draw' = $state(2);
</script>

<CommandForm
  title="Add a distraction"
  about="Anything that makes things harder. It comes off the total of whoever it hinders."
  rule="Distractions"
  verb="Add"
  command={{ type: 'add-distraction', name, value, on }}
>
  <TextField label="Name" placeholder="Strong winds" bind:value={name} />
  <div class="row" style:align-items="start">
    <NumberField label="Value" otherwise={DRAW_IT} bind:value />
    <Bearer label="On" bind:value={on} />
  </div>
</CommandForm>
