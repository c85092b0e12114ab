import { readFile } from 'node:fs/promises';
import { protocol, type ProtocolRequest, type ProtocolResponse } from 'electron';
import { route, SCHEME, type Roots } from './routes';
import { contentPolicy, PAGE_URL } from './security';

/** Must run before the app is ready. */
export function declareProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, corsEnabled: true, codeCache: true } },
  ]);
}

export function serveProtocol(roots: Roots): void {
  // The newer `protocol.handle` loads Node's whole fetch library, which holds up every launch.
  protocol.registerBufferProtocol(SCHEME, (request, answer) => void respond(request, roots).then(answer));
}

async function respond({ method, url }: ProtocolRequest, roots: Roots): Promise<ProtocolResponse> {
  try {
    const found = method === 'GET' ? route(url, roots) : null;
    if (found) {
      const headers = {
        'content-type': found.type,
        'content-security-policy': contentPolicy(),
        // The table paints a campaign's pictures on a canvas, and they come from another host than the page.
        'access-control-allow-origin': PAGE_URL.split('/', 3).join('/'),
        'x-content-type-options': 'nosniff',
      };
      return { data: await readFile(found.file), headers };
    }
  } catch {
    // A missing file and a malformed address get the same answer as a forbidden one.
  }
  return { statusCode: 404, data: Buffer.alloc(0), mimeType: 'text/plain' };
}
