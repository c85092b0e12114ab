import { join } from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import type { Signal } from '@shared/channels';
import type { News } from '@shared/safekeeping';
import { leastSize, recallBounds, rememberBounds } from './bounds';
import { reviveAfterCrashes } from './crashes';
import type { Shell } from '../campaign/requests/handlers';
import { PAGE_URL } from './security';

/** A hung page must not keep the window open for ever. Its drafts are in Dexie. */
const CLOSE_PATIENCE_MS = 5_000;

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // Windows has none while the drive or the share that it was moved to is away.
    return app.getPath('home');
  }
}

export class MainWindow implements Shell {
  readonly browser: BrowserWindow;
  private patience: NodeJS.Timeout | undefined;
  private readonly news: News[] = [];

  /** `built` is the folder that holds the built preload and renderer. */
  constructor(built: string) {
    const { width, height, maximised } = recallBounds();
    this.browser = new BrowserWindow({
      width,
      height,
      ...leastSize(),
      title: 'Wheelhouse',
      icon: join(built, 'renderer', 'icon.png'),
      backgroundColor: '#12141d',
      autoHideMenuBar: true,
      webPreferences: {
        preload: join(built, 'preload', 'index.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    if (maximised) this.browser.maximize();
    // The page saves what is being typed, and then says that it is ready.
    this.browser.on('close', (event) => {
      event.preventDefault();
      rememberBounds(this.browser);
      this.patience ??= setTimeout(() => this.browser.destroy(), CLOSE_PATIENCE_MS);
      this.signal('closing');
    });
    reviveAfterCrashes(this.browser, (news) => this.news.push(news));
    void this.browser.loadURL(PAGE_URL);
  }

  signal(signal: Signal): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send('signal', signal);
  }

  /** It waits to be collected, since the page may not be there to hear it yet. */
  tell(news: News): void {
    this.news.push(news);
    this.signal('news');
  }

  collectNews(): News[] {
    return this.news.splice(0);
  }

  comeForward(): void {
    if (this.browser.isDestroyed()) return;
    if (this.browser.isMinimized()) this.browser.restore();
    this.browser.focus();
  }

  stillSaving(): void {
    this.patience?.refresh();
  }

  readyToClose(saved: boolean): void {
    if (!this.patience) return;
    clearTimeout(this.patience);
    this.patience = undefined;
    if (saved || this.playerLeavesAnyway()) this.browser.destroy();
  }

  async chooseSavePath(name: string, filter: { name: string; extensions: string[] }): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.browser, {
      defaultPath: join(documentsFolder(), name),
      filters: [filter],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? null : filePath;
  }

  async chooseOpenPath(filter: { name: string; extensions: string[] }): Promise<string | null> {
    const { filePaths } = await dialog.showOpenDialog(this.browser, {
      defaultPath: documentsFolder(),
      filters: [filter],
      properties: ['openFile'],
    });
    return filePaths[0] ?? null;
  }

  private playerLeavesAnyway(): boolean {
    const choice = dialog.showMessageBoxSync(this.browser, {
      type: 'warning',
      message: 'Some of your writing could not be saved.',
      detail: 'If you quit now it may be lost. Stay to make room on the disk, or to copy it somewhere else.',
      buttons: ['Stay', 'Quit anyway'],
      cancelId: 0,
    });
    return choice === 1;
  }
}
