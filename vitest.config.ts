import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  resolve: {
    alias: {
      '@shared': `${import.meta.dirname}/src-shared`,
      '@resources': `${import.meta.dirname}/resources`,
    },
  },
  test: { include: ['{src-*,resources,scripts}/**/*.test.ts'], testTimeout: 60_000 },
});
