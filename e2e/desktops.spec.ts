import { expect, test } from './app';

test('on Wayland the player is told how to place the display', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm-less');
  // Chromium has chosen its real platform by now, and only Wheelhouse reads this again.
  await app.electron.evaluate(({ app }) => app.commandLine.appendSwitch('ozone-platform', 'wayland'));
  const opening = app.electron.waitForEvent('window');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('Open the player display\n');
  await opening;
  await expect(app.page.getByText('Drag it to your second screen, then press F11')).toBeVisible();
  const visible = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.isVisible()),
  );
  expect(visible).toEqual([true, true]);
});

test('the window fits on a small screen with large text', async ({ app }) => {
  await app.electron.close();
  await app.launch('--force-device-scale-factor=2.5');
  const { window, room } = await app.electron.evaluate(({ BrowserWindow, screen }) => ({
    window: BrowserWindow.getAllWindows()[0]!.getBounds(),
    room: screen.getPrimaryDisplay().workAreaSize,
  }));
  // Scaling rounds up.
  expect(window.height).toBeLessThanOrEqual(room.height + 1);
  expect(window.width).toBeLessThanOrEqual(room.width + 1);
});

test('a journal is exported while the Documents folder is away', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path");
      return getPath(name);
    };
  });
  expect(await app.exportMarkdown()).toContain('The Salt Bell');
});
