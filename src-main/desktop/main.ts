import module from 'node:module';
import { join } from 'node:path';
import { app, ipcMain, Menu } from 'electron';
import { attempt } from '@shared/outcome';
import type { Library } from '../campaign/library/library';
import { commandAmong } from '../cli/command-words';
import { Arrivals, archivesAmong } from './arrivals';
import { obeyCommandLine } from './command-line';
import { errorLog } from '../campaign/error-log';
import { chooseFolders, type Folders } from './folders';
import { installMenu, installTextMenu } from './menu';
import { declareProtocol, serveProtocol } from './protocol';
import { confine } from './security';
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
  // Otherwise Electron builds a menu of its own, which ours would only replace.
  Menu.setApplicationMenu(null);
  await app.whenReady();

  confine();
  // Electron's Node has this, and the Node whose types are installed does not.
  (module as { enableCompileCache?(folder: string): unknown }).enableCompileCache?.(
    join(profile, 'Main Code Cache'),
  );
  let library: Library | undefined;
  serveProtocol({
    app: join(built, 'renderer'),
    pictureFile: (...names) => library?.pictureFile(...names) ?? null,
  });
  const window = new MainWindow(built);
  installTextMenu(window.browser);
  // By then main is only waiting for the page.
  window.browser.webContents.once('did-navigate', () => installMenu((signal) => window.signal(signal)));

  // Most of main's code loads once the page has been served, while the page is running its own. The bridge asks
  // this before anything else. Nothing above may need Zod, which takes as long to load as all of it.
  let serving: Promise<void> | undefined;
  const serve = (): Promise<void> =>
    (serving ??= import('./services').then((services) => {
      library = services.serve(window, built, campaigns, arrivals);
    }));
  ipcMain.handle('ready', serve);
  app.on('second-instance', () => window.comeForward());
  app.on('window-all-closed', () => app.quit());
}

const folders = attempt(() => chooseFolders(process.argv, app.getPath('userData')));
const command = app.isPackaged && commandAmong(process.argv.slice(1));
if (command) {
  await obeyCommandLine(command);
} else if (folders.ok) {
  void start(folders.value);
} else {
  console.error(folders.refusal.message);
  app.exit(1);
}
