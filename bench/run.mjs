// Runs every bench/*.bench.* in a process of its own, or those whose names contain an argument.
// A benchmark prints its figures, and sets a non-zero exit code or throws when it misses its budget.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { inProject } from '../scripts/project.mjs';
import { ensureBuilt } from '../scripts/build/bundle.mjs';
import { prepareElectron } from '../scripts/electron/prepare.mjs';
import { ensureDependencies } from '../scripts/system/dependencies.mjs';
import { run } from '../scripts/system/processes.mjs';
import { runScript, say, SetupError } from '../scripts/system/report.mjs';
import { findBrowser } from '../scripts/system/search-path.mjs';
import { ensureReleased, OUR_CACHE } from './released.mjs';
import { resultsTable } from './results-table.mjs';

await runScript(async () => {
  const wanted = process.argv.slice(2);
  const files = readdirSync(inProject('bench')).filter(
    (file) => file.includes('.bench.') && (wanted.length === 0 || wanted.some((word) => file.includes(word))),
  );
  if (files.length === 0) throw new SetupError(`There is no benchmark called ${wanted.join(' or ')}.`);
  await ensureDependencies();
  const { executable, env } = await prepareElectron();
  await ensureBuilt();
  await ensureReleased();
  rmSync(OUR_CACHE, { recursive: true, force: true });

  const rowsFile = inProject('.cache', 'bench-rows.jsonl');
  writeFileSync(rowsFile, '');
  const missed = [];
  for (const file of files) {
    say(`${file}…`);
    const args = [inProject('bench', 'load.mjs'), inProject('bench', file)];
    const status = await run(process.execPath, args, {
      env: {
        ...env,
        WHEELHOUSE_ELECTRON: executable,
        WHEELHOUSE_CHROMIUM: findBrowser(),
        WHEELHOUSE_BENCH_ROWS: rowsFile,
      },
    });
    if (status !== 0) missed.push(file);
  }
  const rows = readFileSync(rowsFile, 'utf8').split('\n').filter(Boolean);
  if (rows.length > 0) console.log(`\n${resultsTable(rows.map((row) => JSON.parse(row)))}\n`);
  say(missed.length > 0 ? `Missed: ${missed.join(', ')}.` : 'Every budget was met.');
  return missed.length > 0 ? 1 : 0;
});
