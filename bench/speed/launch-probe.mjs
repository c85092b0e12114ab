// Starts either the built app or an empty window, and prints a line once its first usable screen is painted.
import { app, BrowserWindow } from 'electron';

const parts = process.env.PROBE_PARTS ?? '[]';
const painted = `(async () => {
  do await new Promise(requestAnimationFrame);
  while (!${parts}.every((part) => document.querySelector(part)));
  await new Promise((resolve) => setTimeout(resolve));
  // This entry comes only once a frame has been rastered and shown.
  await new Promise((resolve) => {
    const shown = (seen) => seen.getEntriesByName('first-contentful-paint').length > 0 && resolve();
    new PerformanceObserver(shown).observe({ type: 'paint', buffered: true });
  });
})()`;

app.once('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.mainFrame.executeJavaScript(painted);
    console.log('usable');
    // Time for Chromium to store its code cache, as it has in any real sitting.
    setTimeout(() => app.quit(), 1_000);
  });
});

if (process.env.PROBE_APP) await import(process.env.PROBE_APP);
else {
  void app.whenReady().then(() => {
    return new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<h1>Empty</h1>');
  });
}
