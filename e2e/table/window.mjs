// An Electron app with nothing in it but an empty sandboxed window, for a test to steer.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 800, height: 850, useContentSize: true, frame: false });
  return window.loadURL('about:blank');
});
