import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '../app';
import { Player } from '../fortunes-wheel';
import { needs } from '../needs';
import { button, fromMenu, Phones } from '../phones';
import { expectEveryCommand, expectTheBook, PLAIN_ENV, playAScene, PROSE, VERSION } from './outside';
import { test } from './packaged';

test('a scene is played in the package, is there after a restart, and becomes a PDF', async ({ app }) => {
  await app.launch();
  await playAScene(app);
  await app.restart();
  await expect(app.journal.getByText(PROSE)).toBeVisible();
  await expect(app.results.last()).toContainText('hold back the sea');
  await app.quit();
  app.cli('export', app.campaignDir, '--out', 'book.pdf');
  expectTheBook(join(app.home, 'book.pdf'));
});

test('the package serves a phone its page, its game and its cards', async ({ app }) => {
  needs('a browser');
  await app.launch();
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  await new Player(app).typeIn('Odile', { Fortune: 3 });
  const phones = new Phones(app);
  try {
    const [odile] = await phones.join('Odile');
    const card = odile.getByRole('group', { name: 'Odile’s hand' }).locator('img').first();
    await expect
      .poll(() => card.evaluate((picture: HTMLImageElement) => picture.naturalWidth))
      .toBeGreaterThan(0);
    const before = await app.results.count();
    await fromMenu(odile, 'Draw a card');
    await expect(button(odile, 'Put away')).toBeVisible();
    await expect(app.results).toHaveCount(before + 1);
    await app.quit();
  } finally {
    await phones.close();
  }
});

test('the executable is the command line too', ({ app }) => expectEveryCommand(app));

test('the fuses are set', async ({ executable }) => {
  const wire: Record<number, unknown> = await getCurrentFuseWire(executable);
  const [off, on] = [...Buffer.from('01')];
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
  });
});

test('it stays Wheelhouse in a terminal that tells Electron to be Node', ({ app }) => {
  const { stdout } = app.run(['--version'], { ...PLAIN_ENV, ELECTRON_RUN_AS_NODE: '1' });
  expect(stdout).toBe(`${VERSION}\n`);
});

test('it carries our licence, and those of the cards, fonts and libraries', ({ executable }) => {
  const resources = join(executable, process.platform === 'darwin' ? '../../Resources' : '../resources');
  expect(readFileSync(join(resources, 'LICENSE.txt'), 'utf8')).toMatch(/^MIT License/);
  const notices = readFileSync(join(resources, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const words of ['Pamela Colman Smith', 'SIL OPEN FONT LICENSE', '/inter ', '\npixi.js ', '\nzod '])
    expect(notices).toContain(words);
  expect(notices).not.toContain('\neslint ');
});
