import { appendFileSync } from 'node:fs';

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The median of each measure. They take turns, so that whatever else the machine is doing falls on all alike. */
export async function inTurns<Name extends string>(
  rounds: number,
  measures: Record<Name, () => Promise<number | number[]> | number>,
): Promise<Record<Name, number>> {
  const names = Object.keys(measures) as Name[];
  const samples = new Map<Name, number[]>(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed())
      samples.get(name)?.push(...[await measures[name]()].flat());
  }
  const medians = names.map((name) => [name, median(samples.get(name) ?? [])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

type Unit = 'ms' | 'MB';

function written(value: number, unit: Unit): string {
  const digits = value < 10 ? 2 : value < 100 ? 1 : 0;
  return `${value.toLocaleString('en-GB', { minimumFractionDigits: digits, maximumFractionDigits: digits })} ${unit}`;
}

/** `run.mjs` gathers the rows of every part into one table. */
function row(cells: string[], met: boolean): void {
  const all = [...cells, met ? 'met' : '**missed**'];
  console.error(`  ${all.filter(Boolean).join(' · ')}`);
  appendFileSync(process.env.WHEELHOUSE_BENCH_ROWS ?? '', `${JSON.stringify(all)}\n`);
  if (!met) process.exitCode = 1;
}

export function againstBaseline(
  measure: string,
  ours: number,
  [baseline, theirs]: [name: string, value: number],
  most: number,
  unit: Unit = 'ms',
): void {
  const cells = [
    written(ours, unit),
    `${baseline}: ${written(theirs, unit)}`,
    `${(ours / theirs).toFixed(2)}×`,
  ];
  row([measure, ...cells, `${most}×`], ours <= most * theirs);
}

export function againstLimit(measure: string, ours: number, most: number, unit: Unit = 'ms'): void {
  row([measure, written(ours, unit), '', '', `${most} ${unit}`], ours <= most);
}
