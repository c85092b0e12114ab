import { TestRunner } from 'vitest';
import { whySkip } from './checks/optional.mjs';

/** Skips the rest of the running test where one of these programs is missing. */
export function needs(...programs: string[]) {
  const reason = whySkip(programs);
  if (!reason) return;
  console.log(reason);
  TestRunner.getCurrentTest()!.context.skip(reason);
}
