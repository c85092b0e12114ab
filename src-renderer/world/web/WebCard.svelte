<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import type { Point } from '@shared/maps/grid';
  import type { Subject } from '@shared/subjects';

  import Icon from '../../ui/Icon.svelte';
  import Likeness from '../Likeness.svelte';
  import { CARD } from '@shared/maps/web-layout';

  interface Props {
    subject: Subject;
    at: Point;
    /** Its ties in words. */
    told: string;
    chosen: boolean;
    /** A tie that is being drawn would end here. */
    target: boolean;
    gone: boolean;
    moving: Attachment<HTMLElement>;
    /** Absent if no tie can be made. */
    tying?: Attachment<HTMLElement>;
    onchoose: () => void;
    onfocus: () => void;
    onlight: (lit: boolean) => void;
    onisolate: () => void;
    ontie: () => void;
  }

  const { subject, at, told, chosen, target, gone, moving, tying, ...on }: Props = $props();
  const description = $props.id();
</script>

<div
  class={['node', { chosen, target }]}
  style:translate="{at.x - CARD.width / 2}px {at.y - CARD.height / 2}px"
  style:width="{CARD.width}px"
  style:height="{CARD.height}px"
>
  <button
    class="card"
    aria-label="{subject.name}{subject.secret ? ', secret' : ''}"
    aria-describedby={description}
    aria-pressed={chosen}
    {@attach moving}
    onclick={on.onchoose}
    ondblclick={on.onisolate}
    onfocus={on.onfocus}
    onpointerenter={() => on.onlight(true)}
    onpointerleave={() => on.onlight(false)}
  >
    <Likeness {subject} {gone} small />
    <span class="name" dir="auto">
      {#if subject.secret}<Icon name="lock" />{/if}<span class="truncated">{subject.name}</span>
    </span>
  </button>
  <span id={description} hidden>{told}</span>
  {#if tying}
    <button
      class="knot"
      aria-label="Tie {subject.name} to…"
      title="Drag to another card to tie them"
      tabindex={chosen ? 0 : -1}
      {@attach tying}
      onclick={on.ontie}
    >
      <Icon name="plus" />
    </button>
  {/if}
</div>

<style>
  .node {
    position: absolute;
  }
  .node:hover,
  .node:focus-within {
    z-index: 1;
  }
  .card {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 4px;
    outline-offset: 5px;
    box-shadow:
      0 0 0 1px #000,
      0 4px 10px #0008;
    cursor: grab;
    touch-action: none;
  }
  .chosen .card,
  .target .card {
    box-shadow:
      0 0 0 1px #000,
      0 0 0 4px var(--gold),
      0 4px 14px #000a;
  }
  .name {
    position: absolute;
    top: calc(100% + 1px);
    left: 50%;
    display: flex;
    align-items: center;
    gap: 0.25em;
    width: max-content;
    max-width: 13em;
    padding: 0.2em 0.7em;
    border-radius: 0.45em;
    background: #131f26;
    color: #ece8dc;
    font: 700 calc(12.5px * var(--larger)) / 1.4 var(--title-font);
    translate: -50%;
  }
  .knot {
    position: absolute;
    top: -12px;
    right: -12px;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid #000;
    border-radius: 50%;
    background: var(--gold);
    color: #1c1706;
    font-size: 12px;
    opacity: 0;
    scale: var(--larger);
    cursor: crosshair;
    touch-action: none;
  }
  .node:is(:hover, :focus-within, .chosen) .knot {
    opacity: 1;
  }
</style>
