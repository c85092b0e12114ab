import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie, setCookie } from 'hono/cookie';
import { parse } from '@shared/fields';
import { joinSchema } from '@shared/lan/protocol';
import { attempt } from '@shared/outcome';
import { PICTURES } from '../saves/pictures';
import { TOO_OFTEN } from './guest';
import type { GuestList } from './guest-list';
import { LAN_LIMITS } from './limits';

/** The built page's file at a path, if it has one. */
export type Pages = (path: string) => { file: string; type: string } | null;

/** A browser shares its cookies among a host's ports, so two copies of Wheelhouse need two names. */
export function cookieFor({ socket }: IncomingMessage): string {
  return `seat-${socket.localPort}`;
}

const A_DAY = 24 * 60 * 60;

function policyFor(host: string | undefined): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    `connect-src 'self' ws://${host}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

async function fileAt(c: Context, file: string, type: string, caching: string): Promise<Response> {
  const bytes = await readFile(file).catch(() => null);
  if (!bytes) return c.notFound();
  return c.body(new Uint8Array(bytes), 200, { 'content-type': type, 'cache-control': caching });
}

/** All that is served over HTTP: the page, which holds nothing of a campaign, joining, and pictures. */
export function site(
  list: GuestList,
  pages: Pages,
  mayJoin: (request: IncomingMessage) => boolean,
): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  const page = async (c: Context, path: string, caching: string): Promise<Response> => {
    const found = pages(path);
    return found ? fileAt(c, found.file, found.type, caching) : c.notFound();
  };

  app.use(async (c, next) => {
    c.header('content-security-policy', policyFor(c.req.header('host')));
    c.header('cross-origin-resource-policy', 'same-origin');
    c.header('x-content-type-options', 'nosniff');
    c.header('referrer-policy', 'same-origin');
    c.header('cache-control', 'no-store');
    await next();
  });

  app.get('/', (c) => page(c, 'phone.html', 'no-store'));
  app.get('/icon.png', (c) => page(c, 'icon.png', `max-age=${A_DAY}`));
  app.get('/:path{(?:assets|cards)/.+}', (c) => page(c, c.req.path.slice(1), `max-age=${A_DAY}`));

  app.get('/pictures/:campaign/:picture', (c) => {
    const picture = c.req.param('picture');
    if (!list.withToken(getCookie(c, cookieFor(c.env.incoming)))?.pictures.has(picture)) return c.notFound();
    return fileAt(
      c,
      join(list.laptop.host.folder, PICTURES, picture),
      'image/webp',
      `private, max-age=${A_DAY}`,
    );
  });

  app.post('/join', bodyLimit({ maxSize: LAN_LIMITS.joinBytes }), async (c) => {
    if (!mayJoin(c.env.incoming)) return c.json({ ok: false, refusal: TOO_OFTEN }, 429);
    const body: unknown = await c.req.json().catch(() => null);
    const outcome = attempt(() => {
      const { code, seat } = parse(joinSchema, body);
      if (seat === undefined) return list.welcome(code);
      const cookie = cookieFor(c.env.incoming);
      const token = list.ask(code, seat, c.req.header('user-agent') ?? '', getCookie(c, cookie));
      setCookie(c, cookie, token, { httpOnly: true, sameSite: 'Strict', maxAge: 7 * A_DAY });
      return null;
    });
    // A mistyped code is an answer, and not an error for the browser to log.
    return c.json(outcome);
  });
  return app;
}
