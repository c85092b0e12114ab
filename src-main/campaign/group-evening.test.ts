import { describe, expect, test } from 'vitest';
import { GAME_IDS, GAMES } from '@shared/games';
import { plainText } from '@shared/journal';
import { knownOf } from '../engine/campaign/adventure/view';
import { Sight } from '../engine/campaign/maps/sight';
import { adventureFrom } from '../imports/adventures/adventure.testkit';
import { writeAdventure } from '../imports/adventures/write-adventure';
import { TestGroup } from './group.testkit';
import { SeatSession } from './session';

const HAND = '1Wa 2Wa 3Wa 4Wa';

function party(game) {
  const table = new TestGroup(game);
  table.arrange({ type: 'set-style', style: 'gm' });
  const ana = table.add('Ana', HAND);
  return { table, ana, seat: `player:${ana}` };
}

/** Ana meets a captain who was prepared with private statistics. */
function tollHouse(game) {
  const { table, ana, seat } = party(game);
  const statistics =
    game === 'fortunes-wheel' ? '- Earth: 11\n- Earth skills: Poisoner 3' : '- Expert Pools: Poisoner 2';
  const adventure = adventureFrom(
    [
      `# The Toll House\n- Game: ${GAMES[game].name}`,
      '## Locations\n### The Yard\n- Brings in: Orlo\n\n> Rain.',
      `## Characters\n### Orlo\n- Statistics: private\n${statistics}\n\n> A neat man.`,
    ].join('\n\n'),
  );
  table.do({ type: 'adventure', command: { type: 'load', adventure } });
  table.do({ type: 'adventure', command: { type: 'begin' } });
  const told = (at) => JSON.stringify([table.sit(at).view, table.entries]);
  return { table, ana, seat, adventure, told, orlo: table.view.notebook.cast.at(-1).id };
}

describe.each(GAME_IDS)('%s', (game) => {
  test('a foe who is prepared with private statistics comes in without them', () => {
    const { table, seat, adventure, told } = tollHouse(game);
    expect(adventureFrom(writeAdventure(adventure))).toEqual(adventure);
    expect(told('host')).toContain('Poisoner');
    expect(told(seat)).toContain('A neat man.');
    expect(told(seat)).not.toContain('Poisoner');
    table.reopen();
    expect(told(seat)).not.toContain('Poisoner');
  });

  const prepare = (table, ...parts) => {
    const adventure = adventureFrom([`# A Night\n- Game: ${GAMES[game].name}`, ...parts].join('\n\n'));
    table.do({ type: 'adventure', command: { type: 'load', adventure } });
    table.do({ type: 'adventure', command: { type: 'begin' } });
  };
  const figure = game === 'fortunes-wheel' ? '- Earth: 4' : '- Expert Pools: Watchman 1';

  test('five guards who come in one step have one entrance', () => {
    const { table } = party(game);
    prepare(
      table,
      '## Locations\n### The Yard\n- Brings in: Guard × 5\n\n> Rain.',
      `## Characters\n### Guard\n${figure}\n\n> Bored.`,
    );
    const entrances = table.entries.filter(({ result }) => result?.kind === 'character').slice(1);
    expect(entrances.map(({ result }) => plainText(result.title))).toEqual([
      expect.stringMatching(/^Guard 1, Guard 2, Guard 3, Guard 4, Guard 5 (enter|join) the story$/),
    ]);
    expect(entrances[0].result.notes).toMatchObject([{ text: 'Bored.' }]);
  });

  test('a foe who was beaten is on their feet when the sequel brings them in', () => {
    const { table } = party(game);
    const character = table.add('Orlo');
    const isDown = () => {
      const { incapacitated, down } = table.view.game.characters.at(-1);
      return Boolean(incapacitated ?? down);
    };
    table.play(
      game === 'fortunes-wheel'
        ? { type: 'correct', figure: { of: 'energy', character, element: 'earth' }, value: 0 }
        : { type: 'correct', character, stress: { body: 4 } },
    );
    expect(isDown()).toBe(true);
    prepare(
      table,
      '## Locations\n### The Yard\n- Brings in: Orlo\n\n> Rain.',
      `## Characters\n### Orlo\n${figure}`,
    );
    expect([table.view.game.characters.length, isDown()]).toEqual([2, false]);
  });

  test('a map that is all under fog is not named to the players until some is lifted', () => {
    const { table, seat } = party(game);
    const { history } = table.campaign;
    const told = () => {
      const { state } = history.timeline;
      const maps = new Sight(history.game, state, history.seat(seat)).maps();
      return JSON.stringify([table.sit(seat).view, table.entries, maps, knownOf(history.game, state)]);
    };
    table.do({ type: 'map', command: { type: 'add-map', name: 'Crypt', fogged: true } });
    prepare(
      table,
      '## Locations\n### The Yard\n- Brings in: Tunnels\n\n> Rain.',
      '## Maps\n### Tunnels\n- Fog: yes\n\n> It is dark.',
    );
    expect(told()).toContain('It is dark.');
    expect(told()).not.toMatch(/Crypt|Tunnels/);
    const [crypt, tunnels] = history.timeline.state.atlas.maps.map(({ id }) => id);
    table
      .sit('host')
      .do({ type: 'map', command: { type: 'set-fog', map: tunnels, covered: false, cells: [0] } });
    expect([told().includes('Tunnels'), told().includes('Crypt')]).toEqual([true, false]);
    table.sit('host').do({ type: 'stage', command: { type: 'show', piece: { kind: 'map', map: crypt } } });
    expect(told()).toContain('Crypt');
  });

  test('a seat that has lost its character plays the next that it makes', () => {
    const { table, ana, seat } = party(game);
    const labels = () => table.seating.seats.slice(1).map(({ label }) => label);
    table.sit(seat).add('Bo', '1Cu 2Cu 3Cu 4Cu');
    expect(labels()).toEqual(['Ana', 'Bo']);
    table.do({ type: 'subject', command: { type: 'set-presence', subject: ana, presence: 'dead' } });
    table.add('Cy', '1Sw 2Sw 3Sw 4Sw');
    expect(labels()).toEqual(['Cy', 'Bo']);
    expect(table.seating.seats[1]).toMatchObject({ id: seat, characters: [{ name: 'Cy' }, { name: 'Ana' }] });
    table.undo();
    expect(labels()).toEqual(['Ana', 'Bo']);
  });
});

test('a private foe’s skill is not given away by the blows that could be struck again', () => {
  const { table, ana, seat, orlo, told } = tollHouse('fortunes-wheel');
  const [hers, his] = [
    { character: ana, element: 'earth' },
    { character: orlo, element: 'earth', skill: 'Poisoner' },
  ];
  table.play({
    type: 'begin-conflict',
    fighters: [ana, orlo].map((character) => ({ character, element: 'earth' })),
  });
  for (const [actor, against] of [
    [his, hers],
    [hers, his],
    [his, hers],
  ]) {
    const opposition = { kind: 'character', ...against };
    table.sit('host').play({ type: 'act', actor, opposition, harm: 'none' });
    expect(told(seat)).not.toContain('Poisoner');
    if (table.view.game.action.stage === 'settling') table.sit('host').play({ type: 'settle' });
    expect(told(seat)).not.toContain('Poisoner');
  }
  expect(told('host')).toContain('"skill":"Poisoner"');
});

test('in a group the table says who won, and a seat knows when it has no part in the result', () => {
  const { table, ana, seat } = party('fortunes-wheel');
  const [ogre, bo] = [table.add('Ogre'), table.add('Bo', '1Cu 2Cu 3Cu 4Cu')];
  const actor = { character: ana, element: 'earth' };
  table.play(
    { type: 'act', actor, opposition: { ...actor, kind: 'character', character: ogre } },
    { cards: '5Sw 9Sw' },
  );
  expect(table.view.table.centre.verdict).toMatchObject({ text: 'Ogre wins by 4', tone: 'bad' });
  table.play({ type: 'settle', harm: 'none' });
  table.play(
    { type: 'act', actor, opposition: { ...actor, kind: 'character', character: ogre } },
    { cards: '8Sw 6Sw' },
  );
  expect(table.view.table.centre.verdict).toMatchObject({ text: 'Ana wins by 2', tone: 'good' });
  const phones = [seat, `player:${bo}`].map((at) => new SeatSession(table.campaign.host, at, []));
  expect(phones.map((phone) => phone.view().game.action.bystander)).toEqual([false, true]);
});

test('a player with a held hand who is lost in a fight holds their next character’s too', () => {
  const { table, ana, seat } = party('fortunes-wheel');
  const ids = [ana, table.add('Bo', '1Cu 2Cu 3Cu 4Cu'), table.add('Ogre')];
  table.arrange({ type: 'set-real', seat, what: 'hands', real: true });
  table.play({ type: 'begin-conflict', fighters: ids.map((character) => ({ character, element: 'earth' })) });
  table.do({ type: 'subject', command: { type: 'set-presence', subject: ana, presence: 'dead' } });
  table.sit(seat).add('Cy', '1Sw 2Sw 3Sw 4Sw');
  expect(table.view.game.conflict).not.toBeNull();
  expect(table.view.game.characters.at(-1)).toMatchObject({
    name: 'Cy',
    held: true,
    realHand: true,
    hand: [],
  });
});
