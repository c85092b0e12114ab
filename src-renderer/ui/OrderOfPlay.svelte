<script lang="ts" module>
  import type { Side } from '@shared/conflicts';
  import type { MenuItem } from './menu-item';

  export interface Place {
    id: string;
    name: string;
    side: Side;
    turn: 'waiting' | 'now' | 'acted' | 'down';
    /** Their initiative, in a game that has one. */
    rank?: number;
    /** How they stand, in a few words: "Earth 6/8". */
    state: string;
    /** How much they can still take, from 0 to 1. */
    left: number;
    menu: MenuItem[];
    /** What clicking the name does. */
    open?: () => void;
  }
</script>

<script lang="ts">
  import { SIDE_NAMES } from '@shared/conflicts';
  import Menu from './Menu.svelte';

  /** Everyone in a conflict, in the order that they act. */
  const { places }: { places: Place[] } = $props();

  const MARKS = {
    waiting: { sign: '', words: 'Yet to act' },
    now: { sign: '▸', words: 'Acts now' },
    acted: { sign: '✓', words: 'Has acted' },
    down: { sign: '✕', words: 'Down' },
  };
</script>

<ol class="tile" aria-label="Order of play" {@attach (list) => list.scrollIntoView({ block: 'nearest' })}>
  {#each places as { id, name, side, turn, rank, state, left, menu, open } (id)}
    {const words = $derived(MARKS[turn].words + (rank === undefined ? '' : `, initiative ${rank}`))}
    <li class={[side, turn]} aria-current={turn === 'now'} style:--left="{left * 100}%">
      <span class="mark" role="img" aria-label={words} title={words}>
        {MARKS[turn].sign || rank}
      </span>
      <span class="words">
        <span class="name">
          {#if open}<button onclick={open}><bdi>{name}</bdi></button>{:else}<bdi>{name}</bdi>{/if}
          <small>{SIDE_NAMES[side]}</small>
        </span>
        <span class="state">{state}</span>
      </span>
      <Menu label="{name} in the conflict" small items={menu} />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 0.2rem;
    scroll-margin-top: 4rem;
  }
  li {
    --side: var(--quiet);
    display: flex;
    align-items: center;
    padding-bottom: 2px;
    border-radius: 0.3rem;
    background: linear-gradient(90deg, var(--side) var(--left), var(--rule) 0) bottom / 100% 2px no-repeat;
    font-size: 0.8rem;
    line-height: 1.2;
  }
  .party {
    --side: var(--good);
  }
  .foes {
    --side: var(--bad);
  }
  .now {
    background-color: var(--accent-wash);
    outline: 1px solid var(--accent);
  }
  .mark {
    flex: 0 0 1.15rem;
    color: var(--accent);
    text-align: center;
  }
  .waiting .mark {
    color: var(--quiet);
    font-size: 0.68rem;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.4rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  bdi {
    font-weight: 600;
  }
  .down bdi {
    color: var(--quiet);
    text-decoration: line-through;
  }
  small {
    color: var(--side);
    font-size: 0.68rem;
  }
  .state {
    color: var(--quiet);
    font-size: 0.72rem;
  }
</style>
