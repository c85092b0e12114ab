import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cardCode } from '@shared/card-names';
import { cardTitle } from '@shared/cards';
import { GAME_IDS } from '@shared/games';
import { plainText } from '@shared/journal';
import { writeSample } from '../campaign/samples/write-sample';
import { readHistory } from '../campaign/history';
import { exported, filesIn, newFolder, pandoc } from './exports.testkit';
import { diceCaption, diceText } from './wording';

const flat = (text) => text.replace(/[|\s]+/g, ' ').trim();

const READERS = {
  md: (path) => pandoc(path, 'gfm'),
  docx: (path) => pandoc(path, 'docx', 'html').replace(/<[^>]+>/g, ''),
  epub: (path) => pandoc(path, 'epub'),
  html: (path) => pandoc(path, 'html'),
  lonelog: (path) =>
    readFileSync(path, 'utf8')
      .replace(/^(tbl: .* d\d+)=/gm, '$1: ')
      .replace(/^@\((.+?)\) (.*)/gm, '$1 $2\n$1: $2'),
  vault: (path) =>
    filesIn(path)
      .filter((file) => file.startsWith('Scenes/'))
      .map((file) => pandoc(join(path, file), 'gfm').replace(/\[\[(?:[^|\]]+\|)?([^\]]+)\]\]/g, '$1'))
      .join(''),
};

test('dice are told one by one, in the order that they lie', () => {
  const die = (colour, faces, setAside = false) => ({ colour, faces, setAside });
  const dice = [die('scarlet', [5]), die('scarlet', [2], true), die('scarlet', [6, 3]), die('ebon', [4])];
  expect(diceCaption({ label: 'Sumi', dice })).toBe('Sumi: Scarlet 5, 2 (set aside), 6+3; Ebon 4');
});

describe.each(GAME_IDS)('every action and roll of the %s sample', (game) => {
  const campaign = join(newFolder(), game);
  writeSample(game, campaign);
  const results = readHistory(campaign)
    .history.journal.all()
    .flatMap((entry) => (entry.kind === 'result' ? [entry.result] : []))
    .filter(({ kind }) => kind === 'action' || kind === 'roll');

  test.each(Object.entries(READERS))(
    'has who, what for, against what, each card or die and the outcome in %s',
    async (format, read) => {
      const text = flat(read(await exported(campaign, format)));
      const facts = results.flatMap(({ title, lines, cards, dice }) => [
        plainText(title),
        ...lines.map((line) => plainText(line.text)),
        ...cards.map(format === 'lonelog' ? cardCode : cardTitle),
        ...dice.map(['docx', 'epub', 'html'].includes(format) ? diceCaption : diceText),
      ]);
      expect(results.length).toBeGreaterThan(2);
      expect(facts.filter((fact) => !text.includes(flat(fact)))).toEqual([]);
    },
  );
});
