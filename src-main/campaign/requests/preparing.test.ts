import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { leavesOf } from '@shared/prose';
import { unwrap } from '@shared/outcome';
import { subjectsIn } from '@shared/subjects';
import { makeBook } from '../../exports/book';
import { adventureFrom, MILL } from '../../imports/adventures/adventure.testkit';
import { picturesIn } from '../../saves/pictures';
import { tempFolder } from '../campaign.testkit';
import { Window } from './window.testkit';

const PICTURED = `# The Weir

## Locations

### The Bank

- Brings in: The warrant, Hob

![The bank](art/the%20bank.png)

> Brown water.

- Go down -> The Sluice

### The Sluice

- Brings in: The tunnels

Fog: none down here.

## Characters

### Hob

![[HOB.jpg|200]]

## Handouts

### The warrant

![](warrant.png)

> Let the bearer pass.

## Maps

### The tunnels

- Fog: yes

![](art/tunnels.png)
`;

async function folderWith(text: string, tunnels = '#00f') {
  const folder = tempFolder();
  mkdirSync(join(folder, 'art'));
  const colours = {
    'art/the bank.png': '#964',
    'art/hob.jpg': '#0a0',
    'warrant.png': '#eee',
    'art/tunnels.png': tunnels,
  };
  for (const [name, background] of Object.entries(colours))
    await sharp({ create: { width: 190, height: 14, channels: 3, background } }).toFile(join(folder, name));
  writeFileSync(join(folder, 'weir.md'), text);
  return join(folder, 'weir.md');
}

async function importing(window: Window, file: string) {
  window.file = file;
  return window.ask('adventure:import');
}

const textIn = (window: Window) => window.campaign.history.timeline.state.adventure!.text;
const titlesOn = (window: Window) => window.campaign.view().shelved.map(({ title }) => title);

describe('pictures, handouts and maps', () => {
  it('come from beside a Markdown file, and travel whole as one file', async () => {
    const [first, second] = [new Window('fortunes-wheel', 'gm'), new Window('exalted-fate', 'gm')];
    expect(unwrap(await importing(first, await folderWith(PICTURED)))!.mistakes).toEqual([]);
    const { parts } = textIn(first);
    expect(parts.map(({ picture }) => !!picture)).toEqual([true, false, true, true, true]);
    expect(parts[1]!.notes).toBe('Fog: none down here.');
    expect(parts[4]).toMatchObject({ fogged: true, tiles: { width: 4750, height: 350 } });

    first.file = join(tempFolder(), 'weir.zip');
    unwrap(await first.ask('adventure:export', { warned: true }));
    unwrap(await importing(second, first.file));
    expect(textIn(second).parts.map((part) => ({ ...part, tiles: part.tiles?.width }))).toEqual(
      parts.map((part) => ({ ...part, tiles: part.tiles?.width })),
    );
    expect(picturesIn(second.campaign.host.folder)).toEqual(picturesIn(first.campaign.host.folder));
  });

  it('reach the World, the stage, the journal and the book with play, and go with Undo', async () => {
    const window = new Window('fortunes-wheel', 'gm');
    unwrap(await importing(window, await folderWith(PICTURED)));
    const [bank, , hob, warrant] = textIn(window).parts.map(({ picture }) => picture);
    const printed = () =>
      makeBook(window.campaign.history, { format: 'md', detail: 'results', paper: 'a4' }, 'host')
        .chapters.flatMap(({ passages }) => passages.flatMap(({ body }) => leavesOf(body)))
        .flatMap((block) => (block.type === 'picture' ? block.attrs.picture : []));
    unwrap(await window.go({ type: 'begin' }));
    const { world, stage } = window.campaign.view();
    expect(
      subjectsIn(world)
        .map(({ name, picture }) => [name, picture])
        .sort(),
    ).toEqual([
      ['Hob', hob],
      ['The Bank', bank],
    ]);
    expect(stage).toMatchObject({ shown: [{ kind: 'handout', title: 'The warrant', id: stage.now }] });
    expect(printed()).toEqual([bank, warrant]);

    unwrap(await window.go({ type: 'choose', choice: 0 }));
    const { shown: map } = unwrap(await window.ask('map:view'));
    expect(map).toMatchObject({ name: 'The tunnels', fog: expect.stringMatching(/^#+$/) });
    const [tile] = unwrap(await window.ask('map:tiles', { map: map!.id, level: 0, block: 0 }));
    expect((await sharp(tile!.bytes).stats()).channels[2]!.mean).toBeGreaterThan(240);

    unwrap(await window.ask('campaign:undo'));
    unwrap(await window.ask('campaign:undo'));
    expect(unwrap(await window.ask('map:view')).shown).toBeNull();
    expect(printed()).toEqual([]);
  });

  it('tell a player nothing of a map under fog, or of the shelf', async () => {
    const heard = [];
    for (const [colour, title] of [
      ['#00f', 'The Duke Did It'],
      ['#f00', 'The Nun Did It'],
    ]) {
      const window = new Window('fortunes-wheel', 'gm');
      unwrap(await importing(window, await folderWith(PICTURED, colour)));
      unwrap(await window.go({ type: 'save', shelved: title, adventure: { ...adventureFrom(MILL), title } }));
      for (const command of [{ type: 'begin' }, { type: 'choose', choice: 0 }])
        unwrap(await window.go(command));
      const map = unwrap(await window.ask('map:view')).shown!.id;
      window.heard.length = 0;
      unwrap(await window.ask('campaign:sit', { seat: 'onlooker' }));
      unwrap(await window.ask('adventure:known'));
      unwrap(await window.ask('map:view'));
      expect(await window.ask('map:tiles', { map, level: 0, block: 0 })).toMatchObject({
        refusal: { code: 'gone' },
      });
      expect(await window.ask('adventure:read', { warned: true, shelved: title })).toMatchObject({
        refusal: { code: 'not-your-seat' },
      });
      heard.push(window.heard);
    }
    expect(heard[0]).toEqual(heard[1]);
  });

  it('keep a line as text if its picture is missing or outside the folder, and refuse a damaged one', async () => {
    const window = new Window('fortunes-wheel', 'gm');
    const outside = join(await folderWith(''), '../warrant.png');
    const file = await folderWith(PICTURED.replace('warrant.png', outside).replace('art/tunnels', 'lost'));
    const hob = readFileSync(join(file, '../art/hob.jpg'));
    writeFileSync(join(file, '../art/hob.jpg'), 'coffee');
    expect(await importing(window, file)).toMatchObject({
      refusal: { message: expect.stringContaining('hob.jpg is not a picture') },
    });
    expect([window.campaign.view().adventure, picturesIn(window.campaign.host.folder)]).toEqual([null, []]);

    writeFileSync(join(file, '../art/hob.jpg'), hob);
    const { notes } = unwrap(await importing(window, file))!;
    expect(notes.filter((note) => note.includes('not with the adventure'))).toHaveLength(2);
    expect(textIn(window).parts.at(-1)).toMatchObject({ notes: '![](lost.png)' });

    writeFileSync(`${file}.zip`, 'coffee');
    expect(await importing(window, `${file}.zip`)).toMatchObject({ refusal: { code: 'damaged' } });
  });
});

describe('the shelf', () => {
  it('holds next week’s beside this week’s, and each keeps its place through a swap, a restart and Undo', async () => {
    const window = new Window('fortunes-wheel', 'gm');
    unwrap(await window.importing('adventure:import', MILL));
    for (const command of [{ type: 'begin' }, { type: 'choose', choice: 0 }])
      unwrap(await window.go(command));
    const before = window.campaign.view().adventure;
    const entries = window.campaign.journal.length;
    const next = { ...adventureFrom(MILL), title: 'The Kiln' };
    unwrap(await window.go({ type: 'save', shelved: 'kiln', adventure: next }));
    writeFileSync(window.file, MILL.replace('The Mill', 'the kiln').replace('A. Miller', 'A. Potter'));
    unwrap(await window.ask('adventure:import', { shelve: true }));
    expect(titlesOn(window)).toEqual(['the kiln']);
    expect([window.campaign.view().adventure, window.campaign.journal.length]).toEqual([before, entries]);

    unwrap(await window.go({ type: 'take-down', shelved: 'kiln' }));
    window.workspace.open(window.id);
    expect(textIn(window).author).toBe('A. Potter');
    const [mill] = window.campaign.view().shelved;
    expect(mill).toMatchObject({ title: 'The Mill', stage: 'playing' });
    unwrap(await window.go({ type: 'take-down', shelved: mill!.id }));
    expect(window.campaign.view().adventure).toEqual(before);

    unwrap(await window.go({ type: 'delete', shelved: window.campaign.view().shelved[0]!.id }));
    expect(titlesOn(window)).toEqual([]);
    unwrap(await window.ask('campaign:undo'));
    unwrap(await window.go({ type: 'remove' }));
    expect(titlesOn(window)).toEqual(['The Mill', 'the kiln']);
  });
});
