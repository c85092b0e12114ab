<script lang="ts">
  import { ELEMENTS } from '@shared/cards';
  import { propertyNames } from '@shared/fortunes-wheel/sheets';
  import type { TaskView } from '@shared/fortunes-wheel/views';
  import { counted } from '@shared/words';
  import { taskMenu } from '../menus';
  import { useUiState } from '../ui-state.svelte';
  import Meter from './Meter.svelte';
  import Tile from './Tile.svelte';

  const { task }: { task: TaskView } = $props();
  const ui = useUiState();
</script>

<Tile name="{task.repairs ? 'Repairing' : 'Making'} {task.name}" menu={taskMenu(ui, task)}>
  <div class="meters">
    {#each ELEMENTS.filter((element) => task.aims[element] > 0) as element (element)}
      <Meter
        {element}
        label={propertyNames(task.product)[element]}
        now={task.progress[element]}
        full={task.aims[element]}
      />
    {/each}
  </div>
  <div class="row">
    <p class="hint">{counted(task.time, task.unit)}</p>
    {#if task.building}
      <button class="button small" onclick={() => ui.prepare({ type: 'work', task: task.id }, task.maker)}>
        Work
      </button>
    {:else}
      <button class="button small primary" onclick={() => ui.play({ type: 'finish-task', task: task.id })}>
        Finish for {task.price} Fortune
      </button>
    {/if}
  </div>
</Tile>

<style>
  .meters {
    --name-width: 5rem;
    font-size: 0.78rem;
  }
  p {
    flex: 1 1 auto;
    font-size: 0.78rem;
  }
</style>
