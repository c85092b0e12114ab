import { describe, expect, it } from 'vitest';
import { GAMES } from '@shared/games';
import { adventureFrom, AdventureTable, MILL } from './adventure.testkit';
import { writeAdventure } from './write-adventure';

function begun(options?: ConstructorParameters<typeof AdventureTable>[1], text = MILL) {
  const table = new AdventureTable(text, options);
  table.go({ type: 'take', hero: 0 });
  table.go({ type: 'begin' });
  return table;
}

function inTheLoft() {
  const table = begun();
  table.choose('Search the trough');
  table.choose('Unlock the door');
  return table;
}

const fillMidnight = (table: AdventureTable, filled: number) => {
  const topic = table.view.notebook.topics.find(({ name }) => name === 'Midnight')!.id;
  table.do({ type: 'notebook', command: { type: 'fill-clock', topic, filled } });
};

describe.each([
  ['fortunes-wheel', 'Earth: 4'],
  ['exalted-fate', 'Traits: Body 3, Mind 1, Spirit 2'],
] as const)('a group of foes in %s', (game, statistics) => {
  const gate = (brings: string) =>
    [
      `# The Gate\n- Game: ${GAMES[game].name}`,
      `## Locations\n### Gate\n- Brings in: ${brings}\n> Shut.\n- Go in -> Hall`,
      '### Hall\n- Brings in: Guard × 2, Captain\n> Wide.',
      `## Characters\n### Guard\n- ${statistics}\n### Captain\n- ${statistics}`,
    ].join('\n\n');

  it.each(['Guard × 3, Captain', 'Guard x3; Captain', 'Guard, Guard, Guard, Captain'])(
    'arrives from “%s”',
    (brings) => {
      const table = new AdventureTable(gate(brings), { game });
      const cast = () => table.view.notebook.cast.map(({ name }) => name).join(', ');
      table.go({ type: 'begin' });
      expect(cast()).toBe('Guard 1, Guard 2, Guard 3, Captain');
      table.choose('Go in');
      expect(cast()).toBe('Guard 1, Guard 2, Guard 3, Captain, Guard 4, Guard 5');
      expect(writeAdventure(adventureFrom(gate(brings)))).toContain(
        '- Brings in: Guard × 3\n- Brings in: Captain',
      );
    },
  );
});

describe('playing an adventure', () => {
  it('begins with the backstory, the goal and the first location', () => {
    const table = begun();
    expect(table.journal.slice(2)).toEqual([
      ['The Mill', 'The mill has been shut for a year.'],
      ['New goal: Stop the wheel'],
      ['The Yard', 'Nettles, and a locked door.'],
      ['New clock: Midnight'],
    ]);
    expect(table.known.tips).toEqual(['Try the door.']);
    expect(table.view.game.characters[0]).toMatchObject({ name: 'Nan', player: true, hasHand: true });
    expect(table.cannot({ type: 'take', hero: 0 })).toBe('Nan is already in the cast.');
  });

  it('offers a passage once, and a choice only when its condition is met', () => {
    const table = begun();
    expect(table.choices).toEqual(['Search the trough']);
    table.choose('Search the trough');
    expect(table.choices).toEqual(['Unlock the door']);
    expect(table.state.game.items).toMatchObject([{ name: 'Iron key', properties: { earth: { now: 6 } } }]);
  });

  it('brings a location’s people, clocks and distractions in the first time only', () => {
    const table = inTheLoft();
    table.choose('Go down');
    table.choose('Unlock the door');
    expect(table.titles.at(-1)).toBe('Back at The Loft');
    expect(table.state.game.characters[1]).toMatchObject({
      role: 'ghost',
      player: false,
      skills: [{ points: 2 }],
    });
    expect(table.state.game.characters).toHaveLength(2);
    expect(table.state.game.distractions).toMatchObject([{ name: 'Flour dust', value: 2 }]);
    expect(table.view.notebook.topics.find(({ kind }) => kind === 'clock')).toMatchObject({
      filled: 2,
      segments: 4,
    });
  });

  it('sets events off by scene and by clock, once each, and undoes them with their cause', () => {
    const table = begun();
    table.do({ type: 'end-scene' });
    expect(table.titles.at(-1)).toBe('An Owl');
    table.undo();
    expect(table.titles).not.toContain('An Owl');
    table.do({ type: 'end-session' });
    table.do({ type: 'end-scene' });
    fillMidnight(table, 3);
    expect(table.titles).not.toContain('Twelve');
    for (const filled of [4, 3, 4]) fillMidnight(table, filled);
    expect(table.titles.filter((title) => title === 'An Owl' || title === 'Twelve')).toEqual([
      'An Owl',
      'Twelve',
    ]);
    table.expectReplayToMatch();
  });

  it('settles the goal at an ending, after which nothing fires', () => {
    const table = inTheLoft();
    table.choose('Pull the brake');
    expect(table.view.adventure).toMatchObject({ stage: 'achieved', choices: [] });
    expect(table.view.notebook.offer?.about).toBe('Stop the wheel');
    table.do({ type: 'end-scene' });
    expect(table.titles).not.toContain('An Owl');
  });

  it('lets a table with no GM read on to what only a GM could reveal, and never reveal by name', () => {
    const table = begun();
    expect(table.cannot({ type: 'reveal', part: table.idOf('Silence') })).toBe(
      'Only a GM can reveal a part by hand.',
    );
    table.go({ type: 'read-on' });
    expect(table.titles.at(-1)).toBe('A Neighbour');
    expect(table.cannot({ type: 'read-on' })).toMatch(/goes on from a choice/);
  });

  it('reads an adventure with no choices from first to last', () => {
    const table = new AdventureTable('# Walk\n## Locations\n### A\n> a\n### B\n> b\n## Characters\n### C', {
      game: 'exalted-fate',
    });
    table.go({ type: 'begin' });
    table.go({ type: 'read-on' });
    table.go({ type: 'read-on' });
    expect(table.titles.slice(1)).toEqual(['A', 'B', 'C joins the story']);
    expect(table.cannot({ type: 'read-on' })).toBe('There is no more to read.');
  });

  it('keeps a waiting choice when the players go back to an earlier place', () => {
    const table = begun(
      {},
      MILL.replace('> Cold water, and something colder.', '> Cold.\n\n- Shout -> A Neighbour'),
    );
    table.choose('Search the trough');
    table.go({ type: 'return', reached: 0 });
    expect(table.choices).toEqual(['Shout']);
  });

  it('lets a GM bring anything in with one command, and a player nothing', () => {
    const table = begun({ style: 'gm' });
    table.go({ type: 'reveal', part: table.idOf('Dusty, the miller') });
    expect(table.view.notebook.cast.map(({ name }) => name)).toEqual(['Nan', 'Dusty, the miller']);
    table.seat = `player:${table.view.notebook.cast[0]!.id}`;
    expect(table.view.adventure).toMatchObject({ gm: null, choices: [] });
    expect(table.cannot({ type: 'choose', choice: 0 })).toBe('The GM moves the adventure on.');
    expect(table.cannot({ type: 'remove' })).toMatch(/player’s seat/);
  });

  it('keeps its place when a new draft is imported, and starts again for another adventure', () => {
    const table = inTheLoft();
    const draft = MILL.replace('### The Yard', '### The Lane\n\n### The Yard').replace(
      'Go down',
      'Climb down',
    );
    table.go({ type: 'load', adventure: adventureFrom(draft) });
    expect(table.view.adventure).toMatchObject({
      location: 'The Loft',
      choices: ['Climb down', 'Pull the brake'],
    });
    table.go({ type: 'load', adventure: adventureFrom(MILL.replace('# The Mill', '# Another')) });
    expect(table.view.adventure).toMatchObject({ stage: 'ready', location: null });
    table.expectReplayToMatch();
  });

  it('saves a draft with mistakes, but will not begin it', () => {
    const table = new AdventureTable(MILL);
    const adventure = adventureFrom(MILL);
    adventure.parts[0]!.choices[0]!.to = '';
    table.go({ type: 'save', adventure });
    expect(table.cannot({ type: 'begin' })).toMatch(/has mistakes/);
  });

  it('refuses the other game’s adventure', () => {
    const table = new AdventureTable('# Any\n## Passages\n### A', { game: 'exalted-fate' });
    expect(table.cannot({ type: 'load', adventure: adventureFrom(MILL) })).toBe(
      'That adventure is for Fortunes Wheel, and this campaign plays Wheel of Exalted Fate.',
    );
  });

  it('shares the text between copies, keeps it out of the view, and saves only the parts that changed', () => {
    const table = begun({ style: 'gm' });
    const before = table.state.adventure;
    table.do({ type: 'draw' });
    expect(table.state.adventure).toBe(before);
    expect(JSON.stringify(table.view)).not.toContain('Nettles');
    const adventure = adventureFrom(MILL);
    adventure.parts[1]!.text = 'Something grey sits up.';
    const saved = JSON.stringify(table.go({ type: 'save', adventure }).events);
    expect(saved).toContain('Something grey');
    expect(saved).not.toContain('Nettles');
    expect(table.state.adventure!.text).toEqual(adventure);
  });
});
