import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import type { DisplayReplies } from '@shared/display';
import { Broadcast } from '../campaign/broadcast';
import type { Workspace } from '../campaign/workspace';
import type { Handlers } from '../campaign/requests/gateway';
import { placeDisplay, WINDOWED } from './display-placement';
import { DISPLAY_URL } from './security';

/** There a program can neither move its windows, nor show one without giving it the focus. */
const onWayland = (): boolean => app.commandLine.getSwitchValue('ozone-platform') === 'wayland';

/** A second window for a TV or projector. It holds no state, so closing or unplugging it loses nothing. */
export class PlayerDisplay {
  private browser: BrowserWindow | null = null;
  private speed = 1;
  /** The screen that it was sent to, if not the laptop's own. */
  private screenId: number | undefined;

  constructor(
    private readonly built: string,
    private readonly workspace: Workspace,
    private readonly main: BrowserWindow,
  ) {
    main.on('closed', () => this.browser?.destroy());
    screen.on('display-added', () => this.place());
    screen.on('display-removed', (_event, { id }) => id === this.screenId && this.place(id));
  }

  get handlers(): Pick<Handlers, keyof DisplayReplies> {
    return {
      'display:open': ({ speed }) => {
        this.speed = speed;
        this.browser ??= this.open();
        if (onWayland()) {
          this.browser.show();
          return { placed: false };
        }
        this.place();
        this.browser.showInactive();
        return null;
      },
      'display:close': () => this.browser?.destroy(),
    };
  }

  private open(): BrowserWindow {
    const browser = new BrowserWindow({
      ...WINDOWED,
      show: false,
      title: 'Wheelhouse: player display',
      backgroundColor: '#12141d',
      webPreferences: {
        preload: join(this.built, 'preload', 'display.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        // It is watched while another window has the focus.
        backgroundThrottling: false,
      },
    });
    const { webContents } = browser;
    browser.removeMenu();
    webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F11') browser.setFullScreen(!browser.isFullScreen());
      if (type === 'keyDown' && key === 'Escape') browser.setFullScreen(false);
    });
    webContents.on('render-process-gone', () => browser.isDestroyed() || browser.reload());
    let broadcast: Broadcast | undefined;
    let unwatch: (() => void) | undefined;
    webContents.on('did-finish-load', () => {
      broadcast?.close();
      broadcast = new Broadcast((showing) => webContents.send('show', { ...showing, speed: this.speed }));
      unwatch?.();
      unwatch = this.workspace.watch((laptop) => broadcast?.follow(laptop));
    });
    browser.on('closed', () => {
      broadcast?.close();
      unwatch?.();
      this.browser = null;
    });
    void browser.loadURL(DISPLAY_URL);
    return browser;
  }

  /** Full screen on a second screen if there is one, and otherwise a window behind the main one. */
  private place(gone?: number): void {
    const { browser } = this;
    if (!browser || this.main.isDestroyed() || onWayland()) return;
    const own = screen.getDisplayMatching(this.main.getBounds());
    const other = screen.getAllDisplays().find(({ id }) => id !== own.id && id !== gone);
    this.screenId = other?.id;
    void placeDisplay(browser, own, other).then(
      () => other || this.main.isDestroyed() || this.main.moveTop(),
    );
  }
}
