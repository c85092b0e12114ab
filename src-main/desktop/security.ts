import { app, session, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { APP_URL, SCHEME } from './routes';

/** Set only by `npm run dev`, whose server reloads the page as it is edited. */
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = devServer ? `${devServer}/` : `${APP_URL}index.html`;

export const DISPLAY_URL = `${devServer ? `${devServer}/` : APP_URL}display.html`;

export function contentPolicy(): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self'${devServer ? " 'unsafe-inline'" : ''}`,
    `img-src 'self' ${SCHEME}:`,
    "font-src 'self'",
    `connect-src ${devServer ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** No permissions, no network, no navigation and no new windows. */
export function confine(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Chromium's spell checker downloads its dictionaries. The page has a checker of its own.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, ({ url }, answer) =>
    answer({ cancel: !devServer || new URL(url).host !== new URL(devServer).host }),
  );
  if (devServer) {
    defaultSession.webRequest.onHeadersReceived(({ responseHeaders }, answer) =>
      answer({ responseHeaders: { ...responseHeaders, 'content-security-policy': contentPolicy() } }),
    );
  }
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
  });
}

export function isFromWindow({ sender, senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  if (window.isDestroyed() || sender !== window.webContents || senderFrame !== sender.mainFrame) return false;
  return senderFrame.url.split('#')[0] === PAGE_URL;
}
