import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { copyFolder } from '../scripts/copy-folder.mjs';

const ROOT = join(import.meta.dirname, '..');
const WHEELHOUSE = join(ROOT, 'scripts/wheelhouse.mjs');
const COMMANDS = ['card', 'odds', 'sample', 'inspect', 'roll', 'check', 'export'];
let home: string;

/** An underscore stands for a space inside a word. */
function wheelhouse(line: string) {
  const args = line.split(' ').map((word) => word.replaceAll('_', ' '));
  const { status, stdout, stderr } = spawnSync(process.execPath, [WHEELHOUSE, ...args], {
    cwd: home,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

function answer(line: string) {
  const { stdout, ...rest } = wheelhouse(line);
  expect(rest).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test.beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
  answer('sample exalted-fate knives');
  writeFileSync(join(home, 'weather.csv'), '1-3,Fog\n4-6,Rain\n');
  writeFileSync(join(home, 'empty.csv'), '');
  writeFileSync(join(home, 'broken.wheelhouse'), 'Not an archive at all.');
});

test.afterAll(() => rmSync(home, { recursive: true, force: true }));

test('--version and --help answer on standard output, and the manual has every option', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(answer('--version')).toBe(`${version}\n`);
  expect(answer('--help').match(/(?<=^ {2})[a-z]+/gm)).toEqual([...COMMANDS, 'help']);
  const manual = readFileSync(join(ROOT, 'docs/command-line.md'), 'utf8');
  for (const command of COMMANDS) {
    const help = answer(`${command} --help`);
    expect(help).toContain(`Usage: wheelhouse ${command} `);
    expect(help.match(/--[a-z]+/g)!.filter((option) => !manual.includes(option))).toEqual([]);
  }
});

const ANSWERS: [string, RegExp, object][] = [
  [
    'card 8 of Swords (Night)',
    /^8 of Swords, Night \(Air, value 8\)\n/,
    { card: 'swords-8', orientation: 'night', value: 8 },
  ],
  ['odds --scarlet 3 --target 10', /^Success +62\.50%\n/, { success: expect.closeTo(0.625, 9) }],
  ['check knives', /^A Season of Knives .* is whole\./, { ok: true, game: 'exalted-fate', problem: null }],
  [
    'inspect weather.csv',
    /: 2 rows, on d6\n1–3 {2}Fog\n/,
    { kind: 'table', rows: [{ text: 'Fog' }, { text: 'Rain' }] },
  ],
  ['export knives --force --out a_book.html', /^Wrote a book\.html\n$/, { format: 'html' }],
];

for (const [line, words, value] of ANSWERS) {
  test(`${line} answers in words, or as one JSON value`, () => {
    expect(answer(line)).toMatch(words);
    expect(JSON.parse(answer(`${line} --json`))).toMatchObject(value);
  });
}

test('sample writes a campaign that check passes', () => {
  const { game, path } = JSON.parse(answer('sample fortunes-wheel new/my_sample --json'));
  expect(game).toBe('fortunes-wheel');
  expect(existsSync(join(path, 'campaign.jsonl'))).toBe(true);
  expect(answer('check new/my_sample/campaign.jsonl')).toContain('(Fortunes Wheel) is whole');
});

const REFUSALS = {
  'exprot knives': /unknown command 'exprot'[^]*export/,
  card: /missing required argument/,
  'card nonsense': /nonsense/,
  'card fool --jsno': /unknown option '--jsno'/,
  'odds --scarlet 3': /--target/,
  'odds --scarlet 0 --target 9': /whole number from 1 to 60/,
  'sample chess somewhere': /fortunes-wheel, exalted-fate/,
  'sample exalted-fate knives': /already has something in it/,
  'sample exalted-fate weather.csv': /weather\.csv/,
  'check nowhere': /no campaign at/,
  'check broken.wheelhouse': /archive/,
  'check .': /campaign/,
  'export knives': /--out/,
  'export knives --out a.md --format rtf': /Allowed choices are md, pdf/,
  'export knives --out nowhere/a.md': /nowhere/,
  'inspect nowhere.csv': /nowhere\.csv/,
  'inspect knives': /No table was found in that folder/,
  'inspect empty.csv': /empty|no rows|nothing/,
};

for (const [line, reason] of Object.entries(REFUSALS)) {
  test(`${line} fails with a reason on standard error, and prints nothing else`, () => {
    const { stderr, ...rest } = wheelhouse(`${line} --json`);
    expect(rest).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(reason);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
}

test('check fails on a damaged campaign, still prints its JSON, and changes nothing', () => {
  copyFolder(join(home, 'knives'), join(home, 'damaged'));
  const log = join(home, 'damaged', 'campaign.jsonl');
  const damaged = readFileSync(log, 'utf8').split('\n').with(5, 'coffee').join('\n');
  writeFileSync(log, damaged);
  const { status, stdout, stderr } = wheelhouse('check damaged --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ ok: false, problem: stderr.trim() });
  expect(readFileSync(log, 'utf8')).toBe(damaged);
});

test('a reader that leaves early, as head does, is no error', async () => {
  const child = spawn(process.execPath, [WHEELHOUSE, '--help']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect({ status, stderr: stderr.join('') }).toEqual({ status: 0, stderr: '' });
});
