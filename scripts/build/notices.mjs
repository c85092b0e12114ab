import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inProject, readJson } from '../project.mjs';
import { ADDONS, SHARP_FOR_LINUX } from './addons.mjs';

/** Where Vite lists the libraries in a bundle, inside that bundle's folder. */
export const BUNDLED = 'bundled.json';
export const BUNDLED_FOR_PHONES = 'bundled-for-phones.json';
export const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/** Their files are copied, converted or built into a worker, so no bundle lists them. */
const COPIED = [
  '@cometpisces/tarot-kit-images',
  '@expo-google-fonts/cinzel',
  '@expo-google-fonts/eb-garamond',
  '@fontsource/cinzel',
  '@fontsource/eb-garamond',
  'dictionary-en',
  'dictionary-en-gb',
  'espells',
  'nspell',
];

const PREFACE = `Wheelhouse: third-party notices

Fortunes Wheel is by Peter Hollinghurst. Wheel of Exalted Fate is built on Wheel of Fate, by Rob and
Deborah Donoghue. Wheelhouse is unofficial, and contains no text from either rulebook.

The cards were drawn by Pamela Colman Smith in 1909. Whether they are in the public domain varies by country.

The licences of Electron and Chromium come with the runtime, in files of their own. Below are the fonts,
pictures, dictionaries and libraries in Wheelhouse, and the libraries that those depend on. The source of each
library is in the npm package of its name and version. sharp loads libvips (LGPL 3.0 or later) as a shared library,
or on Linux as a WebAssembly file, which can be replaced. Its folder, under node_modules/@img, lists the libraries in it and their licences.`;

const RULE = '='.repeat(80);

/**
 * A library's own dependencies count too, because some libraries are published with them built in.
 * @param {string[]} names
 * @param {string} root
 * @returns {string[]} the packages' folders
 */
function withDependencies(names, root) {
  /** @type {(name: string, from: string) => string[]} */
  const find = (name, from) =>
    [from, root]
      .map((folder) => path.join(folder, 'node_modules', name))
      .filter(existsSync)
      .slice(0, 1);
  const folders = new Set(names.flatMap((name) => find(name, root)));
  for (const folder of folders) {
    const needed = Object.keys(readJson(path.join(folder, 'package.json')).dependencies ?? {});
    for (const name of needed.filter((each) => !each.startsWith('@types/')))
      for (const found of find(name, folder)) folders.add(found);
  }
  return [...folders];
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license = 'see below', author } = readJson(path.join(folder, 'package.json'));
  // A codec that is compiled from another project keeps that project's licence beside it.
  const texts = [folder, path.join(folder, 'codec')].filter(existsSync).flatMap((place) =>
    readdirSync(place, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
      .map((entry) => readFileSync(path.join(place, entry.name), 'utf8').trim()),
  );
  const by = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version} (${license})${by}`, ...texts].join('\n\n');
}

/**
 * @param {string[]} names the packages that are shipped
 * @param {string} root the folder that holds node_modules
 */
function noticesFor(names, root) {
  const notices = new Set(withDependencies(names, root).map(noticeOf).sort());
  return `${[PREFACE, ...notices].join(`\n\n${RULE}\n`)}\n`;
}

/** Turns the lists that a build has just left into one file of notices. */
export function writeNotices() {
  const lists = ['main', 'renderer'].map((bundle) => inProject('out', bundle, BUNDLED));
  lists.push(inProject('out', 'renderer', BUNDLED_FOR_PHONES));
  const bundled = lists.flatMap((list) => readJson(list)).map(({ name }) => name);
  writeFileSync(
    inProject('out', NOTICES),
    noticesFor([...bundled, ...COPIED, ...ADDONS, SHARP_FOR_LINUX], inProject()),
  );
  for (const list of lists) rmSync(list);
}
