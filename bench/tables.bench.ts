import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { OURS } from './speed/builds';
import { againstBaseline, inTurns } from './speed/results';

const TABLES = 300;
const ROWS = 50;

const folder = join(OURS.cache, 'tables');
const numbers = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
const words = (table: number, row: number): string =>
  `**Omen ${table}.${row}** of the drowned bell, with 2d6 gulls’ cries`;

const note = (table: number): string =>
  [
    `## Table ${table}\n\n| dice: 1d100 | Result |\n| --- | --- |`,
    ...numbers(ROWS - 1).map((row) => `| ${row * 2 + 1}-${row * 2 + 2} | ${words(table, row)} |`),
    `| 99-100 | \`dice: [[#^t${table}]]\` again |\n^t${table}\n`,
  ].join('\n');

const oracle = (table: number): object => ({
  _id: `oracle_rollable:bench/all/t${table}`,
  name: `Table ${table}`,
  dice: '1d100',
  rows: numbers(ROWS).map((row) => ({
    roll: { min: row * 2 + 1, max: row * 2 + 2 },
    text: words(table, row),
    ...(row === 0 && { oracle_rolls: [{ oracle: `oracle_rollable:bench/all/t${(table + 1) % TABLES}` }] }),
  })),
});

mkdirSync(join(folder, 'notes'), { recursive: true });
for (const table of numbers(TABLES)) writeFileSync(join(folder, 'notes', `${table}.md`), note(table));
writeFileSync(join(folder, 'all.md'), numbers(TABLES).map(note).join('\n'));
const oracles = {
  all: {
    name: 'All',
    contents: Object.fromEntries(numbers(TABLES).map((table) => [`t${table}`, oracle(table)])),
  },
};
writeFileSync(join(folder, 'all.json'), JSON.stringify({ datasworn_version: '0.1.0', oracles }, null, 2));

function timed(...args: string[]): { ms: number; stdout: string } {
  const start = performance.now();
  const cli = join(OURS.root, 'scripts', 'wheelhouse.mjs');
  const { stdout, stderr, status } = spawnSync(process.execPath, [cli, ...args], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - start, stdout };
}

const importing = (name: string) => async () => {
  const { ms, stdout } = timed('inspect', join(folder, name), '--json');
  const { length } = (JSON.parse(stdout) as { tables: unknown[] }).tables;
  if (length !== TABLES) throw new Error(`${name} gave ${length} tables.`);
  return { ms };
};

const { start, ...imports } = await inTurns(9, {
  start: async () => ({ ms: timed('--version').ms }),
  'Datasworn JSON': importing('all.json'),
  'one Markdown file': importing('all.md'),
  'a folder of notes': importing('notes'),
});
for (const [kind, { ms }] of Object.entries(imports))
  againstBaseline(`Importing ${TABLES} tables from ${kind}`, ms, ['the command line’s start', start.ms], 3);
