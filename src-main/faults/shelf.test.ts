import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import type { Channel } from '@shared/channels';
import type { Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import type { PlayStyle } from '@shared/games';
import { plainText } from '@shared/journal';
import { unwrap } from '@shared/outcome';
import { behindScreen } from '@shared/seats';
import type { ShelfChange } from '@shared/shelf';
import { tempFolder } from '../campaign/campaign.testkit';
import { writeArchive } from '../saves/archive';
import { BACKUPS } from '../saves/backups';
import { SHELF_FILE } from '../saves/shelf-file';
import { workspaceIn } from './workspace.testkit';

const COAST =
  '## Catch\n- a [[Fish]]\n\n## Fish\n- dab\n\n## Omens\nDrawn without replacement.\n\n- smoke\n- bells\n- frost';

async function computer(folder = tempFolder(), style: PlayStyle = 'solo', archive?: string) {
  const { workspace, send } = workspaceIn(folder);
  onTestFinished(() => workspace.clear());
  const campaign = archive
    ? (await workspace.importArchive(archive)).campaign
    : unwrap(await send('library:create', { name: 'Salt', game: 'fortunes-wheel', style })).campaign;
  workspace.open(campaign);
  const ask = async <C extends Channel>(channel: C, request = {}) =>
    unwrap(await send(channel, { campaign, ...request }));
  const move = () => ({ id: crypto.randomUUID(), expect: workspace.session(campaign).view().revision });
  const listed = async () => (await ask('shelf:list')).tables.filter(({ home }) => home !== 'bundled');
  const id = async (name: string) => (await listed()).find((table) => table.name === name)!.id;
  const play = (command: Command, entered?: Entered) =>
    ask('campaign:command', { ...move(), command, entered });
  const change = (change: ShelfChange) => ask('shelf:change', { change });
  const said = async (command: Command, entered?: Entered) => {
    const entry = (await play(command, entered)).journal.changed.at(-1);
    return entry?.kind === 'result' ? entry.result.lines.map(({ text }) => plainText(text)) : [];
  };
  return {
    ...{ folder, workspace, campaign, ask, id, play, change, said },
    undo: () => ask('campaign:undo', move()),
    paths: async () => (await listed()).map(({ home, folder, name }) => `${home} ${folder}/${name}`).sort(),
    open: async (name: string) => ask('shelf:table', { table: await id(name) }),
    roll: async (name: string) => (await said({ type: 'roll-table', table: await id(name) })).at(-1),
    add: async () =>
      change({
        type: 'add',
        tables: (await ask('import:read-tables', { files: [{ path: 'Coast.md', source: COAST }] })).tables,
      }),
  };
}

it('is shared by campaigns, keeps links through a renaming, and undoes after a restart', async () => {
  const first = await computer();
  await first.add();
  const { table } = await first.open('Fish');
  await first.change({ type: 'save', table: { ...table, name: 'Flatfish' } });
  await expect(first.change({ type: 'save', table })).rejects.toThrow('changed first');
  await first.change({ type: 'move-folder', from: 'Coast', to: 'Sea / North' });
  await first.change({ type: 'delete', tables: [await first.id('Omens')] });
  await first.workspace.clear();

  const second = await computer(first.folder);
  expect((await second.ask('library:list')).campaigns).toHaveLength(2);
  expect(await second.roll('Catch')).toBe('a dab');
  expect(await second.ask('shelf:search', { words: 'DAB' })).toContain(table.id);
  expect((await second.change({ type: 'undo' })).redo).toBe('Delete Omens');
  expect(await second.paths()).toEqual([
    'shelf Sea/North/Catch',
    'shelf Sea/North/Flatfish',
    'shelf Sea/North/Omens',
  ]);
});

it('replaces nothing when the same file is added again', async () => {
  const { add, paths } = await computer();
  await add();
  await add();
  expect((await paths()).filter((path) => path.endsWith('Fish'))).toEqual([
    'shelf Coast 2/Fish',
    'shelf Coast/Fish',
  ]);
});

it('outlasts a write that was cut short, and says if a change is damaged', async () => {
  const { add, folder, paths, ask } = await computer();
  const file = join(folder, SHELF_FILE);
  await add();
  appendFileSync(file, '\n{"kind":"step","id":"x","lab');
  await add();
  expect([(await paths()).length, (await ask('shelf:list')).problem]).toEqual([6, null]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"rows"', '"ro'));
  expect([(await paths()).length, (await ask('shelf:list')).problem]).toEqual([
    6,
    expect.stringMatching(/1 change.*backup/),
  ]);
  rmSync(join(folder, BACKUPS, SHELF_FILE));
  appendFileSync(file, '\n');
  expect([(await paths()).length, (await ask('shelf:list')).problem]).toEqual([
    3,
    expect.stringContaining('1 change'),
  ]);
});

it('comes back from its backup if its file is lost, without what was deleted', async () => {
  const { add, folder, paths, change, id, ask } = await computer();
  await add();
  await change({ type: 'delete', tables: [await id('Omens')] });
  for (const favourite of [true, false]) {
    rmSync(join(folder, SHELF_FILE));
    expect(await paths()).toEqual(['shelf Coast/Catch', 'shelf Coast/Fish']);
    await change({ type: 'favour', table: await id('Fish'), favourite });
  }
  expect((await ask('library:list')).campaigns).toHaveLength(1);
});

it.each(['table-shelf (Ana’s conflicted copy).jsonl', 'table-shelf.sync-conflict-1.jsonl', SHELF_FILE])(
  'keeps the tables of two computers, when the other’s shelf arrives as %s',
  async (name) => {
    const [here, there] = [await computer(), await computer()];
    await here.add();
    writeFileSync(join(there.folder, SHELF_FILE), readFileSync(join(here.folder, SHELF_FILE)));
    const rename = async (on: typeof here, from: string, to: string) =>
      on.change({ type: 'save', table: { ...(await on.open(from)).table, name: to } });
    await rename(here, 'Fish', 'Flatfish');
    await rename(there, 'Fish', 'Shellfish');
    await rename(there, 'Omens', 'Signs');
    for (const on of [here, there]) await on.change({ type: 'copy', tables: [await on.id('Catch')] });
    writeFileSync(join(here.folder, name), readFileSync(join(there.folder, SHELF_FILE)));

    const names = ['Catch', 'Catch 2', 'Catch 2 2', 'Flatfish', 'Shellfish', 'Signs'];
    expect(await here.paths()).toEqual(names.map((each) => `shelf Coast/${each}`));
    await here.change({ type: 'delete', tables: [await here.id('Shellfish')] });
    await here.workspace.clear();
    const later = await computer(here.folder);
    expect(await later.paths()).toEqual(names.toSpliced(4, 1).map((each) => `shelf Coast/${each}`));
  },
);

it('goes with an archive, as far as the campaign used it', async () => {
  const here = await computer();
  await here.add();
  await here.roll('Catch');
  await here.roll('Catch');
  const contents = here.workspace.contentsOf(here.campaign);
  expect(
    readFileSync(join(here.folder, here.campaign, 'campaign.jsonl'), 'utf8').match(/tables-used/g),
  ).toHaveLength(1);
  const archive = join(tempFolder(), 'salt.wheelhouse');
  await writeArchive(contents, archive);

  const there = await computer(tempFolder(), 'solo', archive);
  expect(await there.paths()).toEqual(['kept Coast/Catch', 'kept Coast/Fish']);
  expect(await there.roll('Catch')).toBe('a dab');
  await there.change({ type: 'copy', tables: [await there.id('Fish')] });
  expect(await there.paths()).toContain('shelf Coast/Fish');
});

it('draws without replacement, and Undo or a refill puts rows back', async () => {
  const { add, roll, open, undo, play, id } = await computer();
  await add();
  const drawn = [await roll('Omens'), await roll('Omens'), await roll('Omens')];
  expect(drawn.toSorted()).toEqual(['bells', 'frost', 'smoke']);
  await undo();
  expect((await open('Omens')).drawn).toHaveLength(2);
  expect(await roll('Omens')).toBe(drawn[2]);
  await play({ type: 'refill-table', table: await id('Omens') });
  expect((await open('Omens')).drawn).toEqual([]);
});

it('shows nothing of a roll behind a screen', async () => {
  const { add, roll, open, change, id, paths, workspace, campaign } = await computer(tempFolder(), 'gm');
  await add();
  workspace.sit(campaign, behindScreen('host'));
  await roll('Omens');
  expect((await open('Omens')).drawn).toHaveLength(1);
  workspace.sit(campaign, 'host');
  expect((await open('Omens')).drawn).toEqual([]);
  await change({ type: 'delete', tables: [await id('Omens')] });
  expect(await paths()).toEqual(['shelf Coast/Catch', 'shelf Coast/Fish']);
  expect(JSON.stringify(workspace.session(campaign).history.journal.all())).not.toContain('Omens');
});

it('asks for real dice, a handful at a time', async () => {
  const { play, said } = await computer();
  await play({ type: 'seating', command: { type: 'set-real', seat: null, what: 'dice', real: true } });
  const command: Command = { type: 'roll-dice', dice: '2d6+1d4', purpose: 'The climb' };
  expect((await play(command, [{ faces: [[3], [5]] }])).wanted).toMatchObject({
    at: 1,
    dice: [{ sides: 4 }],
  });
  expect(await said(command, [{ faces: [[3], [5]] }, { faces: [[2]] }])).toEqual([
    '2d6+1d4: 3 + 5 + 2',
    '10',
    'Real dice.',
  ]);
});

it('shows the whole of a long row on the table, as prose', async () => {
  const { ask, change, roll, workspace, campaign } = await computer();
  const rest = `${'The tide has been at it for years, and nobody will say whose it was. '.repeat(3)}Gull’s Rest`;
  const files = [
    { path: 'Long.md', source: `## Finds\n\n| d1 | Find |\n|-|-|\n| 1 | A wrecked boat. ${rest} |` },
  ];
  await change({ type: 'add', tables: (await ask('import:read-tables', { files })).tables });
  await roll('Finds');
  expect(workspace.session(campaign).view().table.centre).toMatchObject({
    verdict: { text: 'A wrecked boat.', detail: rest },
  });
});
