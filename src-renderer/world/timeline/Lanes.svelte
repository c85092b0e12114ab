<script lang="ts">
  import { turnAt, type Strand } from './strands';

  /** The threads' lines beside one scene, or with `between` beside the heading above it. The row says the same in words. */
  const { strands, at, between = false }: { strands: Strand[]; at: number; between?: boolean } = $props();
</script>

<div class="lanes" aria-hidden="true">
  {#each strands as strand (strand.thread.id)}
    {const { thread, from, to, lane } = $derived(strand)}
    {#if lane !== null && from + Number(between) <= at && at <= to}
      {const ends = $derived(!between && at === to && thread.status !== 'open')}
      <i class={{ begins: at === from, ends }} data-lane={lane} style:--lane={lane} title={thread.name}>
        {#if !between && turnAt(strand, at)}<b></b>{/if}
      </i>
    {/if}
  {/each}
</div>

<style>
  .lanes {
    --knot: 1.3rem;
    position: relative;
    flex: 0 0 calc(var(--lanes) * 0.9rem);
  }
  i {
    position: absolute;
    inset-block: 0;
    left: calc(var(--lane) * 0.9rem);
    width: 0.9rem;
    background: linear-gradient(var(--strand) 0 0) center / 2px 100% no-repeat;
  }
  .begins {
    top: var(--knot);
  }
  .ends {
    bottom: calc(100% - var(--knot));
  }
  b {
    position: absolute;
    top: var(--knot);
    left: 50%;
    width: 0.6rem;
    height: 0.6rem;
    border: 2px solid var(--strand);
    border-radius: 50%;
    background: var(--strand);
    translate: -50% -50%;
  }
  .begins b {
    top: 0;
    background: var(--ground);
  }
  .ends b {
    border-radius: 1px;
    background: var(--strand);
    rotate: 45deg;
  }
</style>
