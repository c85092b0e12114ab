import { expect, test } from 'vitest';
import { missingLibraries, planPackages } from './package-plan.mjs';

const DEBIAN_12 = 'VERSION_ID="12"\nVERSION_CODENAME=bookworm\nID=debian\n';
const DEBIAN_13 = 'VERSION_ID="13"\nVERSION_CODENAME=trixie\nID=debian\n';
const UBUNTU_24 = 'ID=ubuntu\nID_LIKE=debian\nUBUNTU_CODENAME=noble\n';
const MINT_21 = 'ID=linuxmint\nID_LIKE="ubuntu debian"\nVERSION_CODENAME=vera\nUBUNTU_CODENAME=jammy\n';

test('reads what is missing from ldd, once each', () => {
  const output = `
    libgtk-3.so.0 => not found
    libcups.so.2 => not found
    libnspr4.so => not found
    libgbm.so.1 => /lib/libgbm.so.1 (0x00007f)
    libasound.so.2 => not found`;
  expect(missingLibraries(output)).toEqual(['gtk', 'nss', 'alsa']);
  expect(missingLibraries('')).toEqual([]);
});

test.each([
  [DEBIAN_12, ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'xvfb']],
  [DEBIAN_13, ['libgtk-3-0t64', 'libnss3', 'libasound2t64', 'libgbm1', 'xvfb']],
])('root on Debian installs the names of its release (%#)', (osRelease, install) => {
  expect(planPackages(['gtk', 'nss', 'alsa', 'gbm', 'xvfb'], { osRelease, isRoot: true })).toEqual({
    install,
  });
});

test.each([
  [DEBIAN_12, false, '\n  sudo apt-get update && sudo apt-get install -y libgtk-3-0 xvfb'],
  [MINT_21, false, 'install -y libgtk-3-0 xvfb'],
  [UBUNTU_24, true, '\n  apt-get update && apt-get install -y libgtk-3-0t64 xvfb'],
  ['ID=fedora', false, '\n  sudo dnf install -y gtk3 xorg-x11-server-Xvfb'],
  ['ID=manjaro\nID_LIKE=arch', false, '\n  sudo pacman -S --needed gtk3 xorg-server-xvfb'],
  ['', true, 'GTK 3, Xvfb. Install them with your package manager'],
])('anyone else is told what to run (%#)', (osRelease, isRoot, advice) => {
  expect(planPackages(['gtk', 'xvfb'], { osRelease, isRoot })).toEqual({
    advice: expect.stringContaining(advice),
  });
});
