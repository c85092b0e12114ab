<script lang="ts">
  import type { GameId } from '@shared/games';
  import CardPicture from '../deck/CardPicture.svelte';

  const { game }: { game: GameId | null } = $props();

  const DICE = [
    {
      x: 70,
      y: 46,
      turn: -14,
      face: '#b71f2c',
      side: '#7c121c',
      pips: [-1, -1, 1, -1, -1, 0, 1, 0, -1, 1, 1, 1],
    },
    { x: 120, y: 60, turn: 9, face: '#1c1c23', side: '#08080b', pips: [-1, -1, 0, 0, 1, 1] },
    { x: 170, y: 44, turn: 21, face: '#b71f2c', side: '#7c121c', pips: [-1, -1, 1, -1, 0, 0, -1, 1, 1, 1] },
  ];
</script>

<span class="emblem" aria-hidden="true">
  <svg viewBox="0 0 240 104">
    <g fill="none" stroke="#d9b86c" opacity="0.4">
      <circle cx="120" cy="52" r="96" stroke-width="0.6" />
      <circle cx="120" cy="52" r="93" stroke-width="5" stroke-dasharray="0.6 7.5" />
      <circle cx="120" cy="52" r="90" stroke-width="0.4" />
    </g>
    {#if game === 'exalted-fate'}
      {#each DICE as { x, y, turn, face, side, pips } (x)}
        <g transform="translate({x} {y}) rotate({turn})">
          <rect x="-19" y="-15" width="38" height="38" rx="8" fill={side} />
          <rect x="-19" y="-19" width="38" height="38" rx="8" fill={face} />
          {#each { length: pips.length / 2 }, at}
            <circle
              cx={(pips[at * 2] ?? 0) * 9.5}
              cy={(pips[at * 2 + 1] ?? 0) * 9.5}
              r="3.2"
              fill="#fff6e0"
            />
          {/each}
        </g>
      {/each}
    {/if}
  </svg>
  {#if game === 'fortunes-wheel'}
    {#each ['major-18', 'major-10', 'major-17'] as const as id, index (id)}
      <span class="card" style:--turn={index - 1}><CardPicture card={{ id, orientation: 'day' }} /></span>
    {/each}
  {/if}
</span>

<style>
  .emblem {
    position: relative;
    display: block;
    aspect-ratio: 240 / 104;
    overflow: hidden;
    background: radial-gradient(ellipse at center, var(--felt), #112529);
  }
  svg {
    position: absolute;
    inset: 0;
    margin: auto;
    overflow: visible;
  }
  .card {
    position: absolute;
    top: 50%;
    left: 41%;
    width: 18%;
    margin-top: -16.9%;
    border-radius: 3px;
    box-shadow: 0 2px 8px #0009;
    transform: rotate(calc(var(--turn) * 15deg));
    transform-origin: 50% 240%;
  }
</style>
