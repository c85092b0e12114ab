<script lang="ts">
  import { squareAt, within, type Point } from '@shared/maps/grid';
  import type { MapSummary, MapView, PinView } from '@shared/maps/views';
  import { useCampaign } from '../../campaign/context';
  import Icon from '../../ui/Icon.svelte';
  import Likeness from '../Likeness.svelte';
  import type { Camera } from '../view/camera.svelte';
  import { movable } from '../view/movable';

  interface Props {
    pin: PinView;
    map: MapView;
    inner: MapSummary[];
    camera: Camera;
    chosen: boolean;
    /** Its name would lie on another's, so it shows only when pointed at. */
    crowded: boolean;
    /** Absent if it cannot be moved. */
    onmove?: (to: Point) => Promise<boolean>;
    onchoose: () => void;
    onenter: (map: string) => void;
  }

  const { pin, map, inner, camera, chosen, crowded, onmove, onchoose, onenter }: Props = $props();
  const campaign = useCampaign();

  /** Where it is being carried, until the map is next seen. */
  let carried: Point | null = $derived((void pin, null));
  let from: Point | null = null;
  const at = $derived(camera.onScreen(carried ?? pin));
  const subject = $derived(pin.subject ? campaign.subject(pin.subject) : undefined);

  const secret = $derived(pin.secret || subject?.secret);

  const moving = movable({
    move(by, pointer) {
      if (!onmove) return;
      from ??= carried ?? pin;
      carried = within(map, { x: from.x + by.x / camera.transform.k, y: from.y + by.y / camera.transform.k });
      if (!pointer) camera.follow(carried);
    },
    drop() {
      const to = carried;
      from = null;
      if (to && (to.x !== pin.x || to.y !== pin.y))
        void onmove?.(to).then((done) => done || (carried = null));
    },
    cancel: () => (carried = from = null),
  });
</script>

<div
  class={['pin', { chosen, crowded, secret, lettering: pin.lettering }]}
  style:translate="{at.x}px {at.y}px"
  style:--size="{Math.max(11, Math.min(44, camera.transform.k * 125))}px"
>
  <button
    class="mark"
    aria-label="{pin.name}, at {squareAt(map, pin)}{secret ? ', secret' : ''}"
    aria-pressed={chosen}
    {@attach moving}
    onclick={onchoose}
    ondblclick={() => inner[0] && onenter(inner[0].id)}
    onfocus={() => camera.follow(pin)}
  >
    {#if !pin.lettering}
      <span class="head">
        {#if subject && (subject.card ?? subject.picture)}<span class="face">
            <Likeness {subject} small />
          </span>{/if}
      </span>
    {/if}
    <span class="name" dir="auto">
      {#if secret}<Icon name="lock" />{/if}<span class="truncated">{pin.name}</span>
    </span>
  </button>
  {#if inner[0]}
    {const { id, name } = $derived(inner[0])}
    <button class="enter" aria-label="Go into {name}" title="Go into {name}" onclick={() => onenter(id)}>
      <Icon name="search" />
    </button>
  {/if}
</div>

<style>
  .pin {
    position: absolute;
    top: 0;
    left: 0;
    --ring: #3a2a1a;
  }
  .pin:hover,
  .pin:focus-within,
  .chosen {
    z-index: 1;
  }
  .secret {
    --ring: #5b3583;
  }
  .chosen {
    --ring: #b8860b;
  }
  .mark {
    position: absolute;
    top: -46px;
    left: -16px;
    width: 32px;
    height: 40px;
    border-radius: 16px;
    cursor: grab;
    touch-action: none;
  }
  .head {
    position: absolute;
    inset: 0 0 8px;
    padding: 2px;
    border-radius: 50% 50% 50% 0;
    background: radial-gradient(var(--gold) 22%, transparent 26%), var(--ring);
    box-shadow: -2px 2px 4px #0006;
    rotate: -45deg;
  }
  .face {
    display: grid;
    align-content: center;
    height: 100%;
    overflow: clip;
    border-radius: 50%;
    rotate: 45deg;
  }
  .name {
    position: absolute;
    bottom: calc(100% + 2px);
    left: 50%;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    width: max-content;
    max-width: 13rem;
    padding: 0.05rem 0.4rem;
    border-radius: 0.3rem;
    background: #12141de0;
    color: #ece8dc;
    font: 600 0.72rem/1.4 var(--title-font);
    translate: -50%;
  }
  .chosen .name {
    color: var(--gold);
  }
  .crowded:not(:hover, :focus-within, .chosen) .name {
    display: none;
  }
  .lettering .mark {
    top: 0;
    left: 0;
    width: max-content;
    height: auto;
    border-radius: 0.3rem;
    translate: -50% -50%;
  }
  .lettering .name {
    position: static;
    max-width: 20em;
    background: none;
    color: var(--ring);
    font: italic 500 var(--size) / 1.2 var(--prose-font);
    letter-spacing: 0.12em;
    text-shadow:
      0 0 3px #eee0bd,
      0 0 6px #eee0bd;
    translate: none;
  }
  .enter {
    position: absolute;
    top: -41px;
    left: -41px;
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid #3a2a1a;
    border-radius: 50%;
    background: var(--gold);
    color: #1c1706;
    font-size: 11px;
  }
  .mark:focus-visible,
  .enter:focus-visible {
    outline-color: #12141d;
    box-shadow: 0 0 0 6px var(--gold);
  }
</style>
