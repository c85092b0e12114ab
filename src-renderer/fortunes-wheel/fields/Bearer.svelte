<script lang="ts">
  import { useScreen } from '../screen.svelte';
  import { named } from '../words';
  import Pick from '../../ui/Pick.svelte';

  let { label, value = $bindable() }: { label: string; value: string | null } = $props();
  const screen = useScreen();
</script>

<Pick {label} choices={[{ value: null, label: 'The scene' }, ...named(screen.game.characters)]} bind:value />
