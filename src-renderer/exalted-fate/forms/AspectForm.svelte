<script lang="ts">
  import type { AspectRef } from '@shared/exalted-fate/rolls';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import type { AspectUse } from '../ui-state.svelte';
  import CommandForm from './CommandForm.svelte';

  const {
    character,
    use,
    aspect,
    name,
  }: { character: string; use: AspectUse; aspect: AspectRef; name: string } = $props();
  let text = $state('');
  let lock = $state(false);

  const WORDS: Record<AspectUse, { verb: string; asks: string; help: string }> = {
    declare: {
      verb: 'Declare',
      asks: 'The fact',
      help: 'State a fact or a coincidence that follows from this Aspect.',
    },
    'invoke-dramatically': {
      verb: 'Invoke',
      asks: 'The effect',
      help: 'Use one pool for another, have an object to hand, or gain an effect that the table agrees. It lasts the scene.',
    },
    compel: {
      verb: 'Accept',
      asks: 'The trouble',
      help: 'Let this Aspect make life harder, and earn a FATE point.',
    },
  };
  const { verb, asks, help } = $derived(WORDS[use]);
</script>

<CommandForm
  title={name}
  about={help}
  rule={use === 'compel' ? 'FATE points' : 'Aspects'}
  {verb}
  command={use === 'invoke-dramatically'
    ? { type: use, character, aspect, text, lock }
    : { type: use, character, aspect, text }}
>
  <TextField label={asks} bind:value={text} />
  {#if use === 'invoke-dramatically' && aspect.owner === character}
    <Tick
      label="Lock it"
      hint="The effect stays, and the Aspect is used up, until the next refresh."
      bind:checked={lock}
    />
  {/if}
</CommandForm>
