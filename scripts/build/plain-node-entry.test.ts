import { build } from 'vite';
import { expect, test } from 'vitest';
import { tempTree } from '../temp-tree.testkit';
import { plainNodeEntry } from './plain-node-entry.mjs';

function bundleWith(shared: string) {
  const root = tempTree({
    'app.js': "import 'electron'; import './shared.js';",
    'cli.js': "import './shared.js';",
    'shared.js': shared,
  });
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [plainNodeEntry('cli.js')],
    build: {
      write: false,
      ssr: true,
      rolldownOptions: {
        input: ['app.js', 'cli.js'],
        external: ['electron'],
        output: { entryFileNames: '[name].js' },
      },
    },
  });
}

test('the app alone may import Electron', async () => {
  await expect(bundleWith('console.log(1);')).resolves.toHaveProperty('output');
});

test('a shared chunk may not', async () => {
  await expect(bundleWith("import { app } from 'electron'; console.log(app);")).rejects.toThrow(
    'cli.js must run under plain Node',
  );
});
