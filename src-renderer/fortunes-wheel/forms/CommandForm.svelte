<script lang="ts">
  import type { FortunesCommand } from '@shared/fortunes-wheel/commands';
  import CommandDialog, { type CommandProps } from '../../forms/CommandDialog.svelte';
  import { useScreen } from '../screen.svelte';

  const { ondone, ...form }: CommandProps<FortunesCommand> & { ondone?: () => void } = $props();
  const screen = useScreen();

  /** Cards that the command deals are shown, whichever page it was given on. */
  async function play(command: FortunesCommand): Promise<boolean> {
    const { centre } = screen.table.view.table;
    if (!(await screen.play(command))) return false;
    if (JSON.stringify(screen.table.view.table.centre) !== JSON.stringify(centre))
      screen.table.page = 'table';
    // Once the dialog has given the focus back, so that what follows can take it.
    if (ondone) setTimeout(ondone);
    return true;
  }
</script>

<CommandDialog {...form} {play} onclose={() => (screen.dialog = null)} />
