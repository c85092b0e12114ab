import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { copyFolder } from '../copy-folder.mjs';
import { inProject, MANIFEST } from '../project.mjs';
import { STAGED_APP } from './builder-config.mjs';

/** electron-builder refuses an app that depends on `electron`, as a copy installed by npm must. */
export function stageApp() {
  rmSync(STAGED_APP, { recursive: true, force: true, maxRetries: 5 });
  for (const bundle of ['main', 'preload', 'renderer']) {
    copyFolder(
      inProject('out', bundle),
      path.join(STAGED_APP, 'out', bundle),
      (file) => !path.basename(file).startsWith('.'),
    );
  }
  const { name, productName, desktopName, version, description, author, license, type, main } = MANIFEST;
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  const homepage = MANIFEST.homepage ?? (server && repository && `${server}/${repository}`);
  const manifest = { name, productName, desktopName, version, description, author, license, homepage };
  writeFileSync(path.join(STAGED_APP, 'package.json'), JSON.stringify({ ...manifest, type, main }, null, 2));
}
