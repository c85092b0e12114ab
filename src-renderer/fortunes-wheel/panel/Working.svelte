<script lang="ts">
  import { propertyNames } from '@shared/fortunes-wheel/sheets';
  import type { TaskView } from '@shared/fortunes-wheel/views';
  import { counted } from '@shared/words';
  import { takeFocus } from '../../ui/focus';
  import { useUiState } from '../ui-state.svelte';

  /** The next step of the task that was just worked on. */
  const { task }: { task: TaskView } = $props();
  const ui = useUiState();
  const { id, name, building } = $derived(task);
</script>

<section class="row" aria-label="Next step">
  <p>
    {#if building}
      <b>
        {name}: {propertyNames(task.product)[building]}
        {task.progress[building]} of {task.aims[building]}.
      </b>
    {:else}
      <b>{name} is built.</b>
    {/if}
    <span class="hint">{counted(task.time, task.unit)} so far</span>
  </p>
  {#if building}
    <button class="button primary" onclick={() => ui.play({ type: 'again' })} {@attach takeFocus}>
      Keep working<kbd aria-hidden="true">R</kbd>
    </button>
  {:else}
    <button class="button primary" onclick={() => ui.play({ type: 'finish-task', task: id })}>
      Pay {task.price} Fortune and finish
    </button>
  {/if}
</section>

<style>
  p {
    flex: 1 1 10rem;
    overflow-wrap: anywhere;
  }
  /* On one line, “0 of 2. 1 hour” reads as one number. */
  .hint {
    display: block;
  }
</style>
