import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: {
    alias: {
      '@shared': `${import.meta.dirname}/src-shared`,
      '@resources': `${import.meta.dirname}/resources`,
      '@packages': `${import.meta.dirname}/node_modules`,
    },
  },
  test: {
    include: ['{src-*,resources,scripts}/**/*.test.ts'],
    setupFiles: ['scripts/checks/seed.mjs'],
    // Left alone, Vitest keeps a core free, which halves a machine that has two.
    maxWorkers: '100%',
    testTimeout: 60_000,
    // Its imports have no file endings, which Node cannot follow.
    server: { deps: { inline: ['espells'] } },
  },
});
