import { afterEach, expect, test, vi } from 'vitest';
import { tempTree } from '../temp-tree.testkit';
import { whySkip } from './optional.mjs';

afterEach(() => vi.unstubAllEnvs());

test('a missing program is named, and skips a test anywhere but under CI', () => {
  vi.stubEnv('PATH', tempTree({ pandoc: '', 'pandoc.exe': '' }));
  vi.stubEnv('CI', '');
  expect(whySkip(['pandoc'])).toBeUndefined();
  expect(whySkip(['pandoc', 'epubcheck'])).toBe('Skipped, because this machine has no epubcheck.');
  vi.stubEnv('CI', 'true');
  expect(whySkip(['pandoc'])).toBeUndefined();
  expect(() => whySkip(['epubcheck'])).toThrow(
    'Under CI nothing is skipped, and this machine has no epubcheck.',
  );
});
