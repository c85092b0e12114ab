import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from '../scripts/project.mjs';
import { campaignOf, GAMES, LARGE, MIDDLING } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const out = mkdtempSync(join(tmpdir(), 'wheelhouse-'));

function run(...args: string[]): number {
  const began = performance.now();
  execFileSync(process.execPath, [inProject('out', 'main', 'cli.js'), ...args]);
  return performance.now() - began;
}

const exporting = (campaign: string) => (): number =>
  run('export', campaign, '--force', '--out', join(out, 'journal.md'));

for (const [game, word] of GAMES) {
  const { start, middling, large } = await inTurns(3, {
    // Starting the program is taken off both, or it would flatter the ratio.
    start: () => run('--version'),
    middling: exporting(await campaignOf(game, MIDDLING)),
    large: exporting(await campaignOf(game, LARGE)),
  });
  againstBaseline(
    `Markdown export of 100,000 entries (${word})`,
    large - start,
    ['of 10,000', middling - start],
    12,
  );
}
rmSync(out, { recursive: true });
