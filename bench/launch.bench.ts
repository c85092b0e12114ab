import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inProject } from '../scripts/project.mjs';
import { appWith, open, SMALL } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const APP = pathToFileURL(inProject('out', 'main', 'index.js')).href;

/** With no debugger attached, which would slow both and so flatter the ratio. */
async function launch(args: string[], env: NodeJS.ProcessEnv): Promise<number> {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const began = performance.now();
  const child = spawn(
    process.env.WHEELHOUSE_ELECTRON ?? '',
    [inProject('bench', 'speed', 'launch-probe.mjs'), ...asRoot, ...args],
    { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'], timeout: 60_000 },
  );
  let took = NaN;
  child.stdout.on('data', (text) => String(text).includes('usable') && (took = performance.now() - began));
  await once(child, 'close');
  if (Number.isNaN(took)) throw new Error('The window never became usable.');
  return took;
}

const atLibrary = await appWith('fortunes-wheel', SMALL);
await atLibrary.electron.close();
const atTable = await appWith('fortunes-wheel', SMALL);
await open(atTable);
await atTable.electron.close();

const ours = (args: string[], parts: string[]) => (): Promise<number> =>
  launch(args.slice(1), { PROBE_APP: APP, PROBE_PARTS: JSON.stringify(parts) });
const launches = {
  empty: (): Promise<number> => launch([`--user-data-dir=${join(atLibrary.home, 'empty')}`], {}),
  library: ours(atLibrary.args, ['[aria-label^="Open "]']),
  table: ours(atTable.args, ['[aria-label="Write or ask"]', 'canvas[data-renderer]', 'article']),
};
await inTurns(2, launches);
const { empty, library, table } = await inTurns(21, launches);
againstBaseline('Launch to the library', library, ['an empty window', empty], 2);
againstBaseline('Launch into the last campaign, of 100 entries', table, ['an empty window', empty], 2);
for (const { home } of [atLibrary, atTable]) rmSync(home, { recursive: true, force: true });
