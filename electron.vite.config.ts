import { realpathSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { ADDONS } from './scripts/build/addons.mjs';
import { ensureArt } from './scripts/build/art.mjs';
import { BUNDLED } from './scripts/build/notices.mjs';
import { plainNodeEntry } from './scripts/build/plain-node-entry.mjs';
import { inProject, ROOT } from './scripts/project.mjs';

// The dictionaries' packages export only a loader for Node, so their files are reached by path.
const resolve = {
  alias: {
    '@shared': inProject('src-shared'),
    '@resources': inProject('resources'),
    '@packages': inProject('node_modules'),
  },
};

// The command line runs under the oldest Node that the project supports.
const NODE_TARGET = 'node20.19';
// Electron 41, the oldest runtime that the set-up installs.
const CHROME_TARGET = 'chrome146';

export default defineConfig({
  main: {
    // As a module, the workbook reader's unzipper declares `require`, which electron-vite then declares again.
    resolve: { alias: { ...resolve.alias, fflate: inProject('node_modules', 'fflate', 'lib', 'node.cjs') } },
    plugins: [plainNodeEntry('cli.js'), plainNodeEntry('export-worker.js'), plainNodeEntry('pdf-worker.js')],
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      license: { fileName: BUNDLED },
      rolldownOptions: {
        external: ADDONS,
        input: {
          index: inProject('src-main/desktop/main.ts'),
          cli: inProject('src-main/cli/main.ts'),
          'export-worker': inProject('src-main/campaign/export-worker.ts'),
          'pdf-worker': inProject('src-main/exports/pdf/worker.ts'),
        },
        // Beside the entries, so that `import.meta.dirname` is out/main in every module.
        output: { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve,
    build: {
      target: NODE_TARGET,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: inProject('src-main/desktop/preload.ts'),
          display: inProject('src-main/desktop/display-preload.ts'),
        },
        // A sandboxed preload can be neither a module nor more than one file, so these two share no code.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    resolve,
    root: inProject('src-renderer'),
    base: './',
    // So that the spelling worker loads only the dictionary in use.
    worker: { format: 'es' },
    publicDir: await ensureArt(),
    cacheDir: inProject('.cache', 'vite'),
    plugins: [svelte({ configFile: inProject('svelte.config.js') })],
    // node_modules may be a link to a folder outside the project.
    server: { fs: { allow: [ROOT, realpathSync(inProject('node_modules'))] } },
    build: {
      target: CHROME_TARGET,
      // Less to read at every launch.
      minify: true,
      license: { fileName: BUNDLED },
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      // The bundle is read from disk, so a warning about download size does not apply.
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: {
          index: inProject('src-renderer/index.html'),
          display: inProject('src-renderer/display.html'),
          phone: inProject('src-renderer/phone.html'),
        },
        output: {
          codeSplitting: {
            groups: [
              // Apart, because a phone needs the database and has no preload for the head start to call.
              { name: 'database', test: /local[\\/]database\.ts$/, priority: 1 },
              { name: 'head-start', test: /head-start\.ts$/ },
            ],
          },
        },
      },
    },
  },
});
