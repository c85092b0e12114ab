<script lang="ts">
  import type { Odds } from '@shared/exalted-fate/views';
  import { percent } from '@shared/words';
  import RuleLink from '../../rules/RuleLink.svelte';

  const { odds }: { odds: Odds } = $props();
  const { bars, of } = $derived(odds.chart);
  const least = $derived(bars[0]?.value ?? 0);
  const most = $derived(bars.at(-1)?.value ?? 0);
  const tallest = $derived(Math.max(...bars.map(({ chance }) => chance)));
  /** Of those that are all but certain only the last is named, and of the remote ones none. */
  const whammies = $derived(
    odds.whammies
      .map((chance, index) => ({ count: index + 1, chance }))
      .filter(({ count, chance }) => (chance >= 0.01 || count === 1) && (odds.whammies[count] ?? 0) <= 0.99),
  );
  const gain = (chance: number): string =>
    chance > 1e-15 && chance < 0.01 ? percent(chance) : `+${percent(chance)}`;
</script>

<div class="readout" role="group" aria-label="Odds">
  <figure class="laptop-only">
    <svg
      viewBox="0 0 {most - least + 1} 1"
      preserveAspectRatio="none"
      role="img"
      aria-label="The chance of each {of} from {least} to {most}"
    >
      {#each bars as { value, chance, success, whammies } (value)}
        <rect
          class={{ success, whammy: whammies > 0 }}
          x={value - least + 0.08}
          y={1 - chance / tallest}
          width="0.84"
          height={chance / tallest}
        >
          <title>A {of} of {value}: {percent(chance, 1)}</title>
        </rect>
      {/each}
    </svg>
    <figcaption aria-hidden="true"><span>{least}</span><span>{of}</span><span>{most}</span></figcaption>
  </figure>
  <div class="figures">
    <p>
      <b>{percent(odds.success)}</b>
      <RuleLink rule="Odds">{of === 'total' ? 'to succeed' : 'to win'}</RuleLink>
      {#if odds.tie > 0}<span class="hint">· tie {percent(odds.tie)}</span>{/if}
    </p>
    <p class="hint small" title="The chance of at least that many Whammies">
      <RuleLink rule="Targets and Whammies">Whammies</RuleLink>
      {#each whammies as { count, chance } (count)}<span class="each">
          <i>×{count}</i>
          {percent(chance)}
        </span><wbr />{/each}
    </p>
    <p class="hint small laptop-only" title="What one more die would add to the chance of success">
      One more
      <span class="each"><i>Scarlet</i> {gain(odds.oneMore.scarlet)}</span>
      <span class="each"><i>bonus</i> {gain(odds.oneMore.bonus)}</span>
    </p>
  </div>
</div>

<style>
  .readout {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem;
  }
  figure {
    flex: 1 1 5rem;
    max-width: 11rem;
  }
  svg {
    display: block;
    width: 100%;
    height: 2.6rem;
    border-bottom: 1px solid var(--edge);
  }
  rect {
    fill: var(--edge);
  }
  .success {
    fill: var(--good);
  }
  .whammy {
    fill: var(--accent);
  }
  figcaption {
    display: flex;
    justify-content: space-between;
    color: var(--quiet);
    font-size: 0.66rem;
  }
  .figures {
    flex: 3 1 16rem;
    line-height: 1.3;
  }
  b {
    color: var(--accent);
    font-size: 1.1rem;
  }
  .small {
    font-size: 0.74rem;
  }
  .each {
    margin-right: 0.35rem;
    color: var(--text);
    white-space: nowrap;
  }
  i {
    color: var(--quiet);
    font-style: normal;
  }
  /* The figures say what the chart does, and leave room for the form above them. */
  @container pages (height < 24rem) {
    figure {
      display: none;
    }
  }
</style>
