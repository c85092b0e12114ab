import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../project.mjs';

const eslint = new ESLint({ cwd: ROOT });

const UNTYPED = 'export function f() { return 1; }';

test.each([
  ['src-main/engine/a.ts', 'Math.random();', ['no-restricted-properties']],
  ['src-main/engine/a.ts', 'Date.now();', ['no-restricted-globals']],
  ['src-main/engine/a.ts', 'setTimeout(() => 1);', ['no-restricted-globals']],
  ['src-main/engine/a.ts', 'process.cwd();', ['no-restricted-globals']],
  ['src-main/engine/a.ts', 'crypto.randomUUID();', ['no-restricted-globals']],
  ['src-main/saves/a.ts', 'Date.now();', []],
  ['src-main/a.ts', UNTYPED, ['@typescript-eslint/explicit-function-return-type']],
  ['src-main/a.testkit.ts', UNTYPED, []],
  ['src-main/a.test.ts', 'export const a: any = [1][0]!;', ['@typescript-eslint/no-explicit-any']],
  ['e2e/a.spec.ts', 'fs.cpSync(a, b, { recursive: true });', ['no-restricted-syntax']],
  ['e2e/a.spec.ts', 'const unused = 1;', ['@typescript-eslint/no-unused-vars']],
])('%s: %s', async (filePath, code, rules) => {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result!.messages.map(({ ruleId }) => ruleId)).toEqual(rules);
});
