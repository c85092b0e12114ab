<script lang="ts">
  import type { Standing } from '@shared/display';

  const MARKS = { now: 'Now', acted: '✓', down: 'Down', waiting: '' };
  const IN_A_ROW = 8;

  const { roster }: { roster: Standing[] } = $props();
  const fighting = $derived(roster.some(({ turn }) => turn !== null && turn !== 'down'));
  const columns = $derived(Math.ceil(roster.length / Math.min(3, Math.ceil(roster.length / IN_A_ROW))));
</script>

<ol
  aria-label={fighting ? 'Order of play' : 'The party'}
  class={{ crowded: columns > 6 || roster.length > IN_A_ROW }}
  style:--columns={columns}
>
  {#each roster as { id, name, side, turn, state, means, left } (id)}
    <li class={[turn, side]} aria-current={turn === 'now'}>
      <b class={['truncated', { long: name.length > 12 }]} dir="auto">{name}</b>
      <p class="split">
        <span class="state" dir="auto">{state}</span>
        {#if turn && MARKS[turn] !== state}<span class="mark">{MARKS[turn]}</span>{/if}
      </p>
      <p class="means truncated">{side === 'party' ? means : side === 'foes' ? 'Foe' : 'Alone'}</p>
      <div class={['bar', { low: left !== null && left < 0.35, unknown: left === null }]}>
        {#if left !== null}<div style:width="{left * 100}%"></div>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 16rem));
    justify-content: center;
    gap: 0.5em;
    padding: 0 0.8rem 0.7rem;
    font-size: 1rem;
  }
  .crowded {
    font-size: 0.8rem;
  }
  li {
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    padding: 0.4em 0.65em 0.6em;
    border: 0.1em solid var(--edge);
    border-radius: 0.6em;
    line-height: 1.3;
  }
  li:not(.party) {
    border-color: #7c4a4a;
  }
  li.now {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  b {
    font: 600 1.2em/1.3 var(--title-font);
  }
  .long {
    font-size: 1em;
    line-height: 1.56;
  }
  .now b,
  .now .mark {
    color: var(--accent);
    font-weight: 600;
  }
  .down b {
    color: var(--quiet);
    text-decoration: line-through;
  }
  .state {
    max-height: 2.6em;
    overflow: hidden;
  }
  .split {
    align-items: start;
    gap: 0.3em;
  }
  .means {
    color: var(--quiet);
    font-size: 0.85em;
  }
  .mark {
    flex: none;
  }
  .bar {
    height: 0.45em;
    margin-top: 0.3em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--rule);
  }
  /* An empty bar would say that they have nothing left. */
  .unknown {
    visibility: hidden;
  }
  .bar div {
    height: 100%;
    border-radius: inherit;
    background: var(--earth);
  }
  .low div {
    background: var(--bad);
  }
</style>
