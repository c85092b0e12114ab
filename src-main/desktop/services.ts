import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import { Refused } from '@shared/outcome';
import { Library } from '../campaign/library/library';
import { Abridger } from './abridger';
import type { Arrivals } from './arrivals';
import { Workspace } from '../campaign/workspace';
import { copyDiagnostics } from './diagnostics';
import { errorLog } from '../campaign/error-log';
import { Exporter } from './exporter';
import { CHANNELS, dispatch, FAULT } from '../campaign/requests/gateway';
import { makeHandlers } from '../campaign/requests/handlers';
import { PlayerDisplay } from './player-display';
import { safekeepingHandlers } from '../campaign/requests/safekeeping-handlers';
import { lanHandlers } from '../lan/handlers';
import { APP_URL, route } from './routes';
import { isFromWindow } from './security';
import type { MainWindow } from './window';

/**
 * Everything behind the window: the library, the engine and the gateway to them. A launch waits for all that this
 * imports, so samples, readers and writers of files are imported where they are first used.
 */
export function serve(window: MainWindow, built: string, campaigns: string, arrivals: Arrivals): Library {
  const workspace = new Workspace(new Library(campaigns), (news) => window.tell(news));
  const handlers = {
    ...makeHandlers(workspace, window),
    ...new Exporter(workspace, window).handlers,
    ...new PlayerDisplay(built, workspace, window.browser).handlers,
    ...lanHandlers(workspace, {
      pages: (path) => route(APP_URL + path, { app: join(built, 'renderer'), pictureFile: () => null }),
      loopback: Boolean(process.env.WHEELHOUSE_LOOPBACK),
      guestBook: join(app.getPath('userData'), 'phones.json'),
      signal: (signal) => window.signal(signal),
    }),
    ...safekeepingHandlers(workspace, window, {
      news: () => window.collectNews(),
      copyDiagnostics: () => copyDiagnostics(workspace),
    }),
  };
  const abridger = new Abridger();
  for (const channel of CHANNELS) {
    ipcMain.handle(channel, async (event, request: unknown) => {
      const outcome = await dispatch(handlers, channel, request, isFromWindow(event, window.browser));
      return abridger.abridge(channel, request, outcome);
    });
  }

  const complain = (error: unknown): void => {
    if (!(error instanceof Refused)) {
      console.error(error);
      errorLog.note('main', error);
    }
    window.tell({ kind: 'trouble', message: error instanceof Refused ? error.message : FAULT });
  };
  process.on('uncaughtException', complain).on('unhandledRejection', complain);
  arrivals.handTo((path) => {
    workspace
      .importArchive(path)
      .then((imported) => window.tell({ kind: 'imported', ...imported }), complain);
  });

  // Windows sends no `will-quit` when it shuts down or the player signs out.
  window.browser.on('session-end', () => workspace.shutDown());
  // Quitting waits for the last backup.
  app.on('will-quit', (event) => {
    workspace.close();
    if (!workspace.backups.busy) return;
    event.preventDefault();
    void workspace.clear().then(() => setImmediate(() => app.quit()));
  });
  return workspace.library;
}
