import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { database } from './database';
import { Drafts } from './drafts.svelte';

let stored: Record<string, unknown>;
let drafts: Drafts;

beforeEach(async () => {
  vi.useFakeTimers();
  stored = {};
  Object.assign(database, {
    drafts: {
      where: () => ({ toArray: async () => [] }),
      put: async ({ key, value }) => (stored[key] = value),
      delete: async ([, key]) => Reflect.deleteProperty(stored, key),
    },
  });
  drafts = await Drafts.load('salt');
});
afterEach(() => void vi.useRealTimers());

test('typing that never pauses is stored as it goes, each letter after its frame', () => {
  for (const typed of ['R', 'Ra', 'Rai', 'Rain']) {
    drafts.type('line', typed);
    expect(drafts.text('line')).toBe(typed);
    vi.advanceTimersByTime(17);
    expect(stored.line).not.toBe(typed);
    vi.advanceTimersByTime(13);
    expect(stored.line).toBe(typed);
  }
});

test('words that are sent straight after their last letter do not come back as a draft', () => {
  drafts.type('line', 'Rain.');
  drafts.set('line', undefined);
  vi.runAllTimers();
  expect(stored).toEqual({});
});

test('leaving straight after a letter keeps it', async () => {
  drafts.type('line', 'Rain.');
  expect(await drafts.settle()).toEqual([]);
  expect(stored).toEqual({ line: 'Rain.' });
});

test('leaving straight after a letter that cannot be kept says so', async () => {
  database.drafts.put = () => Promise.reject(new Error('Full'));
  drafts.type('line', 'Rain.');
  expect(await drafts.settle()).toEqual(['line']);
});
