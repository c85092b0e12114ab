<script lang="ts">
  import { untrack } from 'svelte';
  import type { ActionView } from '@shared/fortunes-wheel/views';
  import { approachOf } from '../attempt';
  import { editable } from '../plan';
  import { useUiState } from '../ui-state.svelte';
  import StanceFields from './StanceFields.svelte';

  const { defence }: { defence: NonNullable<(ActionView & { stage: 'choosing' })['defence']> } = $props();
  const ui = useUiState();

  // The choice is part of the game, so each change is sent at once, and an undo puts the fields back.
  let stance = $derived.by(() => {
    const fields = $state(editable(defence.stance));
    return fields;
  });
  $effect(() => {
    const wanted = approachOf(ui.game, $state.snapshot(stance));
    const standing = approachOf(ui.game, editable(defence.stance));
    if (JSON.stringify(wanted) === JSON.stringify(standing)) return;
    void untrack(() => ui.table.play({ type: 'defend', ...wanted }, { repeatable: true }));
  });
</script>

<div class="row" role="group" aria-label="Resist with">
  <span class="hint">Resist with</span>
  <StanceFields bind:stance fixed={defence.fixed ? defence.stance.element : undefined} />
</div>

<style>
  div {
    flex-basis: 100%;
    gap: 0.3rem 0.5rem;
  }
</style>
