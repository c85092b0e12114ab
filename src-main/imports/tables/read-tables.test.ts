import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import type { Source } from '@shared/imports';
import { diceName, rangeName, tableText, type TableContents } from '@shared/random-tables';
import { TableSet } from '@shared/table-links';
import { zipped } from '@shared/zip.testkit';
import { scriptedChance } from '../../engine/chance/scripted';
import { rollOn } from '../../engine/chance/table-rolls';
import { rollerOf } from '../../engine/chance/throws';
import { readTables } from './read-tables';
import { workbook } from './workbook.testkit';

const shown = ({ dice, rows }: TableContents) =>
  [diceName(dice), ...rows.map((row) => `${rangeName(row)} ${row.text}`)].join(' / ');

async function read(files: Record<string, Source>, repair = false) {
  const reading = await readTables(
    Object.entries(files).map(([path, source]) => ({ path, source })),
    { repair },
  );
  const set = new TableSet(reading.tables.map((table) => ({ ...table, id: table.name })));
  return {
    ...reading,
    first: reading.tables[0]!,
    all: reading.tables.map((table) => `${table.name}: ${shown(table)}`),
    roll: (name: string, ...dice: number[]) =>
      rollOn(set, set.find(name)!, rollerOf(scriptedChance({ dice }))).text,
  };
}

const piped = (...rows: string[]) =>
  rows
    .toSpliced(1, 0, '--- | ---')
    .map((row) => (row[0] === '^' ? row : `| ${row} |`))
    .join('\n');

describe('a table as people write it', () => {
  it.each<[string, Source, string]>([
    [
      'copied.txt',
      'On the Strand\nd4 Find\n1 A bell with no tongue, which\nrings by itself for\n2 hours at dawn.\n2 A glove, stitched with\nhair.\n3 Weed.\n4 A map.',
      'd4 / 1 A bell with no tongue, which rings by itself for 2 hours at dawn. / 2 A glove, stitched with hair. / 3 Weed. / 4 A map.',
    ],
    [
      'fate.md',
      piped('Roll 4dF | Sea', '-4 | Ice', '-3 to -2 | Swell', '-1 to +1 | Calm', '+2 to +4 | Fair'),
      '4dF / −4 Ice / −3 to −2 Swell / −1 to 1 Calm / 2–4 Fair',
    ],
    [
      'lookup.md',
      piped(
        'dice: 1d6 | Guest',
        '1-3 | [[Folk/Miller\\|the miller]]',
        '4,5 | A **lame** fox',
        '6 | Nobody',
        '^guest',
      ),
      'd6 / 1–3 the miller / 4–5 A lame fox / 6 Nobody',
    ],
    ['odd.md', piped('dice: 1d3 | Side', '1,3 | Odd', '2 | Even'), 'd3 / 1 Odd / 2 Even / 3 Odd'],
    [
      'open.tsv',
      '2d6+mod\tMood\n2 or less\tRage\n3-11\tDoubt\n12+\tJoy',
      '2d6 / 2 Rage / 3–11 Doubt / 12 Joy',
    ],
    ['mixed.csv', 'd4+d6,Depth\n2-5,Ankle\n6-10,Neck', 'd4+d6 / 2–5 Ankle / 6–10 Neck'],
    ['pair.csv', 'd2,Deed,Thing\n1,Sell,Boat\n2,Burn,Net', 'd2 / 1 Sell · Boat / 2 Burn · Net'],
    [
      'old.csv',
      Buffer.from(iconv.encode('Бросок;Результат\n1-3;Туман\n4-6;Снег над полем', 'windows-1251')),
      'd6 / 1–3 Туман / 4–6 Снег над полем',
    ],
    ['loot.txt', '+1 sword\n+2 shield\nRope: ten feet', 'd3 / 1 +1 sword / 2 +2 shield / 3 Rope: ten feet'],
  ])('%s', async (path, source, expected) => {
    const { first } = await read({ [path]: source });
    expect(shown(first)).toBe(expected);
    expect(first.modifier ?? false).toBe(path === 'open.tsv');
    const { dice, rows, columns, modifier } = (await read({ '': tableText(first) })).first;
    expect([dice, rows, columns, modifier]).toEqual([first.dice, first.rows, first.columns, first.modifier]);
  });

  it('names a row with no roll, and leaves it out', async () => {
    const { first } = await read({
      'zones.csv': 'Roll,Zone\n,Porch (always first)\n1-50,Loft\n51-100,Crypt',
    });
    expect(shown(first)).toBe('d100 / 1–50 Loft / 51–100 Crypt');
    expect(first.notes).toEqual(['Line 2 has no roll, so it is left out: “Porch (always first)”.']);
  });

  it('keeps columns, so that they can be rolled apart', async () => {
    const { first } = await read({ 'pair.csv': 'd2,Deed,Thing\n1,Sell,Boat\n2,Burn,' });
    expect(first).toMatchObject({
      columns: ['Deed', 'Thing'],
      rows: [{ cells: ['Sell', 'Boat'] }, { cells: ['Burn', ''] }],
    });
  });
});

describe('a mistake is repaired, and said to be', () => {
  it.each([
    ['d3,Sky\n1,a\n2,b\n2,c\n3,d', 'd4 / 1 a / 2 b / 3 c / 4 d', false],
    ['1d101,Sky\n1-50,a\n51-100,b', 'd100 / 1–50 a / 51–100 b', false],
    ['d6,Sky\n1-3,a\n3-6,b', 'd6 / 1–3 a / 4–6 b', true],
    ['d6,Sky\n1-2,a\n5-6,b', 'd6 / 1–4 a / 5–6 b', true],
    ['d6,Sky\n1-3,a\n6-4,b', 'd6 / 1–3 a / 4–6 b', true],
    ['d100,Sky\n20,a\n60,b\n100,c', 'd100 / 1–20 a / 21–60 b / 61–100 c', true],
    ['Roll,Sky\n1,a\n21,b\n96,c', 'd100 / 1–20 a / 21–95 b / 96–100 c', true],
    ['2d6,Sky\n1-6,a\n7-14,b', '2d6 / 1–6 a / 7–14 b', true],
  ])('%j', async (source, expected, onRequest) => {
    const { first } = await read({ 'sky.csv': source }, onRequest);
    expect(shown(first)).toBe(expected);
    expect(first.repairs).toHaveLength(1);
    if (onRequest) await expect(read({ 'sky.csv': source })).rejects.toThrow(/^Line \d/);
  });

  it('and a table beyond repair does not sink its file', async () => {
    const { all, notes } = await read({
      'two.md': `## Bad\n${piped('Weight | Sky', '0 | a')}\n\n## Good\n- b\n- c`,
    });
    expect(all).toEqual(['Good: d2 / 1 b / 2 c']);
    expect(notes).toEqual(['Bad is left out. Every weight is 0, so nothing could be rolled.']);
  });
});

describe('Markdown', () => {
  const NESTED = `${piped('dice: 1d4 | Beast', '1-3 | `dice: [[marsh#^reeds]]`', '4 | `dice: 2d6` geese', '^beast')}\n\n| Reeds |\n| --- |\n| newt |\n| vole |\n^reeds`;

  it.each(['marsh.md', 'renamed.md', ''])('has tables that roll on one another, as “%s”', async (path) => {
    const { all, roll } = await read({ [path]: NESTED });
    expect(all).toEqual(['Beast: d4 / 1–3 [[Reeds]] / 4 2d6 geese', 'Reeds: d2 / 1 newt / 2 vole']);
    expect([roll('beast', 1, 2), roll('beast', 4, 3, 4)]).toEqual(['vole', '7 geese']);
  });

  it('is read by its headings, past its front matter, prose and code', async () => {
    const { all, first } = await read({
      'inn.md':
        '---\nauthor: A. Carter\ntags:\n  - inns\n---\n# Inns\n- [Signs](#signs)\n\n## Signs (d2)\nWhat hangs outside.\n\n1. The *Red* Hen\n2. The [Bell](bell.md)\n   and Anchor\n\n```js\n- no\n```\n## Ales\n* 3 Tuns\n* Mild &amp; bitter x2',
    });
    expect(all).toEqual([
      'Signs: d2 / 1 The Red Hen / 2 The Bell and Anchor',
      'Ales: d3 / 1 3 Tuns / 2–3 Mild & bitter',
    ]);
    expect(first).toMatchObject({ about: 'What hangs outside.', credit: 'A. Carter', folder: 'inn' });
  });

  it('has a table for each column of rolls, and a row for each cell of a grid', async () => {
    const grid = [1, 2, 3, 4].map((row) => `${row} | a${row} | b${row} | c${row} | d${row}.`);
    const { all, roll } = await read({
      'wild.md': `## Beasts\n${piped('Wood | Hill | Beast', '01-40 | 01-10 | Wolf', '41-00 | — | Bear', '— | 11-00 | Goat')}\n\n## Grid\n${piped('d44 | 1 | 2 | 3 | 4', ...grid)}`,
    });
    expect(all.slice(0, 2)).toEqual([
      'Beasts: Wood: d100 / 1–40 Wolf / 41–100 Bear',
      'Beasts: Hill: d100 / 1–10 Wolf / 11–100 Goat',
    ]);
    expect(roll('Grid', 3, 2)).toBe('b3');
  });

  it.each<[string, number[], string]>([
    ['`dice: 1d[25-45]` years', [3], '27 years'],
    ['`dice: 1d66%`', [3, 5], '35'],
    ['`dice: 1d6!i`', [6, 2], '8'],
    ['`dice: 2d6sd`', [1, 2], '3'],
    ['`encounter: 1d4: Newt`', [2], '2 Newt'],
    ['Roll on this table twice', [2, 2, 2, 2], 'b; b'],
    ['Reroll', [2], 'b'],
  ])('rolls %s', async (row, dice, text) => {
    const { roll } = await read({ 'a.md': piped('dice: 1d2 | A', `1 | ${row}`, '2 | b', '^a') });
    expect(roll('a', 1, ...dice)).toBe(text);
  });

  it('in a folder links notes, columns and tags, and names what it leaves out', async () => {
    const { roll, notes, tables } = await read({
      'Vault/Scene.md': piped(
        'dice: 1d1 | Scene',
        '1 | `dice: #folk\\|link` has `dice: 2[[Lists/Wares^wares]]\\|Thing` from [[Ely]]',
        '^scene',
      ),
      'Vault/Lists/Wares.md': piped('Thing | Price', 'salt | 2', 'eels | 3', '^wares'),
      'Vault/Ana.md': '---\ntags: [folk]\n---\nA ferrywoman.\nShe is tall.',
      'Vault/tale.txt': ':: Start\nYou wake.',
    });
    expect(tables.map(({ folder }) => folder)).toEqual(['Vault', 'Vault/Lists', 'Vault']);
    expect(roll('scene', 2, 1)).toBe('Ana has eels; salt from Ely');
    expect(notes).toEqual([expect.stringContaining('Vault/tale.txt: That is a Twine story')]);
  });
});

describe.each(['0.0.10', '0.1.0'])('Datasworn %s', (version) => {
  const old = version === '0.0.10';
  const id = (key: string) => (old ? `fen/oracles/core/${key}` : `oracle_rollable:fen/core/${key}`);
  const to = (words: string, key: string) => `[${words}](${old ? 'id' : 'datasworn'}:${id(key)})`;
  const range = (min: number | null, max = min) => (old ? { min, max } : { roll: min && { min, max } });
  const oracle = (key: string, name: string, rows: object[], more = {}) => ({
    [key]: {
      _id: id(key),
      type: 'oracle_rollable',
      name,
      dice: `1d${rows.length}`,
      rows: rows.map((row, at) => ({ ...range(at + 1), ...row })),
      ...more,
    },
  });
  const contents = {
    ...oracle('deed', 'Deed', [
      { text: 'Dig' },
      { text: '__Drain__' },
      { text: 'Roll twice', oracle_rolls: [{ oracle: null, number_of_rolls: 2, duplicates: 'reroll' }] },
    ]),
    ...oracle(
      'place',
      'Place',
      [
        { text: 'Dyke', text2: 'A bank' },
        { text: 'Lode', text2: null },
        { ...range(null), text: 'Shown only' },
      ],
      { dice: '1d2', column_labels: { text: 'Place', text2: 'Means' } },
    ),
    ...oracle('event', 'Event', [
      {
        text: `▶️${to('Deed', 'deed')} + ${to('Place', 'place')}`,
        oracle_rolls: [{ oracle: id('deed') }, { oracle: id('place') }],
      },
      { text: 'The *[Place]*', template: { text: `The {{text${old ? ':' : '>'}${id('place')}}} Men` } },
      { text: 'A task', embed_table: id('deed') },
      { text: `See ${to('Deed', 'deed')}, or [Flee](id:fen/moves/flee).` },
      {
        text: 'Roll twice. Both happen.',
        oracle_rolls: [{ oracle: null, number_of_rolls: 2, duplicates: 'keep' }],
      },
      { text: 'Choose:\n\n  * stay\n  * go', oracle_rolls: [{ oracle: id('deed'), dice: '1d4-2' }] },
    ]),
  };
  const file = JSON.stringify({
    _id: 'fen',
    datasworn_version: version,
    title: 'Fenland',
    authors: [{ name: 'A. Carter' }],
    license: 'CC0',
    oracles: { core: { name: 'Core', contents } },
    moves: {
      go: {
        name: 'Wade',
        oracles: { mud: { name: 'Mud', dice: '1d6', rows: [{ ...range(1, 6), text: 'Stuck' }] } },
      },
    },
  });

  it('has its oracles, columns and credits', async () => {
    const { tables, first } = await read({ 'fen.json': file });
    expect(tables.map(({ folder, name }) => `${folder}/${name}`)).toEqual([
      'Fenland/Core/Deed',
      'Fenland/Core/Place',
      'Fenland/Core/Event',
      'Fenland/Moves/Wade/Mud',
    ]);
    expect(first.credit).toBe('Fenland, by A. Carter. Licence: CC0');
    expect(tables[1]).toMatchObject({
      columns: ['Place', 'Means'],
      rows: [{ text: 'Dyke · A bank' }, { text: 'Lode' }],
    });
  });

  it.each<[number[], string]>([
    [[1, 2, 2], 'Drain + Lode'],
    [[2, 1], 'The Dyke Men'],
    [[3, 3, 1, 2], 'A task: Dig; Drain'],
    [[4], 'See Deed, or Flee.'],
    [[5, 4, 4], 'See Deed, or Flee. See Deed, or Flee. (Both happen.)'],
    [[6, 4], 'Choose: stay; go: Drain'],
  ])('rolls %j', async (dice, text) =>
    expect((await read({ 'fen.json': file })).roll('Event', ...dice)).toBe(text),
  );
});

it('tables of one name are told apart by as many folders as it takes', async () => {
  const paths = ['Ice/Towns/Near', 'Sand/Towns/Near', 'Ice/Sky', 'Sand/Sky', 'Ice/Floes'];
  const { tables } = await read(Object.fromEntries(paths.map((path) => [`Worlds/${path}.txt`, 'a\nb'])));
  expect(tables.map(({ name }) => name)).toEqual([
    'Ice: Towns: Near',
    'Sand: Towns: Near',
    'Ice: Sky',
    'Sand: Sky',
    'Floes',
  ]);
});

describe('Foundry', () => {
  it.each([
    ['a [[/save ability=con dc=15 format=long]]', 'a DC 15 Constitution saving throw'],
    ['[[/check dex acr 12]] or [[/skill skill=ath]]', 'DC 12 Dexterity (Acrobatics) or Athletics'],
    ['gain [[/healing 2d4 type=temphp]]', 'gain 2d4 temporary hit points'],
    ['[[/damage 1d6 + @abilities.str.mod slashing average=true]]', '1d6 slashing'],
    ['&amp;Reference[DifficultTerrain] for [[lookup @name]]{you}', 'Difficult Terrain for you'],
    ['@Damage[(2d6+4)[persistent,fire],1d4[cold]|options:area]', '2d6+4 persistent fire and 1d4 cold'],
    ['@Check[reflex|dc:20|basic] or @Check[type:will|dc:25]', 'DC 20 basic Reflex or DC 25 Will'],
    ['a @Template[type:burst|distance:20] @Localize[X.Y.z].', 'a 20-foot burst.'],
    ['[[/r {2d6}[fire]]] , [[{1d6,1d8}kh]]', '2d6, [[max(1d6,1d8)]]'],
    ['@UUID[Compendium.x.y.Item.St. Orr’s Bell]', 'St. Orr’s Bell'],
    ['<p>A <b>b</b>ell</p><p>rings<br>twice</p><style>p {}</style>', 'A bell rings twice'],
    ['<ul>\n<li>rope</li>\n<li>oar</li></ul>', 'rope; oar'],
    ['<table><tr><th>1</th><td>rope</td></tr><tr><td>2</td><td>oar</td></tr></table>', '1 · rope; 2 · oar'],
    ['<img alt="a > b">salt<!-- <b>old</b> --> &amp; 2 < 3', 'salt & 2 < 3'],
    ['<ul><li>rope<li>oar</ul>', 'rope; oar'],
  ])('reads %s', async (text, expected) => {
    const table = { name: 'A', formula: '1d1', results: [{ type: 'text', range: [1, 1], text }] };
    expect((await read({ 'a.json': JSON.stringify(table) })).first.rows[0]!.text).toBe(expected);
  });

  const GEMS = {
    _id: 'gemsgemsgemsgems',
    name: 'Gems',
    formula: '',
    replacement: false,
    results: [
      { type: 0, text: 'jet', weight: 3 },
      { type: 0, text: 'opal', weight: 1 },
    ],
  };
  const hoard = (link: object) => ({
    name: 'Hoard',
    formula: '1d3 + @luck',
    description: '<p>In the chest.</p><p>Credit: A. Carter</p>',
    results: [
      {
        range: [1, 1],
        type: 'text',
        text: '<p>[[/r 2d6 # coins]] coins &amp; a @UUID[Compendium.x.y.Item.aaaaaaaaaaaaaaaa]{lamp}</p>',
      },
      { range: [2, 3], ...link },
      {
        range: [3, 3],
        type: 'text',
        name: 'Trap',
        description: '[[/damage 1d4 type=fire]] damage, and &amp;Reference[Prone]',
      },
    ],
  });

  it.each<[string, string]>([
    [
      'old.json',
      JSON.stringify([hoard({ type: 1, text: 'Jewels', collection: 'RollTable', resultId: GEMS._id }), GEMS]),
    ],
    [
      'pack.db',
      [hoard({ type: 2, text: 'Jewels', documentCollection: 'world.loot', documentId: GEMS._id }), GEMS]
        .map((each) => JSON.stringify(each))
        .join('\n'),
    ],
    [
      'new.json',
      JSON.stringify({
        tables: [hoard({ type: 'document', name: 'Jewels', documentUuid: `RollTable.${GEMS._id}` }), GEMS],
      }),
    ],
    [
      'source.yml',
      `${JSON.stringify(hoard({ type: 'text', description: `@UUID[RollTable.${GEMS._id}]{Jewels}` }), null, 1).replace('{', '---\n{')}\n---\n_id: ${GEMS._id}\nname: Gems\nreplacement: false\nresults:\n  - text: jet\n    range: [1, 3]\n  - text: opal\n    range:\n      - 4\n      - 4\n`,
    ],
  ])('%s', async (path, source) => {
    const { tables, roll } = await read({ [path]: source });
    expect(tables).toMatchObject([
      { modifier: true, about: 'In the chest.', credit: 'A. Carter' },
      { once: true },
    ]);
    expect([roll('Hoard', 1, 3, 4), roll('Hoard', 2, 4), roll('Hoard', 3, 3, 2)]).toEqual([
      '7 coins & a lamp',
      'opal',
      'jet; Trap: 2 fire damage, and Prone',
    ]);
  });
});

describe('a workbook', () => {
  it('has a table on each sheet, or several', async () => {
    const { all } = await read({
      'book.xlsx': await workbook({
        Weather: 'd6,Result\n1-4,Fog\n5-6,[[Winds]]',
        Empty: '',
        Sheet3: 'Winds,,,d2,Tide\nRoll,Result,,1,Ebb\n1,North,,2,Flood\n2,South\n\nMoons\n1,New\n2,Full',
        Names: 'Boys,Girls\nTom,Ann\n,Meg',
      }),
    });
    expect(all).toEqual([
      'Weather: d6 / 1–4 Fog / 5–6 [[Winds]]',
      'Winds: d2 / 1 North / 2 South',
      'Moons: d2 / 1 New / 2 Full',
      'Tide: d2 / 1 Ebb / 2 Flood',
      'Boys: d1 / 1 Tom',
      'Girls: d2 / 1 Ann / 2 Meg',
    ]);
  });

  it('is read past dates, merged cells, remarks and a roller at the side', async () => {
    const { all, notes } = await read({
      'book.xlsx': await workbook({
        About: 'Made for our Tuesday game.',
        Days: 'd12,Result,,7,Fog\n@45294,Fog\n4-12,Sun',
        Years: 'd100,Result\n@18264,Lean\n51-100,Fat',
        Merged: 'd3,Result\n1,Low\n2\n3,High',
        Fish: 'Lake,Sea,Catch\n1-4,1-2,Eel\n,3-4,Cod',
      }),
    });
    expect(all).toEqual([
      'Days: d12 / 1–3 Fog / 4–12 Sun',
      'Years: d100 / 1–50 Lean / 51–100 Fat',
      'Merged: d3 / 1 Low / 2 Low / 3 High',
      'Fish: Lake: d4 / 1–4 Eel',
      'Fish: Sea: d4 / 1–2 Eel / 3–4 Cod',
    ]);
    expect(notes).toEqual([expect.stringContaining('Tuesday'), expect.stringContaining('7 Fog')]);
  });

  it('is refused if it is damaged, or something else', async () => {
    const whole = await workbook({ A: 'a' });
    await expect(read({ 'a.xlsx': whole.subarray(0, 90) })).rejects.toThrow('damaged');
    await expect(read({ 'a.docx': await zipped({ 'word/document.xml': Buffer.from('a') }) })).rejects.toThrow(
      'a Word document',
    );
  });
});

it.each<[Source, string]>([
  [':: StoryTitle\nThe Well\n\n:: Start\nYou wake. [[Climb]]', 'a Twine story'],
  ['<html><tw-storydata name="Well"></tw-storydata></html>', 'a Twine story'],
  ['name: build\non:\n  push:\n    branches:\n      - main', 'YAML of another kind'],
  ['colours:\n  - red\n  - blue\nsizes:\n  - big', 'YAML of another kind'],
  ['{"name": "app", "version": "1.0.0"}', 'JSON of another kind'],
  ['{"origin": ["#bird# sings"], "bird": ["gull"]}', 'a Tracery grammar'],
  ['title\n  Birds\n\nsong\n  The [bird] sings\n\nbird\n  gull\n  tern', 'a Perchance grammar'],
  ['Table: Song\nThe [@Bird] sings\n\nTable: Bird\ngull', 'an Inspiration Pad Pro grammar'],
  ['=== start ===\nYou wake.\n* Climb -> top', 'an Ink story'],
  ['{"name": "Hoard", "results": [', 'cut short'],
  ['a\n'.repeat(1_000_001), 'larger than 2 MB'],
  [new Uint8Array(20_000_001), 'larger than 20 MB'],
])('what is not a table is refused by name (%#)', async (source, name) => {
  await expect(read({ 'file.txt': source })).rejects.toThrow(name);
});
