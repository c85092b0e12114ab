import { extname, join } from 'node:path';

export const SCHEME = 'wheelhouse';
export const APP_URL = `${SCHEME}://app/`;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webp': 'image/webp',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** No dots at the start, no separators, no escapes: such a name cannot leave its folder. */
const PLAIN_NAME = /^[\w-][\w.-]*$/;

export interface Roots {
  app: string;
  pictureFile(campaign: string, picture: string): string | null;
}

/** The file that an address names: one of the app's own, or a campaign's picture. Nothing else has an address. */
export function route(address: string, roots: Roots): { file: string; type: string } | null {
  const url = new URL(address);
  const file = fileAt(url.host, url.pathname.split('/').slice(1), roots);
  const type = file && TYPES[extname(file)];
  return file && type ? { file, type } : null;
}

function fileAt(host: string, names: string[], { app, pictureFile }: Roots): string | null {
  if (host === 'app') return names.every((name) => PLAIN_NAME.test(name)) ? join(app, ...names) : null;
  const [campaign = '', picture = '', ...rest] = names;
  return host === 'pictures' && rest.length === 0 ? pictureFile(decodeURIComponent(campaign), picture) : null;
}
