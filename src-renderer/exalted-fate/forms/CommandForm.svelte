<script lang="ts">
  import type { ExaltedOrder } from '@shared/exalted-fate/commands';
  import CommandDialog, { type CommandProps } from '../../forms/CommandDialog.svelte';
  import { useDesk } from '../desk.svelte';

  const form: CommandProps<ExaltedOrder> = $props();
  const desk = useDesk();
</script>

<CommandDialog {...form} play={(command) => desk.table.play(command)} onclose={() => (desk.form = null)} />
