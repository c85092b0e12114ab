import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import { attempt } from '@shared/outcome';
import { PRINT_SWITCH } from '../exports/press';
import { Library } from '../saves/library';
import { Abridger } from './abridger';
import { Arrivals, archivesAmong } from './arrivals';
import { Desk } from './desk';
import { copyDiagnostics } from './diagnostics';
import { errorLog } from './error-log';
import { Exporter } from './exporter';
import { chooseFolders, type Folders } from './folders';
import { CHANNELS, dispatch, FAULT } from './gateway';
import { makeHandlers } from './handlers';
import { installMenu, installTextMenu } from './menu';
import { PlayerDisplay } from './player-display';
import { printAndExit } from './printer';
import { declareProtocol, serveProtocol } from './protocol';
import { safekeepingHandlers } from './safekeeping-handlers';
import { confine, isFromWindow } from './security';
import { MainWindow } from './window';

const built = join(import.meta.dirname, '..');

async function start({ campaigns, profile }: Folders): Promise<void> {
  app.setPath('userData', profile);
  const archives = archivesAmong(process.argv, process.cwd());
  if (!app.requestSingleInstanceLock({ archives })) {
    console.error(
      `Wheelhouse is already open on these campaigns${archives[0] ? ', and will import that' : ''}.`,
    );
    return app.quit();
  }
  errorLog.keepIn(profile);
  const arrivals = new Arrivals(archives);
  declareProtocol();
  await app.whenReady();

  const desk = new Desk(new Library(campaigns), (news) => window.tell(news));
  confine();
  serveProtocol({ app: join(built, 'renderer'), library: desk.library });
  const window: MainWindow = new MainWindow(built);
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
  installMenu((signal) => window.signal(signal));
  installTextMenu(window.browser);

  arrivals.importInto(desk, (news) => window.tell(news));
  process.on('uncaughtException', (error) => {
    console.error(error);
    errorLog.note('main', error);
    window.tell({ kind: 'trouble', message: FAULT });
  });

  app.on('second-instance', () => window.comeForward());
  app.on('window-all-closed', () => app.quit());
  // Quitting waits for the last backup.
  app.on('will-quit', (event) => {
    desk.close();
    if (!desk.keeper.busy) return;
    event.preventDefault();
    void desk.clear().then(() => setImmediate(() => app.quit()));
  });
}

const folders = attempt(() => chooseFolders(process.argv, app.getPath('userData')));
if (app.commandLine.hasSwitch(PRINT_SWITCH)) {
  void printAndExit(app.commandLine.getSwitchValue(PRINT_SWITCH));
} else if (folders.ok) {
  void start(folders.value);
} else {
  console.error(folders.refusal.message);
  app.exit(1);
}
