import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll } from 'vitest';
import { USUAL_CHOICES } from '@shared/exports';
import { ensureArt } from '../../scripts/build/art.mjs';
import { readHistory } from '../campaign/history';
import { needs } from '../../scripts/needs.testkit';
import { findOnPath } from '../../scripts/system/search-path.mjs';
import { writeExport } from './write-export';

export const assets = join(await ensureArt(), 'book');
const home = mkdtempSync(join(tmpdir(), 'wheelhouse-exports-'));
afterAll(() => rmSync(home, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(home, 'folder-'));

/** Gives the path of the file or folder that was written. */
export async function exported(campaign: string, format, choices = {}) {
  const staging = newFolder();
  const path = join(staging, `book.${format}`);
  const job = { campaign, seat: 'host', assets, path, choices: { ...USUAL_CHOICES, format, ...choices } };
  await writeExport(job, staging, { read: () => readHistory(campaign), report() {} });
  return path;
}

export function pandoc(file: string, from: string, to = 'plain') {
  needs('pandoc');
  return execFileSync('pandoc', [file, '--from', from, '--to', to, '--wrap=none'], { encoding: 'utf8' });
}

export function epubcheck(path: string) {
  needs('epubcheck');
  // Debian's command is a link to the jar itself, which only runs where the kernel knows about jars.
  const program = realpathSync(findOnPath('epubcheck')!);
  const run = program.endsWith('.jar')
    ? spawnSync('java', ['-XX:TieredStopAtLevel=1', '-jar', program, path])
    : spawnSync(program, [path], { shell: process.platform === 'win32' });
  return `${run.stdout}${run.stderr}`;
}

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}
