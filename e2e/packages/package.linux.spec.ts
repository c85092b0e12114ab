import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '../app';
import { needs } from '../needs';
import { expectTheBook, playAScene, PROSE, VERSION, type OutsideApp } from './outside';
import { appAt, inDist, test } from './packaged';

const ask = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' });

/** GTK's own dialog, in English and on X11 whatever the desktop, offering to save into the test's folder. */
function usePlainDialogs(app: OutsideApp) {
  writeFileSync(join(app.home, 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${app.home}"\n`);
  app.env = {
    ...app.env,
    XDG_CONFIG_HOME: app.home,
    XDG_SESSION_TYPE: 'x11',
    WAYLAND_DISPLAY: undefined,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    LANGUAGE: 'en',
  };
}

/** Presses Save in the system's dialog, since nothing in a package can be replaced by a stand-in. */
async function acceptSaveDialog(app: OutsideApp) {
  const xdotool = (...args: string[]) => spawnSync('xdotool', args, { encoding: 'utf8' }).stdout.trim();
  const find = () =>
    xdotool('search', '--all', '--onlyvisible', '--pid', String(app.process!.pid), '--name', '^Save');
  await expect.poll(find, { timeout: 30_000 }).not.toBe('');
  const dialog = find();
  // It ignores the key until it has read the folder.
  await expect(async () => {
    if (find()) xdotool('windowfocus', dialog, 'key', 'alt+s');
    await expect.poll(find, { timeout: 2000 }).toBe('');
  }).toPass({ timeout: 30_000 });
}

test('the window exports a PDF and an archive, which opens as a file of ours', async ({ app }) => {
  needs('xdotool');
  usePlainDialogs(app);
  await app.launch();
  await playAScene(app);
  const pdf = join(app.home, 'The Salt Bell.pdf');
  await app.button('Export').click();
  await app.page.getByRole('radio', { name: 'PDF' }).check();
  await app.button('Save as PDF…').click();
  await acceptSaveDialog(app);
  await expect(app.page.getByText(`exported to ${pdf}`)).toBeVisible({ timeout: 60_000 });
  expectTheBook(pdf);

  const archive = join(app.home, 'The Salt Bell.wheelhouse');
  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.type('Save an archive\n');
  await acceptSaveDialog(app);
  await expect(app.page.getByText(archive)).toBeVisible();
  await app.quit();

  rmSync(app.dataDir, { recursive: true });
  // The desktop entry's %U gives an address.
  await app.launch(pathToFileURL(archive).href);
  await expect(app.page.getByText('The Salt Bell was added to the library.')).toBeVisible();
  expect(app.log).toContain(PROSE);
});

test('the deb holds the app, its menu entry, its icon and the archive’s file type', async () => {
  needs('dpkg-deb', 'desktop-file-validate');
  const deb = inDist('.deb');
  expect(ask('dpkg-deb', '--field', deb, 'Package', 'Version')).toBe(
    `Package: wheelhouse\nVersion: ${VERSION}\n`,
  );
  expect(ask('dpkg-deb', '--field', deb, 'Depends')).toContain('libgtk-3-0');
  const root = mkdtempSync(join(tmpdir(), 'wheelhouse-deb-'));
  const app = appAt(join(root, 'opt/Wheelhouse/wheelhouse'));
  try {
    ask('dpkg-deb', '--raw-extract', deb, root);
    const read = (file: string) => readFileSync(join(root, file), 'utf8');
    expect(ask('desktop-file-validate', join(root, 'usr/share/applications/wheelhouse.desktop'))).toBe('');
    expect(read('usr/share/applications/wheelhouse.desktop').split('\n')).toEqual(
      expect.arrayContaining(['Exec=/opt/Wheelhouse/wheelhouse %U', 'MimeType=application/x-wheelhouse;']),
    );
    expect(read('usr/share/mime/packages/wheelhouse.xml')).toContain('<glob pattern="*.wheelhouse"/>');
    expect(existsSync(join(root, 'usr/share/icons/hicolor/scalable/apps/wheelhouse.svg'))).toBe(true);
    expect(read('DEBIAN/postinst')).toContain('/opt/Wheelhouse/chrome-sandbox');
    expect(read('DEBIAN/postinst') + read('DEBIAN/postrm')).not.toContain('${');
    expect(ask('find', join(root, 'opt'), join(root, 'usr'), '!', '-perm', '-o+r')).toBe('');
    await app.launch();
    await app.newCampaign('From the deb', 'exalted-fate');
    await app.quit();
  } finally {
    await app.tidy();
    rmSync(root, { recursive: true, force: true });
  }
});
