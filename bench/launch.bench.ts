import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inProject } from '../scripts/project.mjs';
import { OURS, RELEASED, type Build } from './speed/builds';
import { appWith, open, SMALL } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const AT_LIBRARY = ['[aria-label^="Open "]'];
const AT_TABLE = ['[aria-label="Write or ask"]', 'canvas[data-renderer]', 'article'];

/** With no debugger attached, which would slow both and so flatter the ratio. */
async function launch(args: string[], env: NodeJS.ProcessEnv): Promise<{ took: number }> {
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
  return { took };
}

const homes: string[] = [];

async function launcher(build: Build, parts: string[]): Promise<() => Promise<{ took: number }>> {
  const app = await appWith(build, 'fortunes-wheel', SMALL);
  if (parts === AT_TABLE) await open(app);
  await app.electron.close();
  homes.push(app.home);
  const main = pathToFileURL(join(build.root, 'out', 'main', 'index.js')).href;
  return () => launch(app.args.slice(1), { PROBE_APP: main, PROBE_PARTS: JSON.stringify(parts) });
}

const launches = {
  library: await launcher(OURS, AT_LIBRARY),
  releasedLibrary: await launcher(RELEASED, AT_LIBRARY),
  table: await launcher(OURS, AT_TABLE),
  releasedTable: await launcher(RELEASED, AT_TABLE),
  empty: () => launch([`--user-data-dir=${join(homes[0] ?? '', 'empty')}`], {}),
};
// Chromium fills its code cache over the first few launches.
await inTurns(2, launches);
const { library, releasedLibrary, table, releasedTable, empty } = await inTurns(11, launches);
againstBaseline('Launch to the library', library.took, ['an empty window', empty.took], 2);
againstBaseline('Launch to the library', library.took, ['released', releasedLibrary.took], 1.15);
againstBaseline('Launch into the last campaign', table.took, ['released', releasedTable.took], 1.15);
for (const home of homes) rmSync(home, { recursive: true, force: true });
