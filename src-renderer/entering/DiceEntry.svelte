<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { DIE_COLOURS, DIE_NAMES } from '@shared/dice';
  import { MOST_EXPLOSIONS, type DieWanted, type NextDice } from '@shared/entering';

  interface Box {
    die: DieWanted;
    index: number;
    key: string;
  }

  interface Props {
    dice: DieWanted[];
    /** The other side's dice. If they are left empty, they are asked for afterwards. */
    next?: NextDice;
    answer: (handfuls: number[][][]) => void;
    ways: Snippet;
  }

  const { dice: first, next, answer, ways }: Props = $props();
  const dice = $derived([...first, ...(next?.dice ?? [])]);
  /** By `die:depth`, where a depth above 0 is an explosion. */
  const typed: Record<string, string> = $state({});
  let refused = $state('');
  let form: HTMLFormElement | undefined = $state();

  /** As on a real table: every die first, then those that explode, and so on. */
  const handfuls = $derived.by(() => {
    const boxed = dice.map((die, index) => ({ die, index, key: `${index}:0` }));
    return [boxed.slice(0, first.length), boxed.slice(first.length)].map(roundsOf);
  });

  function roundsOf(handful: Box[]): Box[][] {
    const all = [handful];
    for (let depth = 1; depth <= MOST_EXPLOSIONS; depth++) {
      const again = (all.at(-1) ?? []).filter(
        ({ die, key }) => die.explodes && Number(typed[key]) === die.sides,
      );
      if (again.length === 0) break;
      all.push(again.map(({ die, index }) => ({ die, index, key: `${index}:${depth}` })));
    }
    return all;
  }

  const nameOf = ({ colour, sides }: DieWanted): string => (colour ? DIE_NAMES[colour] : `d${sides}`);
  const groupsOf = (round: Box[]): [string, Box[]][] =>
    round
      .map(({ die }) => nameOf(die))
      .filter((name, at, names) => names.indexOf(name) === at)
      .map((name) => [name, round.filter(({ die }) => nameOf(die) === name)]);
  const boxes = (): HTMLInputElement[] => [...(form?.querySelectorAll('input') ?? [])];

  /** At once, because the next digit may already be on its way. */
  function step(from: HTMLInputElement, by: number): void {
    flushSync();
    const next = boxes()[boxes().indexOf(from) + by];
    if (next) next.select();
    else if (by > 0) form?.querySelector<HTMLElement>('.primary')?.focus();
  }

  function take(box: HTMLInputElement, key: string, { sides }: DieWanted): void {
    const text = box.value.trim();
    // A d10 shows its ten as 0, and percentile dice their hundred as 00.
    const face = (text === '0' && sides === 10) || (text === '00' && sides === 100) ? sides : Number(text);
    const unfinished = text === '' || (text === '0' && sides > 10);
    const possible = /^\d+$/.test(text) && face >= 1 && face <= sides;
    refused = possible || unfinished ? '' : `A d${sides} has no ${text}. Type a number from 1 to ${sides}.`;
    if (!refused) typed[key] = possible ? String(face) : text;
    box.value = typed[key] ?? '';
    if (refused) box.select();
    else if (possible && (face * 10 > sides || text.length >= String(sides).length || /^0./.test(text)))
      step(box, 1);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const box = event.currentTarget;
    const onward = event.key === 'ArrowRight' || ([' ', ','].includes(event.key) && box.value !== '');
    const back = event.key === 'ArrowLeft' || (event.key === 'Backspace' && box.value === '');
    if (onward || back || [' ', ','].includes(event.key)) event.preventDefault();
    if (onward || back) step(box, onward ? 1 : -1);
  }

  function onsubmit(): void {
    const given = handfuls.filter(([thrown = []], at) => at === 0 || thrown.some(({ key }) => typed[key]));
    const empty = given.flat(2).findIndex(({ key }) => !Number(typed[key]));
    if (empty >= 0) return boxes()[empty]?.select();
    answer(
      given.map((rounds) =>
        (rounds[0] ?? []).map((die) =>
          rounds.flat().flatMap(({ index, key }) => (index === die.index ? Number(typed[key]) : [])),
        ),
      ),
    );
  }

  $effect(() => boxes()[0]?.focus());
</script>

<form class="stack" bind:this={form} {onsubmit}>
  {#each handfuls.slice(0, next ? 2 : 1) as rounds, side (side)}
    {const whose = $derived(side > 0 ? next?.purpose : '')}
    {#if whose}<p class="prose whose" dir="auto">{whose}</p>{/if}
    {#each rounds as round, depth (depth)}
      <div class="row round">
        {#each groupsOf(round) as [name, group] (name)}
          <div class="labelled">
            <span>{group.length} {name}{depth > 0 ? ' again, for the 6' : ''}</span>
            <div class="row">
              {#each group as { die, key }, at (key)}
                <input
                  class={['die', { wide: die.sides > 99 }]}
                  style:background={die.colour ? DIE_COLOURS[die.colour] : '#2f3550'}
                  inputmode="numeric"
                  autocomplete="off"
                  aria-label="{whose && `${whose}: `}{name} die {at + 1}{' again'.repeat(Math.min(depth, 3))}"
                  value={typed[key] ?? ''}
                  onfocus={({ currentTarget }) => currentTarget.select()}
                  oninput={({ currentTarget }) => take(currentTarget, key, die)}
                  {onkeydown}
                />
              {/each}
            </div>
          </div>
        {/each}
      </div>
    {/each}
  {/each}
  {#if refused}
    <p class="problem" role="alert">{refused}</p>
  {:else}
    <p class="hint">Type each face, one after another<span class="laptop-only">, and press Enter</span>.</p>
  {/if}
  <div class="row end form-foot">
    {@render ways()}
    <button class="button primary" onkeydown={({ key }) => key === 'Backspace' && boxes().at(-1)?.select()}>
      Done<kbd aria-hidden="true">Enter</kbd>
    </button>
  </div>
</form>

<style>
  .whose {
    font-size: 1.25rem;
  }
  .round {
    gap: 0.6rem 1.4rem;
  }
  .die {
    width: 2.9rem;
    height: 2.9rem;
    padding: 0;
    border: 1px solid #ffffff59;
    border-radius: 0.55rem;
    color: #fff;
    font: 700 1.5rem var(--control-font);
    text-align: center;
    caret-color: #fff;
  }
  .wide {
    width: 4.4rem;
  }
</style>
