<script lang="ts">
  import Namesakes from '../../campaign/Namesakes.svelte';
  import TextField from '../../ui/TextField.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { UNNAMED } from '../words';
  import CommandForm from './CommandForm.svelte';

  let name = $state('');
  let role = $state('');
  let player = $state(true);
</script>

<CommandForm
  title="Create a character"
  about="Four cards on the compass give the four Elements, and the beginnings of a life."
  rule="Drawing the Elements"
  verb="Draw the Elements"
  command={{ type: 'create-character', name: name.trim() || UNNAMED, role, player }}
>
  <TextField label="Name" placeholder="It can wait for the cards" bind:value={name} />
  <Namesakes {name} />
  <TextField label="Role" placeholder="Harbour pilot, say. That can wait too." bind:value={role} />
  <Tick label="A player’s character, with a hand of four" bind:checked={player} />
</CommandForm>
