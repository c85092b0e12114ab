<script lang="ts">
  import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
  import CommandDialog, { type CommandProps } from '../../forms/CommandDialog.svelte';
  import { useUiState } from '../ui-state.svelte';

  const { ondone, ...form }: CommandProps<FortunesCommand> & { ondone?: () => void } = $props();
  const ui = useUiState();

  /** Cards that the command deals are shown, whichever page it was given on. */
  async function play(command: FortunesCommand): Promise<boolean> {
    const { centre } = ui.table.view.table;
    if (!(await ui.play(command))) return false;
    if (JSON.stringify(ui.table.view.table.centre) !== JSON.stringify(centre)) ui.table.page = 'table';
    // Once the dialog has given the focus back, so that what follows can take it.
    if (ondone) setTimeout(ondone);
    return true;
  }
</script>

<CommandDialog {...form} {play} onclose={() => (ui.dialog = null)} />
