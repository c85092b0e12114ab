/** @type {import('knip').KnipConfig} */
export default {
  // What is started by its path. Knip finds the tests and npm's scripts by itself.
  entry: [
    'electron.vite.config.ts',
    '.ci/command-line.mjs',
    'src-main/desktop/{main,preload,display-preload}.ts',
    'src-main/cli/main.ts',
    'src-main/campaign/export-worker.ts',
    'src-main/exports/pdf/worker.ts',
    'src-main/exports/campaigns.testkit.ts',
    'src-main/faults/writer.testkit.ts',
    'src-main/campaign/freeze.testkit.ts',
    'src-main/imports/adventures/starter-art.testkit.ts',
    'src-renderer/{shell,display,phone}/main.ts',
    'bench/{*.bench.ts,load.mjs,speed/*-probe.*,speed/bare-typst.mjs,{table,write}/bare/main.ts}',
    'e2e/{many-rolls.ts,screenshots/*.ts,table/window.mjs,table/page/main.svelte.ts}',
  ],
  ignoreDependencies: [
    // The scripts read its files, and run this program, by path.
    '@cometpisces/tarot-kit-images',
    '^@expo-google-fonts/',
    'svelte-check',
    // The spelling worker reads their files by path.
    'dictionary-en',
    'dictionary-en-gb',
    '^@packages/',
    // sharp looks for it.
    '@img/sharp-wasm32',
    // Electron's own, loaded from its folder.
    '@electron/get',
    '@electron-internal/extract-zip',
  ],
};
