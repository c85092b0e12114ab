import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { zipped } from '@shared/zip.testkit';
import { checkerOf } from './checker';
import { dictionariesIn } from './dictionary-files';

const RULES = 'TRY eäu\nCOMPOUNDFLAG X\nSFX N Y 1\nSFX N 0 n e\n';
const WORDS = '3\nFähre/N\nSalz/X\nmeer/X\n';
const file = (name: string, contents: string | Uint8Array) => new File([contents], name);
const pair = (aff: string | Uint8Array, dic: string | Uint8Array) => [
  file('de_DE.aff', aff),
  file('de_DE.dic', dic),
];

test.each([
  ['UTF-8', 'utf8', '\ufeffSET UTF-8\n'],
  ['Latin-1', 'latin1', 'SET ISO8859-1\n'],
  ['nothing', 'latin1', ''],
])('a dictionary that declares %s has its affixes and compounds', async (_, encoding, head) => {
  const saved = (text: string) => iconv.encode(text.replaceAll('\n', '\r\n'), encoding);
  const [found] = await dictionariesIn(pair(saved(head + RULES), saved(WORDS)));
  const { isRight, suggest } = await checkerOf(found);
  expect(found.name).toBe('German (Germany)');
  expect(['Fähren', 'Salzmeer', 'Fahre', 'Salzn'].map(isRight)).toEqual([true, true, false, false]);
  expect(suggest('Fähr')).toContain('Fähre');
});

test('an archive gives each of its dictionaries, and not its hyphenation', async () => {
  const zip = await zipped({
    'dictionaries/ru.aff': Buffer.from('SET microsoft-cp1251\n'),
    'dictionaries/ru.dic': iconv.encode('1\nтуман\n', 'cp1251'),
    'hyph_ru.dic': Buffer.from('KOI8-R\n'),
    '__MACOSX/dictionaries/._ru.aff': Buffer.from('\0'),
    'fr-classique/index.aff': Buffer.from(RULES),
    'fr-classique/index.dic': Buffer.from(WORDS),
  });
  const found = await dictionariesIn([file('words.OXT', zip)]);
  expect(found.map(({ name }) => name)).toEqual(['Russian', 'French, classique']);
  expect(found[0].dic).toBe('1\nтуман\n');
});

test.each([
  [[file('de.dic', WORDS)], /two files/],
  [pair('Dear Odile,', WORDS), /de_DE.aff is not a Hunspell affix file/],
  [pair(RULES, '<html>'), /de_DE.dic is not a Hunspell word list/],
  [pair('SET ISCII-DEVANAGARI\n', WORDS), /an encoding, ISCII-DEVANAGARI/],
  [pair(RULES, new Uint8Array(10_000_001)), /de_DE.dic is larger than 10 MB/],
  [[file('de.xpi', 'not a zip')], /de.xpi could not be unpacked/],
])('refusal %#', (files, message) => expect(dictionariesIn(files)).rejects.toThrow(message));

test.each([
  ['long', 'Aa', 'XxAaYy'],
  ['num', '120', '7,120,9'],
])('every flag of a word counts, when they are %s', async (kind, flag, flags) => {
  const aff = `FLAG ${kind}\nPFX ${flag} Y 1\nPFX ${flag} 0 qu' .\n`;
  const { isRight } = await checkerOf({ aff, dic: `2\nil/${flags}\nla\n` });
  expect(["qu'il", "qu'la"].map(isRight)).toEqual([true, false]);
});
