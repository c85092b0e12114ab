import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import type { TestInfo } from '@playwright/test';
import { copyFolder } from '../scripts/copy-folder.mjs';
import type { App } from './app';

let seed = 'outside any test';
let launches = 0;

/** A test meets the same cards and dice on every run, until its title changes or `E2E_SEED` is set. */
export function seedTest({ title }: TestInfo) {
  seed = process.env.E2E_SEED || createHash('sha256').update(title).digest('hex').slice(0, 8);
  launches = 0;
}

/** Each launch has its own, or a campaign made after a restart would repeat the luck of one made before. */
export const nextSeed = () => ({ WHEELHOUSE_TEST_SEED: `${seed} ${launches++}` });

/** Copies a failed test's campaigns, the app's output and a picture of its window beside its trace. Call it before deleting them. */
export async function keepIfFailed(app: App, info: TestInfo) {
  if (info.status === info.expectedStatus && app.errors.length === 0) return;
  writeFileSync(info.outputPath('output.txt'), app.output);
  if (existsSync(app.dataDir)) copyFolder(app.dataDir, info.outputPath('campaigns'));
  // The window may be gone, or never have opened.
  await app.page?.screenshot({ path: info.outputPath('window.png'), timeout: 5000 }).catch(() => {});
  console.log(`Failed with E2E_SEED=${seed}. What it left is in ${info.outputDir}`);
}
