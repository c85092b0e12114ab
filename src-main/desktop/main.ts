import module from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';
import { attempt } from '@shared/outcome';
import { commandAmong } from '../cli/command-words';
import { PRINT_SWITCH } from '../exports/press';
import { Arrivals, archivesAmong } from './arrivals';
import { obeyCommandLine } from './command-line';
import { errorLog } from './error-log';
import { chooseFolders, type Folders } from './folders';
import { printAndExit } from './printer';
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
  await app.whenReady();

  confine();
  // Electron's Node has this, and the Node whose types are installed does not.
  (module as { enableCompileCache?(folder: string): unknown }).enableCompileCache?.(
    join(profile, 'Main Code Cache'),
  );
  // Most of main's code loads while the window's process is starting. The page is not served until it has.
  const library = import('./services').then(({ serve }) => serve(window, built, campaigns, arrivals));
  serveProtocol(join(built, 'renderer'), library);
  const window: MainWindow = new MainWindow(built);
  app.on('second-instance', () => window.comeForward());
  app.on('window-all-closed', () => app.quit());
}

const folders = attempt(() => chooseFolders(process.argv, app.getPath('userData')));
const command = app.isPackaged && commandAmong(process.argv.slice(1));
if (app.commandLine.hasSwitch(PRINT_SWITCH)) {
  void printAndExit(app.commandLine.getSwitchValue(PRINT_SWITCH));
} else if (command) {
  await obeyCommandLine(command);
} else if (folders.ok) {
  void start(folders.value);
} else {
  console.error(folders.refusal.message);
  app.exit(1);
}
