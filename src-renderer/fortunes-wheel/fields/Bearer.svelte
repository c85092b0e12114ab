<script lang="ts">
  import { useUiState } from '../ui-state.svelte';
  import { named } from '../words';
  import Pick from '../../ui/Pick.svelte';

  let { label, value = $bindable() }: { label: string; value: string | null } = $props();
  const ui = useUiState();
</script>

<Pick {label} choices={[{ value: null, label: 'The scene' }, ...named(ui.cast)]} bind:value />
