import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { refuse, Refused } from '@shared/outcome';
import type { Hunspell } from './checker';
import { DICTIONARY_LIMITS } from './dictionary-limits';

interface NamedDictionary extends Hunspell {
  name: string;
}

interface Source {
  path: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

const ARCHIVE = /\.(zip|oxt|xpi)$/i;
const MEGABYTE = 1_000_000;

/** Every dictionary among the chosen files: an .aff and a .dic of the same name, loose or in an archive. */
export async function dictionariesIn(files: File[]): Promise<NamedDictionary[]> {
  const sources = (await Promise.all(files.map(sourcesOf))).flat();
  const stem = ({ path }: Source): string => path.slice(0, -4).toLowerCase();
  const [affs = [], dics = []] = [/\.aff$/i, /\.dic$/i].map((end) =>
    sources.filter(({ path }) => end.test(path)),
  );
  const pairs = affs.flatMap((aff) => {
    // Only one of each were meant to go together, whatever they are called.
    const dic = affs.length + dics.length === 2 ? dics[0] : dics.find((each) => stem(each) === stem(aff));
    return dic ? [{ aff, dic }] : [];
  });
  if (pairs.length === 0)
    refuse(
      'invalid',
      'A dictionary is two files, one ending in .aff and one in .dic. Choose both, or a zip, .oxt or .xpi that holds them.',
    );
  if (pairs.length > DICTIONARY_LIMITS.atOnce)
    refuse(
      'too-many-files',
      `That holds ${pairs.length} dictionaries, and the most at once is ${DICTIONARY_LIMITS.atOnce}. Unpack it, and choose the two files of one.`,
    );
  for (const { aff, dic } of pairs)
    for (const each of [aff, dic]) checkSize(each.path, each.size, DICTIONARY_LIMITS.fileMegabytes);
  return Promise.all(pairs.map(({ aff, dic }) => read(aff, dic)));
}

function checkSize(name: string, size: number, megabytes: number): void {
  if (size > megabytes * MEGABYTE) refuse('too-large', `${name} is larger than ${megabytes} MB.`);
}

async function sourcesOf(file: File): Promise<Source[]> {
  if (!ARCHIVE.test(file.name))
    return [
      { path: file.name, size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) },
    ];
  checkSize(file.name, file.size, DICTIONARY_LIMITS.archiveMegabytes);
  const damaged = (error: unknown): never => {
    if (error instanceof Refused) throw error;
    return refuse('invalid', `${file.name} could not be unpacked. It may be damaged, or have a password.`);
  };
  const entries = await new ZipReader(new BlobReader(file), { useWebWorkers: false })
    .getEntries()
    .catch(damaged);
  return entries.flatMap((entry) =>
    entry.directory || /(^|\/)(__MACOSX\/|\._)/.test(entry.filename)
      ? []
      : {
          path: `${file.name}/${entry.filename}`,
          size: entry.uncompressedSize,
          bytes: () => entry.getData(new Uint8ArrayWriter()).catch(damaged),
        },
  );
}

/** Both files are in the encoding that the .aff declares. */
async function read(affix: Source, words: Source): Promise<NamedDictionary> {
  const [affBytes, dicBytes] = await Promise.all([affix.bytes(), words.bytes()]);
  const declared =
    /^(?:ï»¿)?SET[ \t]+(\S+)/m.exec(new TextDecoder('latin1').decode(affBytes))?.[1] ?? 'ISO8859-1';
  const decoder = decoderFor(declared, affix.path);
  const [aff = '', dic = ''] = [affBytes, dicBytes].map((bytes) =>
    decoder.decode(bytes).replace(/\r\n?/g, '\n'),
  );
  if (!/^(SET|TRY|PFX|SFX|FLAG|LANG|REP|WORDCHARS)[ \t]/m.test(aff) || aff.includes('\0'))
    refuse('invalid', `${affix.path} is not a Hunspell affix file.`);
  if (!/^\s*\d+.*\n\s*\S/.test(dic) || dic.includes('\0'))
    refuse('invalid', `${words.path} is not a Hunspell word list, which begins with a count of its words.`);
  return { name: nameOf(words.path), aff: aff.replace(/^SET[ \t].*/m, 'SET UTF-8'), dic };
}

function decoderFor(declared: string, path: string): TextDecoder {
  try {
    // Hunspell has its own names for two of them.
    return new TextDecoder(declared.replace(/^microsoft-/i, '').replace(/^TIS620.*/i, 'tis-620'));
  } catch {
    return refuse(
      'invalid',
      `${path} is in an encoding, ${declared.slice(0, 30)}, that Wheelhouse cannot read.`,
    );
  }
}

/** "German (Germany)" for de_DE.dic, and "French, classique" for fr-classique.dic. */
function nameOf(path: string): string {
  const stem =
    path
      .split('/')
      .map((part) => part.replace(/\.\w+$/, ''))
      .findLast((part) => part !== 'index') ?? 'Dictionary';
  const [, language, region, rest] = /^([a-z]{2,3})(?:[-_]([A-Z]{2}))?(?:[-_](.+))?$/.exec(stem) ?? [];
  const names = new Intl.DisplayNames('en', {
    type: 'language',
    languageDisplay: 'standard',
    fallback: 'none',
  });
  const name = language && names.of(region ? `${language}-${region}` : language);
  return (name ? [name, rest].filter(Boolean).join(', ') : stem).slice(0, 80);
}
