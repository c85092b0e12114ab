// Vitest runs this before each file of tests, so that they meet the same cards and dice on every run.
process.env.WHEELHOUSE_TEST_SEED ??= 'unit';
