<script lang="ts">
  import { untrack } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import type { Point } from '@shared/maps/grid';
  import type { Moment, Tie } from '@shared/subjects';
  import { useCampaign } from '../../campaign/context';
  import { Camera } from '../view/camera.svelte';
  import { movable } from '../view/movable';
  import ZoomButtons from '../view/ZoomButtons.svelte';
  import { CARD } from '@shared/maps/web-layout';
  import Lines from './Lines.svelte';
  import { sentenceOf, sharingOf, tiesOf } from './told';
  import { hasEnded, type Web } from '@shared/maps/web';
  import WebCard from './WebCard.svelte';

  interface Props {
    web: Web;
    places: Map<string, Point>;
    at: Moment | undefined;
    locked: boolean;
    onmove: (subject: string, to: Point) => Promise<boolean>;
    ontie: (from: string, to?: string) => void;
    onpick: (tie: Tie) => void;
    onisolate: (subject: string) => void;
  }

  const { web, places, at, locked, onmove, ontie, onpick, onisolate }: Props = $props();
  const campaign = useCampaign();
  const help = $props.id();
  const camera = new Camera([0.1, 2.5], ({ target }) => !(target as Element).closest('button'));

  /** The card in hand, until the web is next laid out. */
  let carried: (Point & { id: string }) | null = $derived((void places, null));
  let pickedUpAt: Point | null = null;
  let drawing: [Point, Point] | null = $state.raw(null);
  let target: string | undefined = $state();
  let lit: string | null = $state(null);

  const placeOf = (id: string): Point => (carried?.id === id ? carried : (places.get(id) ?? { x: 0, y: 0 }));
  const cast = $derived(web.cards.map(({ id }) => id).join());
  const { x, y, k } = $derived(camera.transform);
  const larger = $derived(Math.max(1, Math.min(1.35, Math.round(8.5 / k) / 10)));

  $effect(() => {
    const [xs, ys] = [
      [...places.values()].map((place) => place.x),
      [...places.values()].map((place) => place.y),
    ];
    const box = {
      left: Math.min(...xs) - 90,
      right: Math.max(...xs) + 90,
      top: Math.min(...ys) - 65,
      bottom: Math.max(...ys) + 85,
    };
    untrack(() => camera.frame(box, { left: 12, top: 4, right: 12, bottom: 8 }, 1.15));
  });

  // Other cards may lie outside what the player was looking at.
  $effect(() => {
    void cast;
    untrack(() => camera.showAll());
  });

  function cardUnder(pointer: PointerEvent, but: string): string | undefined {
    const point = camera.pointAt(pointer);
    return [...places].find(
      ([id, place]) =>
        id !== but &&
        Math.abs(place.x - point.x) < CARD.width * 0.6 &&
        Math.abs(place.y - point.y) < CARD.height * 0.6,
    )?.[0];
  }

  function letGo(): void {
    [carried, pickedUpAt, drawing, target] = [null, null, null, undefined];
  }

  /** A card that is dropped on another goes back, and is tied to it. */
  const moving = (id: string): Attachment<HTMLElement> =>
    movable({
      move(by, pointer) {
        if (locked) return;
        camera.hold();
        const from = (pickedUpAt ??= placeOf(id));
        carried = { id, x: Math.round(from.x + by.x / k), y: Math.round(from.y + by.y / k) };
        if (pointer) target = cardUnder(pointer, id);
        else camera.follow(carried);
      },
      drop() {
        pickedUpAt = null;
        if (target) {
          ontie(id, target);
          letGo();
        } else if (carried) void onmove(id, carried).then((done) => done || letGo());
      },
      cancel: letGo,
    });

  const tying = (id: string): Attachment<HTMLElement> =>
    movable({
      move(_, pointer) {
        if (pointer) [drawing, target] = [[placeOf(id), camera.pointAt(pointer)], cardUnder(pointer, id)];
      },
      drop() {
        if (target) ontie(id, target);
        letGo();
      },
      cancel: letGo,
    });
</script>

<div class="frame">
  <div
    class="surface"
    role="application"
    aria-label="The web"
    aria-describedby={help}
    {@attach camera.attach}
  >
    <!-- Until the scale is known, the words would be set at one size only to be set again at another. -->
    {#if camera.width > 0}
      <div class="sheet" style:transform="translate({x}px, {y}px) scale({k})" style:--larger={larger}>
        <Lines
          {web}
          {placeOf}
          {larger}
          {drawing}
          {onpick}
          lit={web.cards.some(({ id }) => id === lit) ? lit : null}
        />
        {#each web.cards as subject (subject.id)}
          {const id = untrack(() => subject.id)}
          {const knot = tying(id)}
          <WebCard
            {subject}
            at={placeOf(id)}
            told={[...tiesOf(web, id).map((tie) => sentenceOf(web, tie)), ...sharingOf(web, id)].join('. ')}
            chosen={campaign.chosen?.id === id}
            target={target === id}
            gone={hasEnded(subject, at)}
            moving={moving(id)}
            tying={locked ? undefined : knot}
            onchoose={() => (campaign.opened = id)}
            onfocus={() => camera.follow(placeOf(id))}
            onlight={(on) => (lit = on ? id : null)}
            onisolate={() => onisolate(id)}
            ontie={() => ontie(id)}
          />
        {/each}
      </div>
    {/if}
  </div>
  <ZoomButtons {camera} />
  <p id={help} hidden>Tab goes from card to card. Enter opens one, and the arrows move it.</p>
</div>

<style>
  .frame {
    position: relative;
    min-width: 0;
  }
  .surface {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: grab;
    user-select: none;
    isolation: isolate;
  }
  .sheet {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
