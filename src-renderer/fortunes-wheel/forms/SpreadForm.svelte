<script lang="ts">
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import TextField from '../../ui/TextField.svelte';
  import CommandForm from './CommandForm.svelte';

  const { character }: { character: CharacterView } = $props();
  let subject = $state('');
</script>

<CommandForm
  title="A spread for {character.name}"
  about="The known, the future, the hidden and the past. It adds to the story and changes no score."
  rule="The Wheel spread"
  verb="Lay the spread"
  command={{ type: 'character-spread', character: character.id, subject }}
>
  <TextField label="About" placeholder="Their family, their goal, their worst day…" bind:value={subject} />
</CommandForm>
