<script lang="ts">
  import type { DisplayView } from '@shared/display';
  import { inSentence } from '@shared/seats';

  const LONG = 50;

  const { turn, next }: Pick<DisplayView, 'turn' | 'next'> = $props();
  const { who, doing } = $derived(turn ?? { who: null, doing: '' });
  /** A seat that goes by its character's name is not named twice. */
  const named = $derived(who !== null && (doing.startsWith(`${who} `) || doing.startsWith(`${who}:`)));
  const lead = $derived(named ? who : who && `Over to ${inSentence(who)}`);
  const rest = $derived(named ? doing.slice(who?.length) : lead && doing ? ` · ${doing}` : doing);
</script>

<footer class={{ idle: !turn, long: doing.length > LONG }}>
  <p role="status" dir="auto">
    <b>{lead}</b>{rest}{#if next && doing.length <= LONG}<span>&nbsp;· {next} is next</span>{/if}
  </p>
</footer>

<style>
  footer {
    display: grid;
    place-items: center;
    min-height: 3.9rem;
    padding: 0.2rem 1.3rem;
    font: 1.9rem/1.1 var(--prose-font);
    text-align: center;
  }
  .idle {
    min-height: 0;
    padding: 0;
  }
  .long {
    font-size: 1.7rem;
  }
  b {
    color: var(--accent);
  }
  span {
    color: var(--quiet);
  }
</style>
