<script lang="ts">
  import type { Verdict } from '@shared/table';
  import { counted } from '@shared/words';
  import { MOST_SEALS, type VerdictNote } from '../layout/words';
  import { placed } from './placing';

  interface Props {
    verdict: Verdict;
    note: VerdictNote;
    whammies: number;
    waiting: boolean;
  }

  const { verdict, note, whammies, waiting }: Props = $props();

  // Seals fall after a throw, and are simply there on first sight.
  let thrown = $state(false);
  $effect(() => {
    if (waiting) thrown = true;
  });
</script>

<div class={['words', { waiting }]} style={placed(note)}>
  <div class="head">
    <p
      class={['clamped text', verdict.tone, { large: note.large }]}
      style:--lines={note.textLines}
      title={verdict.text}
    >
      {verdict.text}
    </p>
    {#if whammies > 0}
      <span class="seals" role="img" aria-label={counted(whammies, 'Whammy', 'Whammies')}>
        {#each { length: whammies > MOST_SEALS ? 1 : whammies }, order (order)}
          <svg class={[{ falling: thrown && !waiting }]} style:--order={order} viewBox="-12 -12 24 24">
            <circle r="11.5" /><circle class="ring" r="9.3" />
            <path
              d="M0-8 1.4-3.3 5.7-5.7 3.3-1.4 8 0 3.3 1.4 5.7 5.7 1.4 3.3 0 8-1.4 3.3-5.7 5.7-3.3 1.4-8 0-3.3-1.4-5.7-5.7-1.4-3.3Z"
            />
          </svg>
        {/each}
        {#if whammies > MOST_SEALS}×{whammies}{/if}
      </span>
    {/if}
  </div>
  {#if verdict.detail}
    <p class="clamped detail" style:--lines={note.lines} title={verdict.detail}>{verdict.detail}</p>
  {/if}
</div>

<style>
  .head,
  .seals {
    display: flex;
    gap: 0.25em;
    align-items: center;
    max-width: 100%;
  }

  .text {
    font: 600 1.1em / 1.27 var(--title-font);
    color: var(--gold);
    text-wrap: balance;
  }

  .large {
    font-size: 1.7em;
    line-height: 1.23;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .detail {
    font: 1.1em / 1.22 var(--prose-font);
    text-wrap: balance;
  }

  .seals {
    flex: none;
    margin-left: 0.3em;
    font-weight: 600;
    color: var(--gold);
  }

  svg {
    width: 1.6em;
    height: 1.6em;
    fill: var(--gold);
  }

  .ring {
    stroke: #6b4f12;
    stroke-width: 0.7;
  }

  path {
    fill: #4a3408;
  }

  .falling {
    animation: fall var(--whammy) calc(var(--order) * var(--whammy)) cubic-bezier(0.6, 0, 1, 0.6) backwards;
  }

  @keyframes fall {
    from {
      opacity: 0;
      scale: 4.5;
      rotate: -40deg;
    }
  }
</style>
