import { svelte } from '@sveltejs/vite-plugin-svelte';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, preview } from 'vite';
import { ensureArt } from '../../scripts/build/art.mjs';
import { inProject } from '../../scripts/project.mjs';

/** As strict as the app's: no eval, no inline styles, and no blob: or data: addresses. */
const POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src http:";

export interface Site {
  address: string;
  close: () => Promise<void>;
}

/** Builds the page in a folder of the project, and serves it with the card art to this machine only. */
export async function serve(folder: string): Promise<Site> {
  // Its own, since another worker may be serving the same page.
  const outDir = mkdtempSync(path.join(tmpdir(), 'wheelhouse-page-'));
  const config = {
    configFile: false as const,
    logLevel: 'error' as const,
    root: inProject(folder),
    publicDir: await ensureArt(),
    resolve: { alias: { '@shared': inProject('src-shared') } },
    build: {
      outDir,
      emptyOutDir: true,
      assetsInlineLimit: 0,
      minify: false,
      reportCompressedSize: false,
    },
  };
  await build({ ...config, plugins: [svelte({ configFile: inProject('svelte.config.js') })] });
  const server = await preview({
    ...config,
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': POLICY } },
  });
  const { port } = server.httpServer.address() as AddressInfo;
  const close = (): Promise<void> =>
    server.close().then(() => rmSync(outDir, { recursive: true, force: true, maxRetries: 5 }));
  return { address: `http://127.0.0.1:${port}/`, close };
}
