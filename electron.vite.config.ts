import { realpathSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { build, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { ADDONS } from './scripts/build/addons.mjs';
import { ensureArt } from './scripts/build/art.mjs';
import { BUNDLED, BUNDLED_FOR_PHONES } from './scripts/build/notices.mjs';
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

const pages = (): UserConfig => ({
  resolve,
  root: inProject('src-renderer'),
  base: './',
  // So that the spelling worker loads only the dictionary in use.
  worker: { format: 'es' },
  cacheDir: inProject('.cache', 'vite'),
  plugins: [svelte({ configFile: inProject('svelte.config.js') })],
  build: {
    outDir: inProject('out', 'renderer'),
    target: CHROME_TARGET,
    // Less to read at every launch.
    minify: true,
    reportCompressedSize: false,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // The bundle is read from disk, so a warning about download size does not apply.
    chunkSizeWarningLimit: Infinity,
  },
});

/** Built apart, because what the two share would cut the window's code into dozens of files, which slows a launch. */
const phonePage: Plugin = {
  name: 'phone-page',
  async writeBundle() {
    await build(
      mergeConfig(pages(), {
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        build: {
          emptyOutDir: false,
          modulePreload: { polyfill: false },
          license: { fileName: BUNDLED_FOR_PHONES },
          rolldownOptions: { input: inProject('src-renderer/phone.html') },
        },
      }),
    );
  },
};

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
        output: {
          format: 'es',
          // Beside the entries, so that `import.meta.dirname` is out/main in every module.
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // Each group takes what it imports. Left alone, the engine is cut into sixty files, which slows a launch.
          codeSplitting: {
            groups: [
              { name: 'start', test: /(outcome|error-log|src-shared[\\/]archive)\.ts$/, priority: 1 },
              { name: 'engine', test: /campaign[\\/]requests[\\/]handlers\.ts$/ },
            ],
          },
        },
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
  renderer: mergeConfig(pages(), {
    publicDir: await ensureArt(),
    plugins: [phonePage],
    // node_modules may be a link to a folder outside the project.
    server: { fs: { allow: [ROOT, realpathSync(inProject('node_modules'))] } },
    build: {
      license: { fileName: BUNDLED },
      rolldownOptions: {
        input: {
          index: inProject('src-renderer/index.html'),
          display: inProject('src-renderer/display.html'),
        },
        output: { codeSplitting: { groups: [{ name: 'head-start', test: /head-start\.ts$/ }] } },
      },
    },
  }),
});
