<script lang="ts">
  import type { ExaltedOrder } from '@shared/exalted-fate/commands';
  import CommandDialog, { type CommandProps } from '../../forms/CommandDialog.svelte';
  import { useUiState } from '../ui-state.svelte';

  const form: CommandProps<ExaltedOrder> = $props();
  const ui = useUiState();
</script>

<CommandDialog {...form} play={(command) => ui.table.play(command)} onclose={() => (ui.form = null)} />
