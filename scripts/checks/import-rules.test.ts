import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import config from '../../.dependency-cruiser.cjs';
import type { IViolation } from 'dependency-cruiser';
import { inProject } from '../project.mjs';
import { tempTree } from '../temp-tree.testkit';

const TARGETS = [
  'src-main/saves/log.ts',
  'src-main/engine/fortunes-wheel/rules.ts',
  'src-renderer/view.ts',
  'src-renderer/exalted-fate/sheet.svelte.ts',
  'src-shared/cards.ts',
  'src-shared/exalted-fate/views.ts',
  'src-shared/fortunes-wheel/views.ts',
  'resources/meanings.ts',
  'docs/rules/page.md',
];

/** A file, what it imports, and the rule that this breaks, if any. */
const CASES: [string, string, string?][] = [
  ['src-renderer/A.svelte', '../src-main/saves/log', 'renderer-not-to-main'],
  ['src-main/a.ts', '../src-renderer/view', 'main-not-to-renderer'],
  ['src-shared/a.ts', '../src-main/saves/log', 'shared-stands-alone'],
  ['src-shared/b.ts', '../src-renderer/view', 'shared-stands-alone'],
  ['src-shared/c.ts', 'node:fs', 'no-node-builtins'],
  ['src-shared/d.ts', 'electron', 'electron-only-in-desktop'],
  ['src-main/cli/a.ts', 'electron/main', 'electron-only-in-desktop'],
  ['src-main/engine/a.ts', '../saves/log', 'engine-stands-alone'],
  ['src-main/engine/b.ts', 'crypto', 'no-node-builtins'],
  ['src-main/engine/exalted-fate/a.ts', '../fortunes-wheel/rules', 'games-stay-apart'],
  ['src-shared/exalted-fate/a.ts', '../fortunes-wheel/views', 'games-stay-apart'],
  ['src-renderer/fortunes-wheel/A.svelte', '@shared/exalted-fate/views', 'games-stay-apart'],
  ['src-renderer/table/a.ts', '../exalted-fate/sheet.svelte', 'table-knows-no-game'],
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

function importing(file: string, target: string) {
  return file.endsWith('.svelte') ? `<script lang="ts">import '${target}';</script>` : `import '${target}';`;
}

test('each import rule catches what it should, and nothing else', () => {
  const root = tempTree({
    ...Object.fromEntries(TARGETS.map((file) => [file, 'export {};'])),
    ...Object.fromEntries(CASES.map(([file, target]) => [file, importing(file, target)])),
    'src-main/typed-b.ts': "import type { A } from './typed-a';",
    'tsconfig.json': readFileSync(inProject('tsconfig.json'), 'utf8'),
  });
  symlinkSync(inProject('node_modules'), path.join(root, 'node_modules'), 'junction');

  const program = inProject('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = ['--config', inProject('.dependency-cruiser.cjs'), '--output-type', 'json', 'src-*/**'];
  const { stdout } = spawnSync(process.execPath, [program, ...args], { cwd: root, encoding: 'utf8' });

  const found = JSON.parse(stdout).summary.violations.map(
    ({ from, rule }: IViolation) => `${from}: ${rule.name}`,
  );
  const expected = CASES.flatMap(([file, , rule]) => (rule ? [`${file}: ${rule}`] : []));
  expect(found.toSorted()).toEqual(expected.toSorted());
});

test('every import rule has a case', () => {
  const covered = new Set(CASES.flatMap(([, , rule]) => rule ?? []));
  expect(covered).toEqual(new Set(config.forbidden!.map(({ name }) => name)));
});
