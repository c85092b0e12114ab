import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllEnvs());

/** The luck of the first two campaigns after a launch. */
async function launch(seed?: string) {
  vi.stubEnv('WHEELHOUSE_TEST_SEED', seed);
  vi.resetModules();
  const { freshStreams } = await import('./entropy');
  return [freshStreams(), freshStreams()];
}

test('with no seed, no two launches have the same luck', async () => {
  expect((await launch())[0]).not.toEqual((await launch())[0]);
});

test('a seed repeats a launch, in which each campaign still has luck of its own', async () => {
  const [first, second] = await launch('bell');
  expect(await launch('bell')).toEqual([first, second]);
  expect(second).not.toEqual(first);
  expect((await launch('book'))[0]).not.toEqual(first);
});
