<script lang="ts">
  import { boxAround, middleOf } from '../layout/geometry';
  import type { Layout } from '../layout/layout';
  import type { Place } from '../layout/pieces';
  import type { Touch } from '../motion/animation';
  import type { TableProps } from '../props';
  import { placed } from './placing';
  import SlotOverlay from './SlotOverlay.svelte';
  import ThrowOverlay from './ThrowOverlay.svelte';
  import VerdictOverlay from './VerdictOverlay.svelte';

  interface Props extends Pick<TableProps, 'invitation' | 'onInspect' | 'onAddCard'> {
    layout: Layout;
    awaited: Place[];
    onTouch: (touch: Touch | null) => void;
  }

  const { layout, awaited, invitation, ...handlers }: Props = $props();

  const centre = $derived(layout.view.centre);
  const { title, slots, throws, verdict, rose } = $derived(layout.centre);
  const waiting = $derived(awaited.some((place) => place === 'dice' || place.startsWith('slot:')));
  const [left, right] = $derived(slots.map(({ box }) => box));
</script>

{#if centre.kind === 'empty'}
  {const width = $derived(Math.min(layout.area.w, Math.max(rose.size * 0.72, 20 * layout.em)))}
  <div
    class={['words', { waiting: awaited.includes('deck') }]}
    style={placed(boxAround(rose, width, rose.size))}
  >
    <p class="clamped invitation" style:--lines={6}>{invitation}</p>
  </div>
{:else}
  {#if title && centre.title}
    <div class={['words', { hub: title.inHub, waiting: awaited.includes('deck') }]} style={placed(title)}>
      <p class="clamped title" style:--lines={title.lines} title={centre.title}>{centre.title}</p>
    </div>
  {/if}
  {#each slots as spot (spot.slot.id)}
    <SlotOverlay {spot} waiting={awaited.includes(`slot:${spot.slot.id}`)} {...handlers} />
  {/each}
  {#if centre.kind === 'face-off' && left && right}
    {const between = $derived({ x: (left.x + left.w + right.x) / 2, y: middleOf(left).y })}
    <div
      class="words versus"
      style={placed(boxAround(between, 2 * layout.em, 2 * layout.em))}
      aria-hidden="true"
    >
      vs
    </div>
  {/if}
  {#each throws as spot, index (index)}
    <ThrowOverlay {spot} {waiting} second={index > 0} />
  {/each}
  {#if verdict && centre.kind !== 'compass' && centre.verdict}
    {const whammies = $derived(centre.kind === 'dice' ? (centre.whammies ?? 0) : 0)}
    <VerdictOverlay verdict={centre.verdict} note={verdict} {whammies} {waiting} />
  {/if}
{/if}

<style>
  .invitation {
    font: italic 1.35em / 1.3 var(--prose-font);
    text-wrap: balance;
  }

  .title {
    margin-bottom: 0.4em;
    font: 600 1.15em / 1.26 var(--title-font);
    color: var(--gold);
    text-wrap: balance;
  }

  .hub {
    border: 1px solid #d9b86c88;
    border-radius: 50%;
    background: #1a3f3d;
  }

  .hub .title {
    margin: 0;
    padding: 0 0.3em;
    font-size: 0.85em;
  }

  .versus {
    font: italic 1.4em var(--prose-font);
    color: var(--gold);
  }
</style>
