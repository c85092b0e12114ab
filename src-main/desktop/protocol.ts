import { readFile } from 'node:fs/promises';
import { protocol } from 'electron';
import { route, SCHEME, type Roots } from './routes';
import { contentPolicy } from './security';

/** Must run before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, corsEnabled: true, codeCache: true } },
  ]);
}

export function serveProtocol(roots: Roots): void {
  protocol.handle(SCHEME, async (request) => {
    try {
      const found = request.method === 'GET' ? route(request.url, roots) : null;
      if (found) {
        const headers = {
          'content-type': found.type,
          'content-security-policy': contentPolicy(),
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
