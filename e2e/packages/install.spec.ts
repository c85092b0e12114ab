import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { expectEveryCommand, expectTheBook, OutsideApp, PLAIN_ENV, playAScene, ROOT } from './outside';

const INSTALL = ['install', '--prefer-offline', '--no-audit', '--no-fund'];
let place: string;

test.beforeEach(() => void (place = mkdtempSync(join(tmpdir(), 'wheelhouse-install-'))));
test.afterEach(() => rmSync(place, { recursive: true, force: true }));

function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env: PLAIN_ENV, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Of the files as they are now, committed or not. */
function makeRepository(folder: string) {
  const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(folder, file));
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '--all');
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Wheelhouse');
}

async function expectItToWork(command: string) {
  const app = new OutsideApp([command]);
  try {
    await expectEveryCommand(app);
    await app.launch();
    await playAScene(app);
    await app.quit();
    app.cli('export', app.campaignDir, '--out', 'book.pdf');
    expectTheBook(join(app.home, 'book.pdf'));
  } finally {
    await app.tidy();
  }
}

test('installed into a project from npm pack’s tarball', async () => {
  run(ROOT, 'npm', 'pack', '--pack-destination', place);
  const tarball = join(place, readdirSync(place)[0]!);
  writeFileSync(join(place, 'package.json'), '{}');
  run(place, 'npm', ...INSTALL, tarball);
  await expectItToWork(join(place, 'node_modules', '.bin', 'wheelhouse'));
});

test('installed globally from a git URL', async () => {
  const [repository, prefix] = [join(place, 'repository'), join(place, 'global')];
  makeRepository(repository);
  mkdirSync(prefix);
  run(place, 'npm', ...INSTALL, '--global', '--prefix', prefix, `git+${pathToFileURL(repository)}`);
  rmSync(repository, { recursive: true });
  await expectItToWork(join(prefix, 'bin', 'wheelhouse'));
});
