import { defineConfig } from '@playwright/test';

// Playwright sets this in its workers, and with both set every Node that a test starts warns on standard error.
if (process.env.NO_COLOR) delete process.env.FORCE_COLOR;

// Each test drives a whole Electron app, and windows on one display compete for focus. Workers read this file too.
const secondDisplay = process.env.WHEELHOUSE_SECOND_DISPLAY;
if (secondDisplay && process.env.TEST_PARALLEL_INDEX === '1')
  Object.assign(process.env, JSON.parse(secondDisplay));

// These tests end the app from inside, and a trace of a window that closes by itself fails one test in five.
const UNTRACED = { trace: 'off' } as const;

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testMatch: '**/*.spec.ts', testIgnore: '**/e2e/packages/*' },
    { name: 'package', testMatch: ['package.spec.ts', `package.${process.platform}.spec.ts`], use: UNTRACED },
    // An install from git fetches every tool, and builds.
    { name: 'install', testMatch: 'install.spec.ts', timeout: 900_000, use: UNTRACED },
  ],
  workers: secondDisplay ? 2 : 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { trace: { mode: 'retain-on-failure', screenshots: false, snapshots: false, sources: false } },
  reporter: 'list',
});
