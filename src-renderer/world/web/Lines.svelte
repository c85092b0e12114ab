<script lang="ts">
  import type { Point } from '@shared/maps/grid';
  import type { Tie } from '@shared/subjects';
  import { abridged } from '@shared/words';
  import { CARD } from '@shared/maps/web-layout';
  import { pairOf, type Web } from '@shared/maps/web';
  import { placeLabels, type Curve } from './labels';

  interface Props {
    web: Web;
    placeOf: (subject: string) => Point;
    /** How much the words are enlarged. */
    larger: number;
    /** Its lines stand out. */
    lit: string | null;
    /** The line that is being drawn for a new tie. */
    drawing: [Point, Point] | null;
    onpick: (tie: Tie) => void;
  }

  const { web, placeOf, larger, lit, drawing, onpick }: Props = $props();

  const BOW = 26;
  /** The room for a name of middling length, under its card. */
  const NAME = { width: 120, height: 28 };

  /** Several ties between two cards bow apart. */
  const bows = $derived(
    web.ties.map((tie) => {
      const pair = web.ties.filter(({ from, to }) =>
        [from, to].every((end) => end === tie.from || end === tie.to),
      );
      return { tie, bow: (pair.indexOf(tie) - (pair.length - 1) / 2) * (tie.from < tie.to ? 1 : -1) };
    }),
  );

  /** Where a line from a card's middle leaves the card and its name. */
  function edgeOf(card: Point, towards: Point): Point {
    const [dx, dy] = [towards.x - card.x, towards.y - card.y];
    const past = (across: number, down: number): number =>
      Math.min(1, across / Math.abs(dx), down / Math.abs(dy));
    const overName = dy > 0 && Math.abs(dx / dy) * (CARD.height / 2) < NAME.width / 2;
    const part = overName
      ? past(NAME.width / 2, CARD.height / 2 + NAME.height)
      : past(CARD.width / 2 + 4, CARD.height / 2 + 4);
    return { x: card.x + dx * part, y: card.y + dy * part };
  }

  function curveOf(from: Point, to: Point, bow: number): { path: string; curve: Curve } {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [across, down] = [(from.y - to.y) / length, (to.x - from.x) / length];
    // Labels are wide, so those of upright lines need more room.
    const out = bow * BOW * 2 * (1 + 2.5 * Math.abs(across));
    const bend = { x: (from.x + to.x) / 2 + across * out, y: (from.y + to.y) / 2 + down * out };
    const [a, b] = [edgeOf(from, bow ? bend : to), edgeOf(to, bow ? bend : from)];
    const through = bow ? bend : { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
    return {
      path: `M${a.x} ${a.y}Q${through.x} ${through.y} ${b.x} ${b.y}`,
      curve: [a, through, b],
    };
  }

  const isDim = ({ from, to }: Pick<Tie, 'from' | 'to'>): boolean =>
    lit !== null && from !== lit && to !== lit;
  const curves = $derived(
    bows.map(({ tie, bow }) => ({
      tie,
      words: `${abridged(tie.label, 32)}${tie.secret ? ' (secret)' : ''}`,
      ...curveOf(placeOf(tie.from), placeOf(tie.to), bow),
    })),
  );
  const cards = $derived(web.cards.map(({ id, name }) => ({ name, at: placeOf(id) })));
  const middles = $derived(placeLabels(curves, cards, larger));
  const arrow = $props.id();
</script>

<svg aria-hidden="true">
  <marker id={arrow} viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto">
    <path class="arrow" d="m0 .8 8 3.2-8 3.2Z" />
  </marker>
  {#each web.shared as bond (pairOf(bond))}
    <path
      class={['shared', { dim: isDim(bond) }]}
      d={curveOf(placeOf(bond.from), placeOf(bond.to), 0).path}
    />
  {/each}
  {#each curves as { tie, path } (tie.id)}
    <path class={['tie', { secret: tie.secret, dim: isDim(tie) }]} d={path} marker-end="url(#{arrow})" />
  {/each}
  {#if drawing}
    {const [from, to] = $derived(drawing)}
    <path class="tie" d="M{from.x} {from.y} {to.x} {to.y}" marker-end="url(#{arrow})" />
  {/if}
</svg>
<svg class="words" aria-hidden="true">
  {#each curves as { tie, words }, index (tie.id)}
    <!-- It opens the subject's page, as the card does. -->
    <text
      class={{ secret: tie.secret, dim: isDim(tie) }}
      {...middles[index]}
      role="presentation"
      onclick={() => onpick(tie)}
    >
      {words}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: visible;
  }
  /* Words that find no clear place lie over the cards, all but the one that is pointed at. */
  .words {
    z-index: 1;
  }
  .tie,
  .shared {
    fill: none;
    stroke: var(--gold);
    stroke-width: 1.4;
    pointer-events: none;
  }
  .tie.secret {
    stroke: var(--secret);
  }
  .shared {
    stroke-width: 1;
    stroke-dasharray: 3 6;
    opacity: 0.45;
  }
  .arrow {
    fill: context-stroke;
  }
  text {
    fill: #f0dfb0;
    stroke: var(--felt);
    stroke-width: 7;
    stroke-linejoin: round;
    paint-order: stroke;
    font: italic calc(16px * var(--larger)) var(--prose-font);
    text-anchor: middle;
    dominant-baseline: central;
    cursor: pointer;
  }
  text.secret {
    fill: #dccbfa;
  }
  text:hover {
    text-decoration: underline;
  }
  .dim {
    opacity: 0.18;
  }
</style>
