import { readFile } from 'node:fs/promises';
import { protocol } from 'electron';
import type { Library } from '../saves/library';
import { route, SCHEME } from './routes';
import { contentPolicy, PAGE_URL } from './security';

/** Must run before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, corsEnabled: true, codeCache: true } },
  ]);
}

export function serveProtocol(app: string, library: Promise<Library>): void {
  protocol.handle(SCHEME, async (request) => {
    const roots = { app, library: await library };
    try {
      const found = request.method === 'GET' ? route(request.url, roots) : null;
      if (found) {
        const headers = {
          'content-type': found.type,
          'content-security-policy': contentPolicy(),
          // The table paints a campaign's pictures on a canvas, and they come from another host than the page.
          'access-control-allow-origin': PAGE_URL.split('/', 3).join('/'),
          'x-content-type-options': 'nosniff',
        };
        return new Response(new Uint8Array(await readFile(found.file)), { headers });
      }
    } catch {
      // A missing file and a malformed address get the same answer as a forbidden one.
    }
    return new Response(null, { status: 404 });
  });
}
