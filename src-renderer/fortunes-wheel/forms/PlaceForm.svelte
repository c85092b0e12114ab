<script lang="ts">
  import TextField from '../../ui/TextField.svelte';
  import CommandForm from './CommandForm.svelte';

  let name = $state('');
</script>

<CommandForm
  title="Explore a place"
  about="Four cards tell what is known of it, what it is like, its secrets and its history. They are its Elements too."
  rule="Places"
  verb="Lay the spread"
  command={{ type: 'explore-place', name }}
>
  <TextField label="Name" placeholder="The chapel" bind:value={name} />
</CommandForm>
