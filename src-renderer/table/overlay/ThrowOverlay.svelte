<script lang="ts">
  import { DIE_NAMES, dieTitle, type Die, type DieColour } from '@shared/dice';
  import type { ThrowSpot } from '../layout/centre';
  import { isNumbered } from '../layout/dice';
  import { boxAround, type Pose } from '../layout/geometry';
  import { placed } from './placing';

  interface Props {
    spot: ThrowSpot;
    /** The dice are still rolling. */
    waiting: boolean;
    /** It is the right-hand throw of two. */
    second: boolean;
  }

  const { spot, waiting, second }: Props = $props();

  /** The shape of each colour's pips. */
  const SIGNS: Record<DieColour, string> = { scarlet: '●', ebon: '◆', stunt: '★', decadence: '▲' };

  const cast = $derived(spot.cast);
  const colours = $derived(
    (Object.keys(SIGNS) as DieColour[]).filter((colour) => cast.dice.some((die) => die.colour === colour)),
  );
  const titleOf = (die: Die): string => (cast.sides ? `d${cast.sides}: ${die.faces[0]}` : dieTitle(die));
  const over = (pose: Pose): string => placed(boxAround(pose, pose.size, pose.size));
</script>

<div class="words head" style={placed(spot.heading)} aria-hidden="true">
  <span class="clamped single truncated heading" title={cast.label}>{cast.label}</span>
  {#if colours.length > 1}<span class="legend small">
      {#each colours as colour (colour)}
        <span><span class={colour}>{SIGNS[colour]}</span> {DIE_NAMES[colour]}</span>{/each}
    </span>{/if}
</div>

<ul class="layer" aria-label={cast.label}>
  {#each spot.dice as { die, faces: [first] }, index (index)}
    <li style={first && over(first)} aria-label={titleOf(die)} title={titleOf(die)}></li>
  {/each}
</ul>

{#each spot.dice as { die, faces }, index (index)}
  {#if isNumbered(cast) && faces[0]}
    {const { size, angle } = $derived(faces[0])}
    {const numeral = $derived(String(die.faces[0]))}
    <div class={['words', { waiting }]} style={over(faces[0])} aria-hidden="true">
      <b
        class="numeral"
        style:font-size="{size * Math.min(0.3, 0.6 / numeral.length)}px"
        style:rotate="{angle}rad"
      >
        {numeral}
      </b>
    </div>
  {/if}
  {#each faces.slice(1) as pose, link (link)}
    <div class={['words', { waiting }]} style="{over(pose)}; --size: {pose.size}px" aria-hidden="true">
      <svg class="link" viewBox="0 0 12 12"><circle cx="6" cy="6" r="5.6" /><path d="M6 3v6M3 6h6" /></svg>
    </div>
  {/each}
{/each}

{#if spot.aside}
  <div class={['words aside', { second, waiting }]} style={placed(spot.aside)}>
    <span class="pill small clamped" title={cast.setAside}>{cast.setAside}</span>
  </div>
{/if}

<div class={['words sum', { large: spot.total.large, waiting }]} style={placed(spot.total)}>
  <span class="total">{cast.total}</span>
  <span
    class={['clamped parts', { repeats: cast.sum === String(cast.total) }]}
    style:--lines={spot.total.lines}
    title={cast.sum}
  >
    {cast.sum}
  </span>
</div>

<style>
  li {
    position: absolute;
    pointer-events: auto;
  }

  /* A legend that does not fit wraps out of sight. */
  div.words.head {
    flex-flow: row wrap;
    align-content: start;
    gap: 1em 0.7em;
    overflow: hidden;
  }

  .legend {
    display: flex;
    gap: 0.8em;
    white-space: nowrap;
    color: #c6d3cd;
  }

  .scarlet {
    color: #f2737d;
  }

  .stunt {
    color: #f5a04a;
  }

  .decadence {
    color: #c9a2ff;
  }

  .numeral {
    line-height: 1;
  }

  .link {
    position: absolute;
    left: -4%;
    translate: -50%;
    width: calc(4px + var(--size) * 0.16);
    fill: var(--gold);
  }

  .link path {
    stroke: #1c1706;
    stroke-width: 1.4;
  }

  div.words.aside {
    align-items: start;
  }

  div.words.aside.second {
    align-items: end;
  }

  div.words.sum:not(.large) {
    flex-direction: row;
    gap: 0.6em;
  }

  .total {
    font: 600 2.1em / 1.1 var(--title-font);
    color: var(--gold);
  }

  .large .total {
    font-size: 3.1em;
  }

  .parts {
    font-size: 0.875em;
    line-height: 1.35;
  }

  /* It keeps its room, so that two totals stay level. */
  .repeats {
    visibility: hidden;
  }
</style>
