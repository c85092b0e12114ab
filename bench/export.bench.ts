import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from '../scripts/project.mjs';
import { OURS } from './speed/builds';
import { GAMES, ID, LARGE, libraryOf, MIDDLING } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const out = mkdtempSync(join(tmpdir(), 'wheelhouse-'));

async function run(...args: string[]): Promise<{ took: number }> {
  const began = performance.now();
  execFileSync(process.execPath, [inProject('out', 'main', 'cli.js'), ...args]);
  return { took: performance.now() - began };
}

const exporting = (library: string) => () =>
  run('export', join(library, ID), '--force', '--out', join(out, 'journal.md'));

for (const [game, word] of GAMES) {
  const { start, middling, large } = await inTurns(3, {
    // Starting the program is taken off both, or it would flatter the ratio.
    start: () => run('--version'),
    middling: exporting(await libraryOf(OURS, game, MIDDLING)),
    large: exporting(await libraryOf(OURS, game, LARGE)),
  });
  againstBaseline(
    `Markdown export of 100,000 entries (${word})`,
    large.took - start.took,
    ['of 10,000', middling.took - start.took],
    12,
  );
}
rmSync(out, { recursive: true });
