import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './app';

const OUT = join(import.meta.dirname, '..', 'out');
const PAGE = 'wheelhouse://app/index.html';

test('the window is sandboxed and isolated, runs no added script, and is granted nothing', async ({
  app,
}) => {
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    (
      BrowserWindow.getAllWindows()[0]!.webContents as unknown as { getLastWebPreferences(): object }
    ).getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    webSecurity: true,
    webviewTag: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
  });
  const page = await app.page.evaluate(async () => {
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    );
    const names = ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read', 'midi'];
    const states = await Promise.all(
      names.map((name) => navigator.permissions.query({ name } as PermissionDescriptor)),
    );
    return {
      node: 'require' in window || 'process' in window,
      bridge: Object.keys(Reflect.get(window, 'wheelhouse')),
      ran: 'ran' in window,
      permissions: [...new Set(states.map(({ state }) => state))],
      asked: await Notification.requestPermission(),
    };
  });
  expect(page).toEqual({
    node: false,
    bridge: ['invoke', 'onSignal'],
    ran: false,
    permissions: ['denied'],
    asked: 'denied',
  });
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('another window with the same page and bridge is not listened to', async ({ app }) => {
  const reply = await app.electron.evaluate(
    async ({ BrowserWindow }, { preload, url }) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL(url);
      const outcome = await other.webContents.executeJavaScript(`wheelhouse.invoke('library:list', {})`);
      other.destroy();
      return outcome;
    },
    { preload: join(OUT, 'preload', 'index.cjs'), url: PAGE },
  );
  expect(reply).toMatchObject({ ok: false, refusal: { code: 'untrusted' } });
});

test('the protocol gives the page under its policy, and no other file', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  const id = app.campaignDir.slice(app.dataDir.length + 1);
  const addresses = [
    PAGE,
    'wheelhouse://app/..%2fmain/index.js',
    'wheelhouse://app/../main/index.js',
    `wheelhouse://pictures/${id}/campaign.jsonl`,
    `wheelhouse://pictures/${id}/..%2fcampaign.jsonl`,
  ];
  const answers = await app.electron.evaluate(
    ({ net }, urls) =>
      Promise.all(
        urls.map(async (url) => {
          const { status, headers } = await net.fetch(url);
          return status === 200 ? headers.get('content-security-policy') : status;
        }),
      ),
    addresses,
  );
  expect(answers).toEqual([
    expect.stringMatching(/^default-src 'none'; script-src 'self';/),
    404,
    404,
    404,
    404,
  ]);
  expect(answers[0]).not.toContain('unsafe');
});

test('the page cannot leave, open a window, or reach even a server on this machine', async ({ app }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    const fromPage = await app.page.evaluate(async (url) => {
      const image = Object.assign(new Image(), { src: url });
      const tries = await Promise.allSettled([fetch(url), image.decode()]);
      return [...tries.map(({ status }) => status), window.open(url)];
    }, address);
    expect(fromPage).toEqual(['rejected', 'rejected', null]);
    const fromMain = await app.electron.evaluate(({ net }, url) => net.fetch(url).catch(String), address);
    expect(fromMain).toContain('ERR_BLOCKED_BY_CLIENT');

    for (const target of [address, 'wheelhouse://app/icon.png']) {
      const stopped = await app.electron.evaluate(({ BrowserWindow }, url) => {
        const { webContents } = BrowserWindow.getAllWindows()[0]!;
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
        return new Promise((resolve) =>
          webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
        );
      }, target);
      expect(stopped).toBe(true);
    }
    const local = pathToFileURL(join(OUT, 'renderer', 'index.html')).href;
    const loaded = await app.electron.evaluate(async ({ BrowserWindow }, url) => {
      const other = new BrowserWindow({ show: false });
      return other
        .loadURL(url)
        .catch(String)
        .finally(() => other.destroy());
    }, local);
    expect(loaded).toContain('ERR_BLOCKED_BY_CLIENT');
    expect([app.page.url(), connections]).toEqual([PAGE, 0]);
    expect(app.errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual([]);
  } finally {
    server.close();
  }
});

test('playing, misspelling and printing ask nothing of the network', async ({ app }) => {
  const file = join(app.home, 'net-log.json');
  await app.electron.close();
  await app.launch(`--log-net-log=${file}`);
  await app.button(/^Fortunes Wheel/).click();
  await app.composer.pressSequentially('Speling mistaiks evrywhere ');
  await app.button(/^Deck, /).click();
  await app.saveTo(join(app.home, 'bell.pdf'));
  await app.button('Export').click();
  await app.page.getByRole('radio', { name: /^PDF/ }).check();
  await app.button(/^Save as PDF/).click();
  await expect(app.page.getByText('exported to')).toBeVisible({ timeout: 60_000 });
  await app.restart();

  // Chromium's own record of its network stack, which covers spell-checking and every session.
  const { constants, events } = JSON.parse(readFileSync(file, 'utf8'));
  const names = new Map(Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]));
  expect([...names.values()]).toEqual(
    expect.arrayContaining(['URL_REQUEST_START_JOB', 'TCP_CONNECT', 'UDP_CONNECT']),
  );
  const reaching = events
    .map(
      ({ type, params }: { type: number; params: unknown }) => `${names.get(type)} ${JSON.stringify(params)}`,
    )
    .filter((event: string) => /^(URL_REQUEST|HOST_RESOLVER|DNS_TRANSACTION|TCP_|UDP_)/.test(event));
  expect(reaching).toEqual([]);

  // Node has a network stack too, and only the server that Invite phones loads imports it.
  const built = readdirSync(join(OUT, 'main')).filter((name) => name.endsWith('.js'));
  const NETWORK = /(from |require\(|import\()["'](node:)?(net|tls|https?|http2|dns|dgram)["']/;
  expect(built).toContain('index.js');
  const holding = (code: RegExp) =>
    built.filter((name) => code.test(readFileSync(join(OUT, 'main', name), 'utf8')));
  expect(holding(NETWORK)).toEqual([expect.stringMatching(/^lan-service-/)]);
  expect(holding(/(from |import )["']\.\/lan-service-/)).toEqual([]);
});
