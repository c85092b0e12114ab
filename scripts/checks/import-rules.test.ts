import { closeSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import config from '../../.dependency-cruiser.cjs';
import { inProject } from '../project.mjs';
import { tempTree } from '../temp-tree.testkit';
import { checkImports } from './import-rules.mjs';

const TARGETS = [
  'src-main/saves/log.ts',
  'src-main/engine/fortunes-wheel/rules.ts',
  'src-renderer/view.ts',
  'src-renderer/campaign/context.ts',
  'src-renderer/deck/art.svelte.ts',
  'src-renderer/shell/App.svelte',
  'src-shared/cards.ts',
  'src-shared/exalted-fate/views.ts',
  'src-shared/fortunes-wheel/views.ts',
  'resources/meanings.ts',
  'docs/rules/page.md',
];

/** A file, what it imports, and the rule that this breaks, if any. */
const CASES: [string, string, string?][] = [
  ['src-renderer/A.svelte', '../src-main/saves/log', 'renderer-not-to-main'],
  ['src-main/exports/sharp.ts', 'sharp', 'one-sharp'],
  ['src-main/imaging/sharp.ts', 'sharp'],
  ['src-main/a.ts', '../src-renderer/view', 'main-not-to-renderer'],
  ['src-shared/a.ts', '../src-main/saves/log', 'shared-stands-alone'],
  ['src-shared/b.ts', '../src-renderer/view', 'shared-stands-alone'],
  ['src-shared/c.ts', 'node:fs', 'no-node-builtins'],
  ['src-shared/d.ts', 'electron', 'electron-only-in-desktop'],
  ['src-main/cli/a.ts', 'electron/main', 'electron-only-in-desktop'],
  ['src-main/engine/a.ts', '../saves/log', 'src-main-layers'],
  ['src-main/engine/b.test.ts', '../saves/log', 'engine-stands-alone'],
  ['src-main/journal/a.ts', '../saves/log', 'src-main-layers'],
  ['src-main/exports/a.ts', '../campaign/host', 'src-main-layers'],
  ['src-main/campaign/host.ts', '../saves/log'],
  ['src-main/engine/b.ts', 'crypto', 'no-node-builtins'],
  ['src-main/engine/exalted-fate/a.ts', '../fortunes-wheel/rules', 'games-stay-apart'],
  ['src-shared/exalted-fate/a.ts', '../fortunes-wheel/views', 'games-stay-apart'],
  ['src-renderer/fortunes-wheel/A.svelte', '@shared/exalted-fate/views', 'games-stay-apart'],
  ['src-renderer/table/a.ts', '@shared/exalted-fate/views', 'table-knows-no-game'],
  ['src-renderer/editor/a.ts', '../campaign/context', 'src-renderer-layers'],
  ['src-renderer/exalted-fate/roll/A.svelte', '../../shell/App.svelte', 'src-renderer-layers'],
  ['src-renderer/seats/A.svelte', '../deck/art.svelte', 'src-renderer-layers'],
  ['src-renderer/journal/a.ts', '../view', 'src-renderer-layers'],
  ['src-renderer/journal/A.svelte', '../deck/art.svelte'],
  ['src-renderer/deck/own/A.svelte', '../art.svelte'],
  ['src-renderer/local/a.test.ts', '../campaign/context'],
  ['src-renderer/b.test.ts', '../src-main/saves/log', 'renderer-not-to-main'],
  ['src-main/loop-a.ts', './loop-b', 'no-runtime-cycles'],
  ['src-main/loop-b.ts', './loop-a'],
  ['src-main/b.ts', './nowhere', 'no-unresolved'],
  ['src-main/desktop/a.ts', 'electron'],
  ['src-main/engine/a.test.ts', 'node:fs'],
  ['src-main/engine/c.ts', '@resources/meanings'],
  ['src-renderer/fortunes-wheel/B.svelte', '@shared/fortunes-wheel/views'],
  ['src-renderer/table/b.ts', '@shared/cards'],
  ['src-renderer/a.ts', '../docs/rules/page.md?raw'],
  ['src-renderer/B.svelte', 'bits-ui'],
  ['src-main/typed-a.ts', './typed-b'],
];

/** In each of these, the folders `one` and `two` import each other's types. */
const TANGLED = ['src-renderer/table', 'src-shared', 'src-main/exports'];

/** A component imports only a type, which compiling it would hide. */
function importing(file: string, target: string) {
  if (!file.endsWith('.svelte')) return `import '${target}';`;
  return `<script lang="ts" generics="T extends Set<string>">import type { A } from '${target}';</script>`;
}

test('each import rule catches what it should, and nothing else', async () => {
  const root = tempTree({
    ...Object.fromEntries(TARGETS.map((file) => [file, 'export {};'])),
    ...Object.fromEntries(CASES.map(([file, target]) => [file, importing(file, target)])),
    ...Object.fromEntries(
      TANGLED.flatMap((folder) => [
        [`${folder}/one/a.ts`, "import type { B } from '../two/b';"],
        [`${folder}/two/b.ts`, "import type { A } from '../one/a';"],
      ]),
    ),
    'src-main/typed-b.ts': "import type { A } from './typed-a';",
    'tsconfig.json': readFileSync(inProject('tsconfig.json'), 'utf8'),
  });
  symlinkSync(inProject('node_modules'), path.join(root, 'node_modules'), 'junction');

  const report = path.join(root, 'report.txt');
  const output = openSync(report, 'w');
  expect(await checkImports(root, { stdio: ['ignore', output, 'inherit'], env: { NO_COLOR: '1' } })).toBe(1);
  closeSync(output);

  const errors = readFileSync(report, 'utf8').matchAll(/error (\S+): (\S+)/g);
  const found = [...errors].map(([, rule, file]) => `${file!.replace('.svelte.ts', '.svelte')}: ${rule}`);
  const expected = [
    ...CASES.flatMap(([file, , rule]) => (rule ? [`${file}: ${rule}`] : [])),
    ...TANGLED.flatMap((folder) => ['one', 'two'].map((each) => `${folder}/${each}: no-folder-cycles`)),
  ];
  expect(new Set(found)).toEqual(new Set(expected));
});

test('every import rule has a case', () => {
  const covered = new Set([...CASES.flatMap(([, , rule]) => rule ?? []), 'no-folder-cycles']);
  expect(covered).toEqual(new Set(config.forbidden!.map(({ name }) => name)));
});
