import { rmSync } from 'node:fs';
import path from 'node:path';
import { NOTICES } from '../build/notices.mjs';
import { inProject } from '../project.mjs';

export const DIST = inProject('dist');
/** What goes in the asar. It has a package.json of its own, which names no dependency. */
export const STAGED_APP = inProject('.cache', 'package', 'app');
/** Holds a node_modules of native addons for each processor that is packaged. */
export const STAGED_ADDONS = inProject('.cache', 'package', 'addons');
export const MAC_PROCESSORS = /** @type {const} */ (['x64', 'arm64']);
export const ICON = inProject('resources', 'icon.svg');

export const ARCHIVE_TYPE = {
  ext: 'wheelhouse',
  name: 'Wheelhouse campaign',
  description: 'Wheelhouse campaign archive',
  mimeType: 'application/x-wheelhouse',
};

export const DEB = {
  maintainer: 'The Wheelhouse authors <wheelhouse@localhost>',
  packageCategory: 'games',
  // The releases that renamed some of these provide the old names.
  depends: ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'xdg-utils'],
};

export const LINUX_CATEGORIES = 'Game;RolePlaying;';

/** @type {import('electron-builder').Configuration} */
export const BUILDER_CONFIG = {
  appId: 'app.wheelhouse.table',
  directories: { app: STAGED_APP, output: DIST },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  icon: ICON,
  // Every library is bundled or staged already, so there is no node_modules to install or collect.
  beforeBuild: async () => false,
  // A runtime that was not downloaded by the builder still holds Electron's welcome app.
  afterExtract: async ({ appOutDir }) =>
    rmSync(path.join(appOutDir, 'resources', 'default_app.asar'), { force: true }),
  publish: null,
  electronLanguages: ['en', 'en-GB', 'en_GB', 'en-US'],
  extraResources: [
    { from: inProject('LICENSE'), to: 'LICENSE.txt' },
    { from: inProject('out', NOTICES), to: NOTICES },
    // A system cannot load a library from inside the asar. Node looks here next, in the folder above it.
    { from: path.join(STAGED_ADDONS, '${arch}', 'node_modules'), to: 'node_modules' },
  ],
  fileAssociations: [ARCHIVE_TYPE],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // The app keeps no cookies, and encrypting them would ask for the keychain's password.
    enableCookieEncryption: false,
    // Changing a fuse breaks the signature without which Apple silicon starts nothing.
    resetAdHocDarwinSignature: true,
  },
  win: { target: ['nsis', 'portable'] },
  nsis: {
    artifactName: '${productName}-${version}-setup.${ext}',
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    // The campaigns are there.
    deleteAppDataOnUninstall: false,
  },
  portable: { artifactName: '${productName}-${version}-portable.${ext}' },
  mac: {
    target: [{ target: 'dmg', arch: [...MAC_PROCESSORS] }],
    minimumSystemVersion: '13.0',
    category: 'public.app-category.role-playing-games',
    // Signed ad hoc, since the project has no certificate. The hardened runtime would refuse such libraries.
    identity: '-',
    hardenedRuntime: false,
  },
  linux: {
    target: ['AppImage', 'deb'],
    executableName: 'wheelhouse',
    category: LINUX_CATEGORIES,
    syncDesktopName: true,
  },
  deb: { ...DEB, artifactName: '${name}_${version}_${arch}.${ext}' },
  // By default its launcher turns the sandbox off for everyone.
  appImage: { executableArgs: [] },
};
