import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { inProject, ROOT } from '../project.mjs';
import { ADDONS } from './addons.mjs';

/**
 * One file that plain Node runs as quickly as the app's own build, for tools that drive the engine.
 * @param {string} entry from the project's root
 * @param {string} outDir
 */
export async function bundleForNode(entry, outDir) {
  const name = `${basename(entry, '.ts')}.mjs`;
  // The bundle may lie outside the project, where no node_modules is above it.
  const { resolve } = createRequire(import.meta.url);
  const paths = Object.fromEntries(ADDONS.map((addon) => [addon, pathToFileURL(resolve(addon)).href]));
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': inProject('src-shared'), '@resources': inProject('resources') } },
    ssr: { noExternal: true, external: ADDONS },
    build: {
      ssr: inProject(entry),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: name, codeSplitting: false, paths } },
    },
  });
  return join(outDir, name);
}
