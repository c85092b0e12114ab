/** @typedef {'gtk' | 'nss' | 'alsa' | 'gbm' | 'xvfb'} Need */
/** @typedef {{ install: string, names: Record<Need, string> }} PackageManager */

/** @type {PackageManager} */
const APT = {
  install: 'apt-get update && sudo apt-get install -y',
  names: { gtk: 'libgtk-3-0', nss: 'libnss3', alsa: 'libasound2', gbm: 'libgbm1', xvfb: 'xvfb' },
};

/** @type {PackageManager} */
const APT_T64 = { ...APT, names: { ...APT.names, gtk: 'libgtk-3-0t64', alsa: 'libasound2t64' } };

/** @type {PackageManager} */
const DNF = {
  install: 'dnf install -y',
  names: { gtk: 'gtk3', nss: 'nss', alsa: 'alsa-lib', gbm: 'mesa-libgbm', xvfb: 'xorg-x11-server-Xvfb' },
};

/** @type {PackageManager} */
const PACMAN = {
  install: 'pacman -S --needed',
  names: { gtk: 'gtk3', nss: 'nss', alsa: 'alsa-lib', gbm: 'mesa', xvfb: 'xorg-server-xvfb' },
};

/** @type {Record<Need, string>} */
const TITLES = { gtk: 'GTK 3', nss: 'NSS', alsa: 'ALSA', gbm: 'GBM', xvfb: 'Xvfb' };

/** Later releases renamed some libraries when they moved to 64-bit time. */
const RELEASES_BEFORE_T64 = ['bullseye', 'bookworm', 'focal', 'jammy'];

/**
 * @param {string} library
 * @returns {Need}
 */
function providerOf(library) {
  if (/^lib(nss|nspr|smime|plc|plds)/.test(library)) return 'nss';
  if (library.startsWith('libasound')) return 'alsa';
  if (/^lib(gbm|drm)/.test(library)) return 'gbm';
  // The rest of what Electron links to (X11, Pango, ATK, CUPS and so on) comes with GTK.
  return 'gtk';
}

/** @param {string} lddOutput */
export function missingLibraries(lddOutput) {
  const libraries = lddOutput.match(/\S+(?= => not found)/g) ?? [];
  return [...new Set(libraries.map(providerOf))];
}

/** @param {string} osRelease */
function describeSystem(osRelease) {
  /** @param {string} key */
  const field = (key) => new RegExp(`^${key}=["']?([^"'\\n]*)`, 'm').exec(osRelease)?.[1] ?? '';
  return {
    id: field('ID'),
    family: [field('ID'), ...field('ID_LIKE').split(' ')],
    release: field('UBUNTU_CODENAME') || field('DEBIAN_CODENAME') || field('VERSION_CODENAME'),
  };
}

/** @param {ReturnType<typeof describeSystem>} system */
function packageManagerOf({ family, release }) {
  if (family.includes('debian') || family.includes('ubuntu')) {
    return RELEASES_BEFORE_T64.includes(release) ? APT : APT_T64;
  }
  if (family.includes('fedora')) return DNF;
  return family.includes('arch') ? PACMAN : undefined;
}

/**
 * Decides between installing what is missing and telling the user how to.
 * @param {Need[]} needs
 * @param {{ osRelease: string, isRoot: boolean }} machine `osRelease` is the text of /etc/os-release
 * @returns {{ install: string[] } | { advice: string }}
 */
export function planPackages(needs, { osRelease, isRoot }) {
  const system = describeSystem(osRelease);
  const manager = packageManagerOf(system);
  const problem = `Wheelhouse needs system packages that are missing: ${needs.map((need) => TITLES[need]).join(', ')}.`;
  if (!manager) return { advice: `${problem} Install them with your package manager, then try again.` };

  const packages = needs.map((need) => manager.names[need]);
  if (isRoot && system.id === 'debian') return { install: packages };

  const command = `sudo ${manager.install} ${packages.join(' ')}`;
  return {
    advice: `${problem} Run this, then try again:\n  ${isRoot ? command.replaceAll('sudo ', '') : command}`,
  };
}
