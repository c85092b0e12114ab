<script lang="ts">
  import type { Element } from '@shared/cards';
  import { TOP_SCORE } from '@shared/fortunes-wheel/sheets';
  import ElementSign from '../../ui/ElementSign.svelte';

  const { element, label, now, full }: { element: Element; label: string; now: number; full: number } =
    $props();
</script>

<div role="img" aria-label="{label} {now} of {full}" style:--colour="var(--{element})">
  <span class="name"><ElementSign {element} />{label}</span>
  <span class="pips">
    {#each { length: Math.min(22, Math.max(TOP_SCORE, full)) }, index}
      <i class={{ lit: index < now, held: index < full }}></i>
    {/each}
  </span>
  <b>{now}</b>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: var(--name-width, 4rem) minmax(0, 1fr) 1.2rem;
    align-items: center;
    gap: 0.25rem;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .pips {
    display: flex;
    gap: 2px;
    overflow: hidden;
  }
  i {
    flex: 1;
    height: 0.55rem;
    border: 1px solid var(--rule);
    border-radius: 2px;
  }
  .held {
    border-color: var(--colour);
  }
  .lit {
    background: var(--colour);
    forced-color-adjust: none;
  }
  b {
    text-align: right;
  }
</style>
