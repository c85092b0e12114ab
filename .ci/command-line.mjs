// Plays, checks and exports a campaign of each game through the `wheelhouse` command, as built.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from '../scripts/project.mjs';

const cwd = mkdtempSync(join(tmpdir(), 'wheelhouse é '));
/** @param {string[]} args */
const wheelhouse = (...args) =>
  execFileSync(process.execPath, [inProject('scripts', 'wheelhouse.mjs'), ...args], {
    cwd,
    encoding: 'utf8',
  });
/** @param {string} file */
const read = (file) => readFileSync(join(cwd, file), 'utf8');

for (const game of ['fortunes-wheel', 'exalted-fate']) {
  wheelhouse('sample', game, game);
  assert.equal(JSON.parse(wheelhouse('check', game, '--json')).ok, true);
  const { name } = JSON.parse(read(join(game, 'campaign.jsonl')).split('\n', 1).join());
  for (const format of ['md', 'html', 'docx', 'epub', 'pdf'])
    wheelhouse('export', game, '--out', `${game}.${format}`);
  for (const format of ['md', 'html']) assert.ok(read(`${game}.${format}`).includes(name), format);
  assert.match(read(`${game}.docx`), /^PK[^]*word\/document\.xml/);
  assert.match(read(`${game}.epub`), /^PK[^]*application\/epub\+zip/);
  assert.match(read(`${game}.pdf`), /^%PDF[^]*EBGaramond/);
  wheelhouse('export', game, '--detail', 'book', '--out', `${game} book.pdf`);
  assert.match(read(`${game} book.pdf`), /DCTDecode/);
  // The second export replaces the first, which Windows refuses while anything has a file open.
  wheelhouse('export', game, '--out', `${game}.md`, '--force');
  wheelhouse('export', game, '--format', 'vault', '--out', `${game} vault`);
  assert.ok(readdirSync(join(cwd, `${game} vault`)).some((file) => file.endsWith('.md')));
  console.log(`Played, checked and exported ${name} on ${process.platform}.`);
}
assert.match(wheelhouse('odds', '--scarlet', '3', '--target', '10'), /^Success +62\.50%/);
rmSync(cwd, { recursive: true });
