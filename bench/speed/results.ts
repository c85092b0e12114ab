import { appendFileSync } from 'node:fs';

type Sample = number | number[];

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/**
 * The median of each figure that each side gives. They take turns, so that whatever else the machine is doing falls
 * on all alike. `WHEELHOUSE_BENCH_ROUNDS` overrides the number of rounds.
 */
export async function inTurns<Side extends string, Figure extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<Record<Figure, Sample>>>,
): Promise<Record<Side, Record<Figure, number>>> {
  const names = Object.keys(sides) as Side[];
  const samples: Record<string, Record<string, number[]>> = {};
  for (let round = 0; round < Number(process.env.WHEELHOUSE_BENCH_ROUNDS ?? rounds); round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      for (const [figure, sample] of Object.entries<Sample>(await sides[name]()))
        ((samples[name] ??= {})[figure] ??= []).push(...[sample].flat());
    }
  }
  return mapValues(samples, (figures) => mapValues(figures, median)) as Record<Side, Record<Figure, number>>;
}

function mapValues<From, To>(record: Record<string, From>, to: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value)]));
}

function written(value: number, unit: string): string {
  return `${value.toLocaleString('en-GB', { maximumSignificantDigits: 3 })} ${unit}`;
}

/** `run.mjs` gathers the rows of every part into one table. */
export function row(cells: string[], met: boolean): void {
  const all = [...cells, met ? 'met' : '**missed**'];
  console.error(`  ${all.filter(Boolean).join(' · ')}`);
  appendFileSync(process.env.WHEELHOUSE_BENCH_ROWS ?? '', `${JSON.stringify(all)}\n`);
  if (!met) process.exitCode = 1;
}

/** The budget is the most that the ratio may be, or for a rate the least. */
export function againstBaseline(
  measure: string,
  ours: number,
  [baseline, theirs]: [name: string, value: number],
  budget: number,
  unit: 'ms' | 'MB' | 'frames/s' = 'ms',
): void {
  const [ratio, isRate] = [ours / theirs, unit === 'frames/s'];
  const figures = [written(ours, unit), `${baseline}: ${written(theirs, unit)}`, `${ratio.toFixed(2)}×`];
  row(
    [measure, ...figures, isRate ? `${budget}× or more` : `${budget}×`],
    isRate ? ratio >= budget : ratio <= budget,
  );
}
