import { basename, join } from 'node:path';
import { build } from 'vite';
import { inProject, ROOT } from '../project.mjs';

/**
 * One file that plain Node runs as quickly as the app's own build, for tools that drive the engine.
 * @param {string} entry from the project's root
 * @param {string} outDir
 */
export async function bundleForNode(entry, outDir) {
  const name = `${basename(entry, '.ts')}.mjs`;
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': inProject('src-shared'), '@resources': inProject('resources') } },
    ssr: { noExternal: true },
    build: {
      ssr: inProject(entry),
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: name, codeSplitting: false } },
    },
  });
  return join(outDir, name);
}
