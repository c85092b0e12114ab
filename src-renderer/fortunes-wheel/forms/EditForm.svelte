<script lang="ts">
  import type { CharacterView } from '@shared/fortunes-wheel/views';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { NATURE_CHOICES, UNNAMED } from '../words';
  import CommandForm from './CommandForm.svelte';

  const { character }: { character: CharacterView } = $props();
  let { role, nature, player } = $derived(character);
  let name = $derived(character.name === UNNAMED ? '' : character.name);
  let pictured = $derived(character.portrait !== null);
</script>

<CommandForm
  title="Change name or role"
  verb="Save"
  command={{
    type: 'edit-character',
    character: character.id,
    name,
    role,
    nature,
    player,
    portrait: pictured ? undefined : null,
  }}
>
  <TextField label="Name" bind:value={name} />
  <TextField label="Role" bind:value={role} />
  <Segmented label="Kind" choices={NATURE_CHOICES} bind:value={nature} />
  <Tick label="A player’s character" bind:checked={player} />
  {#if character.portrait}<Tick label="Keep the portrait" bind:checked={pictured} />{/if}
</CommandForm>
