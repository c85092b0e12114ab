import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { copyFolder } from '../copy-folder.mjs';
import { NOTICES } from '../build/notices.mjs';
import { inProject, MANIFEST } from '../project.mjs';
import { AS_PROGRESS, mustSucceed, run } from '../system/processes.mjs';
import { ARCHIVE_TYPE, DEB, DIST, ICON, LINUX_CATEGORIES } from './builder-config.mjs';

const { name, productName, version, description } = MANIFEST;
const HOME = `/opt/${productName}`;

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${HOME}/${name} %U
Icon=${name}
Terminal=false
StartupWMClass=${name}
Categories=${LINUX_CATEGORIES}
MimeType=${ARCHIVE_TYPE.mimeType};
`;

const MIME_TYPE = `<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${ARCHIVE_TYPE.mimeType}">
    <comment>${ARCHIVE_TYPE.description}</comment>
    <glob pattern="*.${ARCHIVE_TYPE.ext}"/>
    <icon name="${name}"/>
  </mime-type>
</mime-info>
`;

/**
 * electron-builder's own scripts, so that both kinds of deb set up the command and the sandbox alike.
 * @param {string} template
 */
function fromBuilder(template) {
  const file = inProject('node_modules', 'app-builder-lib', 'templates', 'linux', `${template}.tpl`);
  return readFileSync(file, 'utf8')
    .replaceAll('${executable}', name)
    .replaceAll('${sanitizedProductName}', productName);
}

/**
 * The deb that electron-builder would make, without the tool that it fetches from GitHub.
 * @param {string} unpacked the app's folder
 * @param {number} level of compression, from 1 to 9
 */
export async function makeDeb(unpacked, level) {
  /** @type {(program: string, ...args: string[]) => string} */
  const ask = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();
  const arch = ask('dpkg', '--print-architecture');
  const root = mkdtempSync(path.join(tmpdir(), 'wheelhouse-deb-'));
  /** @type {(file: string, contents: string | Buffer, mode?: number) => void} */
  const put = (file, contents, mode) => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), contents, { mode });
  };
  try {
    copyFolder(unpacked, path.join(root, HOME));
    put(`${HOME}/resources/apparmor-profile`, fromBuilder('apparmor-profile'));
    put(`usr/share/applications/${name}.desktop`, DESKTOP_ENTRY);
    put(`usr/share/mime/packages/${name}.xml`, MIME_TYPE);
    put(`usr/share/icons/hicolor/scalable/apps/${name}.svg`, readFileSync(ICON));
    const licence = readFileSync(inProject('LICENSE'), 'utf8');
    put(`usr/share/doc/${name}/copyright`, `${licence}\nFor the rest, see ${HOME}/resources/${NOTICES}\n`);
    const control = {
      Package: name,
      Version: version.replaceAll('-', '~'),
      Architecture: arch,
      Maintainer: DEB.maintainer,
      'Installed-Size': Number.parseInt(ask('du', '-sk', root)),
      Depends: DEB.depends.join(', '),
      Section: DEB.packageCategory,
      Priority: 'optional',
      Description: description,
    };
    put(
      'DEBIAN/control',
      Object.entries(control)
        .map(([field, value]) => `${field}: ${value}\n`)
        .join(''),
    );
    put('DEBIAN/postinst', fromBuilder('after-install'), 0o755);
    put('DEBIAN/postrm', fromBuilder('after-remove'), 0o755);
    // Whatever the umask, and whatever the runtime's folders had, every player must be able to read it.
    ask('chmod', '-R', 'u+rwX,go+rX,go-w,a-s', root);
    const deb = path.join(DIST, `${name}_${version}_${arch}.deb`);
    const args = ['--root-owner-group', '-Zgzip', `-z${level}`, '--build', root, deb];
    await mustSucceed('dpkg-deb', run('dpkg-deb', args, AS_PROGRESS));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
