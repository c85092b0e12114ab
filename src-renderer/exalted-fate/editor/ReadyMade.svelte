<script lang="ts">
  import { live } from '../../play/live.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { useDesk } from '../desk.svelte';

  const { editor, table } = useDesk();
  const ready = live(() => table.query({ type: 'starting-points' }));
  const characters = $derived(ready.current?.ok ? ready.current.value.characters : []);
</script>

<Menu
  label="Ready-made"
  worded
  items={characters.map(({ sheet, calling }) => ({
    label: `${calling}: ${sheet.name}`,
    run: () => editor.startFrom(sheet),
  }))}
/>
