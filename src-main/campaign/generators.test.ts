import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { GENERATOR_IDS, GENERATORS } from '@shared/generators';
import { aboutKey } from '@shared/notebook';
import { privateNoteKey } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import { isLink, piecesOf, TableSet } from '@shared/table-links';
import { BUNDLED_TABLES } from '../imports/tables/bundled';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';
import { flavoursOn } from './shelf/flavours';
import { Shelf } from './shelf/shelf';

const FLAVOURS = ['Elemental empire', 'Old-world folk tale', 'Present day'];

function atTable(game = 'fortunes-wheel', style = 'solo') {
  const table = new TestGroup(game, style);
  const give = (command, shelf = new Shelf(dirname(table.folder)).refresh()) => {
    table.campaign.shelf = shelf;
    table.do({ type: 'generator', command });
    return table.view.generators.sketch;
  };
  return { table, give };
}

test('three flavours come with over 40 tables and 2,000 rows, whose links all lead somewhere', () => {
  const shelf = new TableSet(BUNDLED_TABLES);
  expect(flavoursOn(shelf).sort()).toEqual(FLAVOURS);
  expect(shelf.tables.length).toBeGreaterThanOrEqual(40);
  expect(shelf.tables.flatMap(({ rows }) => rows).length).toBeGreaterThanOrEqual(2000);
  for (const table of shelf.tables) {
    const pieces = table.rows
      .flatMap(({ text }) => piecesOf(text))
      .filter((piece) => typeof piece !== 'string');
    const astray = pieces.filter(
      (piece) => !isLink(piece) || shelf.target(piece, table)?.folder !== table.folder,
    );
    expect(astray, table.id).toEqual([]);
  }
  for (const { table } of Object.values(GENERATORS).flatMap(({ fields }) => fields))
    expect(
      shelf
        .called(table)
        .map(({ folder }) => folder)
        .sort(),
    ).toEqual(FLAVOURS);
});

test.each(['fortunes-wheel', 'exalted-fate'])(
  'Keep makes each kind of subject, with its card, in %s',
  (game) => {
    const { table, give } = atTable(game);
    for (const generator of GENERATOR_IDS) {
      const { words, card } = give({ type: 'sketch', generator });
      expect(Object.values(words).join()).not.toMatch(/\[\[|^$/);
      const entries = table.entries.length;
      expect(give({ type: 'keep' })).toBeNull();
      const kept = subjectsIn(table.view.world).filter((each) => each.card === card);
      expect(kept).toMatchObject([{ kind: GENERATORS[generator].makes }]);
      expect(Object.values(words)[0]).toContain(kept[0].name.replace(/…$/, ''));
      expect(table.entries).toHaveLength(entries + 1);
    }
  },
);

test('what is held stays, the rest is new, and all of it outlasts a restart and is undone', () => {
  const { table, give } = atTable();
  const first = give({ type: 'sketch', generator: 'stranger' });
  const second = give({
    type: 'sketch',
    generator: 'stranger',
    held: { Look: first.words.Look },
    card: first.card,
  });
  const same = Object.keys(first.words).filter((label) => first.words[label] === second.words[label]);
  expect([same, second.card, second.id]).toEqual([['Look'], first.card, first.id]);
  table.reopen();
  expect(table.view.generators.sketch).toEqual(second);
  give({ type: 'keep', held: { Name: 'Mags', Secret: 'Cut the rope.' } });
  const [mags] = table.view.world.cast;
  const { journal } = table.campaign;
  expect(mags).toMatchObject({ name: 'Mags', about: second.words.Calling });
  expect(journal.storedAt(aboutKey(mags.id))).toBe(`${second.words.Look} ${second.words.Manner}`);
  expect(journal.storedAt(privateNoteKey('host', mags.id))).toContain('Secret: Cut the rope.');
  expect(JSON.stringify(table.entries)).not.toContain('Cut the rope');
  expect(table.lines).not.toContain(second.words.Look);
  table.undo();
  expect([table.view.world.cast, table.view.generators.sketch]).toEqual([[], second]);
  table.undo();
  expect(table.view.generators.sketch).toEqual(first);
});

test('a rumour can be only noted, and an emptied one is refused', () => {
  const { table, give } = atTable();
  const { words } = give({ type: 'sketch', generator: 'rumour' });
  expect(refusalOf(() => give({ type: 'note', held: { Rumour: '' } })).message).toBe(
    'A rumour needs some words.',
  );
  give({ type: 'note' });
  expect([table.story, table.lines, subjectsIn(table.view.world)]).toEqual([
    ['A rumour'],
    [words.Rumour],
    [],
  ]);
});

test('a flavour of the player’s own takes the tables that it lacks from the game’s', () => {
  const { give } = atTable('exalted-fate');
  const dice = { count: 1, sides: 1, plus: 0, digits: false };
  const mine = {
    id: 'a',
    version: 'a',
    name: 'Name',
    folder: 'Mine',
    dice,
    rows: [{ low: 1, high: 1, text: 'Oru' }],
  };
  const shelf = { tables: new TableSet([mine, ...BUNDLED_TABLES]) };
  give({ type: 'set-flavour', flavour: 'Mine' }, shelf);
  const { words } = give({ type: 'sketch', generator: 'stranger' }, shelf);
  const looks = shelf.tables.find('Elemental empire/Look').rows.map(({ text }) => text);
  expect([words.Name, looks.includes(words.Look)]).toEqual(['Oru', true]);
});

test('no other seat learns a sketch, or one that is kept behind the screen', () => {
  const { table, give } = atTable('fortunes-wheel', 'gm');
  const open = give({ type: 'sketch', generator: 'stranger' });
  table.screen();
  const hidden = give({ type: 'sketch', generator: 'stranger' });
  give({ type: 'keep' });
  expect(subjectsIn(table.view.world)).toMatchObject([{ name: hidden.words.Name, secret: true }]);
  expect(table.sit('host').view.generators.sketch).toEqual(open);
  const seen = JSON.stringify([table.sit('onlooker').view, table.entries]);
  for (const words of [open.words.Secret, hidden.words.Name, hidden.words.Look])
    expect(seen).not.toContain(words);
});
