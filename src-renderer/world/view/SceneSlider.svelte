<script lang="ts">
  import type { Outline } from '@shared/journal';
  import { sceneWords } from './scenes';

  /** `past` is the heading of the scene that is shown, or null for the present. */
  let { outline: scenes, past = $bindable() }: { outline: Outline; past: string | null } = $props();

  const last = $derived(scenes.length - 1);
  const found = $derived(scenes.findIndex(({ entry }) => entry === past));
  const index = $derived(found < 0 ? last : found);
  const words = $derived(scenes[index] ? sceneWords(scenes[index]) : '');
  let slider: HTMLInputElement;

  function show(chosen: number): void {
    past = chosen < last ? (scenes[chosen]?.entry ?? null) : null;
  }
</script>

<div class="slider">
  <label>
    As it stood at
    <input
      type="range"
      min="0"
      max={Math.max(0, last)}
      aria-valuetext={index === last ? `Now: ${words}` : words}
      disabled={last < 1}
      title={last < 1 ? 'Once a scene has ended, you can look back at it.' : undefined}
      style:--done="{last < 1 ? 0 : (index / last) * 100}%"
      bind:value={() => index, show}
      bind:this={slider}
    />
  </label>
  <div class="split">
    <b class="truncated" title={words}>{words}</b>
    {#if index < last}<button class="button small" onclick={() => (show(last), slider.focus())}>
        Now
      </button>{/if}
  </div>
</div>

<style>
  .slider {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, min(16.5rem, 42%));
    align-items: center;
    gap: 0.8rem;
    margin: 0 0.85rem 0.85rem;
    padding: 0.55rem 0.7rem 0.55rem 1.1rem;
    border-radius: 0.7rem;
    background: #12141de6;
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
  }
  input {
    flex: 1;
    width: 4rem;
    min-width: 4rem;
    height: 1.5rem;
    background: linear-gradient(to right, var(--gold) var(--done), #3a4058 var(--done)) center / 100% 4px
      no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 0.85rem;
    height: 0.85rem;
    border-radius: 50%;
    background: var(--gold);
    appearance: none;
  }
  b {
    padding-inline: 0.4rem;
    text-align: end;
  }
</style>
