import { app, ipcMain } from 'electron';
import { Refused } from '@shared/outcome';
import { Library } from '../saves/library';
import { Abridger } from './abridger';
import type { Arrivals } from './arrivals';
import { Desk } from './desk';
import { copyDiagnostics } from './diagnostics';
import { errorLog } from './error-log';
import { Exporter } from './exporter';
import { CHANNELS, dispatch, FAULT } from './gateway';
import { makeHandlers } from './handlers';
import { PlayerDisplay } from './player-display';
import { safekeepingHandlers } from './safekeeping-handlers';
import { isFromWindow } from './security';
import type { MainWindow } from './window';

/**
 * Everything behind the window: the library, the engine and the gateway to them. A launch waits for all that this
 * imports, so samples, readers and writers of files are imported where they are first used.
 */
export function serve(window: MainWindow, built: string, campaigns: string, arrivals: Arrivals): Library {
  const desk = new Desk(new Library(campaigns), (news) => window.tell(news));
  const handlers = {
    ...makeHandlers(desk, window),
    ...new Exporter(desk, window).handlers,
    ...new PlayerDisplay(built, desk, window.browser).handlers,
    ...safekeepingHandlers(desk, window, {
      news: () => window.collectNews(),
      copyDiagnostics: () => copyDiagnostics(desk),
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
    desk.importArchive(path).then((imported) => window.tell({ kind: 'imported', ...imported }), complain);
  });

  // Quitting waits for the last backup.
  app.on('will-quit', (event) => {
    desk.close();
    if (!desk.keeper.busy) return;
    event.preventDefault();
    void desk.clear().then(() => setImmediate(() => app.quit()));
  });
  return desk.library;
}
