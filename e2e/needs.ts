import { test } from '@playwright/test';
import { whySkip } from '../scripts/checks/optional.mjs';

/** Skips the rest of the running test, or from `beforeAll` its group, where one of these is missing. */
export function needs(...things: string[]) {
  const reason = whySkip(things);
  if (!reason) return;
  console.log(reason);
  test.skip(true, reason);
}
