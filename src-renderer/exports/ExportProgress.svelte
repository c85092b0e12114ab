<script lang="ts">
  import type { Progress } from '@shared/exports';
  import { exporting } from './exporting.svelte';

  const { progress }: { progress: Progress } = $props();
</script>

<div class="row grow">
  <div class="labelled">
    <span role="status">{progress.doing}…</span>
    <progress aria-label="Export" value={progress.done}></progress>
  </div>
  <button type="button" class="button" onclick={() => exporting.cancel()}>Cancel export</button>
</div>

<style>
  .labelled {
    flex: 1 1 9rem;
  }
  progress {
    width: 100%;
  }
</style>
