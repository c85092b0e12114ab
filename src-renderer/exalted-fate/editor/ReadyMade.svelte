<script lang="ts">
  import Menu from '../../ui/Menu.svelte';
  import { useUiState } from '../ui-state.svelte';
  import { useStartingPoints } from './starting-points';

  const { editor } = useUiState();
  const ready = useStartingPoints();
</script>

<Menu
  label="Ready-made"
  worded
  items={ready().characters.map(({ sheet, calling }) => ({
    label: `${calling}: ${sheet.name}`,
    run: () => editor.startFrom(sheet),
  }))}
/>
