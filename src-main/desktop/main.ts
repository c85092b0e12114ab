import { join } from 'node:path';
import { app, ipcMain } from 'electron';
import { attempt } from '@shared/outcome';
import { PRINT_SWITCH } from '../exports/press';
import { Library } from '../saves/library';
import { Desk } from './desk';
import { Exporter } from './exporter';
import { chooseFolders, type Folders } from './folders';
import { CHANNELS, dispatch } from './gateway';
import { makeHandlers } from './handlers';
import { installMenu, installTextMenu } from './menu';
import { printAndExit } from './printer';
import { declareProtocol, serveProtocol } from './protocol';
import { confine, isFromWindow } from './security';
import { MainWindow } from './window';

const built = join(import.meta.dirname, '..');

async function start({ campaigns, profile }: Folders): Promise<void> {
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock()) {
    console.error('Wheelhouse is already open on these campaigns.');
    return app.quit();
  }
  declareProtocol();
  await app.whenReady();

  const desk = new Desk(new Library(campaigns));
  confine();
  serveProtocol({ app: join(built, 'renderer'), library: desk.library });
  const window = new MainWindow(built);
  const handlers = { ...makeHandlers(desk, window), ...new Exporter(desk, window).handlers };
  for (const channel of CHANNELS) {
    ipcMain.handle(channel, (event, request: unknown) =>
      dispatch(handlers, channel, request, isFromWindow(event, window.browser)),
    );
  }
  installMenu((signal) => window.signal(signal));
  installTextMenu(window.browser);

  app.on('second-instance', () => {
    if (window.browser.isMinimized()) window.browser.restore();
    window.browser.focus();
  });
  app.on('window-all-closed', () => app.quit());
  app.on('quit', () => desk.close());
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
