import path from 'node:path';
import { MANIFEST } from '../project.mjs';
import { AS_PROGRESS, mustSucceed, run } from '../system/processes.mjs';
import { DIST } from './builder-config.mjs';

/**
 * The portable Linux build: a folder to unpack anywhere and run.
 * @param {string} unpacked the app's folder
 * @param {number} level of compression, from 1 to 9
 */
export async function makeTarball(unpacked, level) {
  const folder = `${MANIFEST.productName}-${MANIFEST.version}`;
  const args = [
    '--create',
    `--file=${path.join(DIST, `${folder}-linux-${process.arch}.tar.gz`)}`,
    `--use-compress-program=gzip -${level}`,
    ...['--owner=0', '--group=0', '--mode=go+rX,go-w,a-s'],
    `--transform=s,^\\.,${folder},S`,
    '.',
  ];
  await mustSucceed('tar', run('tar', args, { ...AS_PROGRESS, cwd: unpacked }));
}
