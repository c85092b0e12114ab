import { expect, test, vi } from 'vitest';
import type { DisplayView, Showing } from '@shared/display';
import { plainText } from '@shared/journal';
import { asText } from '@shared/prose';
import { adventureFrom, MILL } from '../imports/adventures/adventure.testkit';
import { Broadcast } from './broadcast';
import { refusalOf } from './campaign.testkit';
import { cellAt, TestAtlas } from './maps.testkit';

/** A table with a GM, and its TV. */
class Room extends TestAtlas {
  sent: Showing[] = [];
  private broadcast = new Broadcast((showing) => this.sent.push(showing));

  constructor(game: 'fortunes-wheel' | 'exalted-fate' = 'fortunes-wheel') {
    super(game, 'gm');
    this.broadcast.follow(this.campaign);
  }

  get tv(): DisplayView {
    return this.sent.at(-1).view;
  }

  get titles() {
    return this.tv.results.map(({ result }) => plainText(result.title));
  }

  /** All that is told in full. */
  get lead() {
    const leads = this.tv.results.slice(0, this.tv.leading).map(({ result }) => result);
    return leads
      .flatMap(({ title, lines }) => [title, ...lines.map(({ text }) => text)].map(plainText))
      .join('\n');
  }

  get roster() {
    return this.tv.roster.map(({ name, turn, state }) => `${name}, ${turn}: ${state}`);
  }

  restart() {
    this.broadcast.close();
    this.reopen();
    this.sent = [];
    this.broadcast = new Broadcast((showing) => this.sent.push(showing));
    this.broadcast.follow(this.campaign);
  }

  stage(command) {
    return this.do({ type: 'stage', command });
  }

  show(piece) {
    return this.stage({ type: 'show', piece });
  }

  go(command) {
    return this.do({ type: 'adventure', command });
  }

  runTheMill() {
    this.go({ type: 'load', adventure: adventureFrom(MILL) });
    this.go({ type: 'take', hero: 0 });
    this.go({ type: 'begin' });
  }

  reach(name) {
    const { id } = this.host.history.timeline.state.adventure.text.parts.find((part) => part.name === name);
    this.go({ type: 'reveal', part: id });
  }

  attack(character, foe, modifier, cards) {
    const opposition = { kind: 'character', character: foe, element: 'earth' };
    this.play(
      { type: 'act', harm: 'none', actor: { character, element: 'fire', modifier }, opposition },
      { cards },
    );
  }
}

const duel = (character, foe) => ({
  type: 'roll',
  actor: { character, trait: 'body' },
  against: { kind: 'opponent', character: foe, trait: 'mind' },
});

test('it shows the party, and then the order of a fight, with a band of foes in one place', () => {
  const room = new Room('exalted-fate');
  const party = ['Ana', 'Bo', 'Cy'].map((name) => ({ id: room.add(name, 'chosen'), side: 'party' }));
  const foes = ['Chief', 'Thug 1', 'Thug 2', 'Thug 3'].map((name) => ({ id: room.add(name), side: 'foes' }));
  expect(room.roster).toEqual(['Ana, null: Unhurt', 'Bo, null: Unhurt', 'Cy, null: Unhurt']);
  room.play({ type: 'set-sides', fighters: [party[1], foes[0], party[0], ...foes.slice(1), party[2]] });
  room.play({ type: 'pass', character: party[1].id });
  expect(room.roster).toEqual([
    'Bo, acted: Unhurt',
    'Chief, now: Unhurt',
    'Ana, waiting: Unhurt',
    'Thug × 3, waiting: Standing',
    'Cy, waiting: Unhurt',
  ]);
  expect(room.tv).toMatchObject({ turn: { who: 'The GM', doing: 'Chief acts in round 1' }, next: 'Ana' });
});

test('in Fortunes Wheel it shows the Element fought with, unless the sheet is private', () => {
  const room = new Room();
  const fighters = [room.add('Ana', '1Wa 2Wa 3Wa 4Wa'), room.add('Ogre')].map((character) => ({
    character,
    element: 'earth',
  }));
  room.play({ type: 'begin-conflict', fighters });
  const shown = (name) => room.tv.roster.find((each) => each.name === name);
  expect(shown('Ana')).toMatchObject({ side: 'party', state: 'Earth 5 of 5', means: 'Fortune 20', left: 1 });
  expect(shown('Ogre')).toMatchObject({ side: 'foes', state: 'Earth 5 of 5' });
  room.subject({ type: 'set-private-sheet', subject: fighters[1].character, private: true });
  expect(shown('Ogre')).toMatchObject({ state: 'Standing', means: '', left: null });
});

test('a band of private foes has no bar, and looks unhurt until one of them is down', () => {
  const room = new Room('exalted-fate');
  room.add('Ana', 'chosen');
  const guards = [1, 2, 3, 4, 5, 6].map((number) => room.add(`Guard ${number}`));
  room.play({ type: 'next-round' });
  room.play({ type: 'set-sides', fighters: guards.map((id) => ({ id, side: 'foes' })) });
  room.play({ type: 'correct', character: guards[0], stress: { body: 1 } });
  const band = () => room.tv.roster.find(({ name }) => name === 'Guard × 6');
  expect(band()).toMatchObject({ state: 'Hurt', left: expect.any(Number) });
  for (const subject of guards) room.subject({ type: 'set-private-sheet', subject, private: true });
  expect(band()).toMatchObject({ state: 'Standing', means: '', left: null });
  room.play({ type: 'correct', character: guards[0], stress: { body: 4 } });
  expect(band()).toMatchObject({ state: '1 down', left: null });
});

test('it counts all of a band who arrive, though the first has no number', () => {
  const room = new Room();
  room.play({ type: 'add-stranger', name: 'Guard', count: 3 });
  expect(room.titles).toEqual(['Guard × 3']);
  expect(room.host.history.timeline.toUndo.label).toBe('Guard × 3 enter the story');
});

test('it says who must throw how many dice, until they do or give up', async () => {
  const room = new Room('exalted-fate');
  const [ana, chief] = [room.add('Ana', 'chosen'), room.add('Chief')];
  room.arrange({ type: 'set-real', seat: `player:${ana}`, what: 'dice', real: true });
  const give = (...entered) =>
    room.campaign.command({ ...room.move, entered }, { type: 'game', command: duel(chief, ana) });
  give();
  expect(room.tv.turn).toEqual({ who: 'Ana', doing: 'Ana: throw 2 Scarlet dice' });
  await room.ask('stage:stop-waiting');
  expect(room.tv.turn).toBeNull();

  room.arrange({ type: 'set-real', seat: null, what: 'dice', real: true });
  give();
  expect(room.tv.turn).toEqual({
    who: null,
    doing: 'Chief: throw 3 Scarlet dice · Ana: throw 2 Scarlet dice',
  });
  give({ faces: [[1], [2], [3]] }, { faces: [[1], [2]] });
  expect(room.tv.turn?.doing ?? '').not.toContain('throw');
  room.undo();

  room.screen();
  const { length } = room.sent;
  expect(give().wanted).toBeDefined();
  expect(
    room.sent
      .slice(length)
      .map(({ view }) => view.turn)
      .filter(Boolean),
  ).toEqual([]);
});

test('the first Essence of a replacement or a newcomer is for their own player to throw', () => {
  const room = new Room('exalted-fate');
  const ana = room.add('Ana', 'chosen');
  const sheet = { name: 'Cy', chosen: true, traits: { body: 2, mind: 2, spirit: 2 } };
  const thrower = (seat) => {
    room.sit(seat);
    const command = { type: 'game', command: { type: 'create-character', sheet } } as const;
    return room.campaign.command({ ...room.move, entered: [] }, command).wanted && room.tv.turn.who;
  };
  room.arrange({ type: 'name-seat', seat: `player:${ana}`, name: 'Priya' });
  room.arrange({ type: 'set-real', seat: `player:${ana}`, what: 'dice', real: true });
  room.subject({ type: 'set-presence', subject: ana, presence: 'dead' });
  expect(thrower(`player:${ana}`)).toBe('Priya');
  room.sit('host').arrange({ type: 'set-real', seat: null, what: 'dice', real: true });
  expect(['newcomer', 'host'].map(thrower)).toEqual(['A new player', 'The GM']);
});

test('a player’s choice is called before the GM’s', () => {
  const room = new Room('exalted-fate');
  const [ana, chief] = [room.add('Ana', 'chosen'), room.add('Chief')];
  room.play({ type: 'place-aspect', name: 'Paper walls', freeTags: 1 });
  room.play(duel(chief, ana), { dice: [2, 2, 2, 3, 3] });
  expect(room.seating.turn.seat).toBe('host');
  expect(room.tv.turn).toEqual({ who: 'Ana', doing: 'Ana may invoke an Aspect to reroll' });
});

test('a location is still read aloud when someone arrives with it, or after it', () => {
  const room = new Room();
  room.runTheMill();
  room.reach('The Trough');
  expect(room.lead).toMatch(/Cold water[^]*Rusty/);
  room.reach('The Loft');
  expect(room.lead).toContain('Something white sits up.');
  expect(room.titles.join()).toContain('Dusty');
  room.add('A passer-by');
  expect(room.lead).toContain('Something white sits up.');
  room.restart();
  expect(room.lead).toContain('Something white sits up.');
});

test.each(['fortunes-wheel', 'exalted-fate'] as const)(
  'in %s all that a step reads aloud is told, beside the handout or map that it brings',
  (game) => {
    const room = new Room(game);
    const adventure = adventureFrom(
      [
        '# The Weir',
        '## Locations',
        '### The Bank\n- Brings in: Warrant, Keeper, Guard × 3\n\n> Brown water.',
        '### The Sluice\n- Brings in: Tunnels\n\n> It drips.',
        '## Characters',
        '### Keeper\n> Wet to the knees.\n\nHe lies.',
        '### Guard\n> Bored.',
        '## Handouts',
        '### Warrant\n> Let the bearer pass.',
        '### Letter\n> Come alone.',
        '## Maps',
        '### Tunnels',
      ].join('\n\n'),
    );
    room.go({ type: 'load', adventure });
    room.go({ type: 'begin' });
    room.restart();
    expect(room.tv).toMatchObject({ exhibit: { title: 'Warrant' }, beside: true });
    expect(room.lead).toMatch(/Brown water\.\nKeeper.*\nWet to the knees\.\nGuard × 3\nBored\.$/);
    expect(JSON.stringify(room.tv.results)).not.toMatch(/Guard \d/);
    expect(room.lead).not.toContain('Let the bearer pass.');
    room.stage({ type: 'lower' });
    expect(room.lead).toMatch(/Brown water[^]*Let the bearer pass/);
    room.reach('The Sluice');
    expect([room.tv.map.name, room.tv.beside, room.lead]).toEqual(['Tunnels', true, 'The Sluice\nIt drips.']);
    room.reach('Letter');
    expect(room.tv).toMatchObject({ exhibit: { title: 'Letter' }, beside: false });
  },
);

test('whatever is revealed leads, however long ago it was written', () => {
  const room = new Room();
  const { editor } = room.campaign;
  const passage = editor.addProse('secret', 'The bell is a lie.', undefined, true).changed[0].id;
  const question = room.screen().do({ type: 'ask', question: 'Is he near?', kind: 'yes-no' }).journal
    .changed[0].id;
  const crypt = room.sit('host').make('The crypt', { secret: true });
  for (let count = 0; count < 8; count++) room.do({ type: 'draw' });
  editor.conceal(passage, false);
  expect(room.lead).toBe('Revealed\nThe bell is a lie.');
  room.restart();
  expect(room.lead).toBe('Revealed\nThe bell is a lie.');
  room.campaign.editor.conceal(passage, true);
  expect(JSON.stringify(room.tv)).not.toContain('a lie');
  room.campaign.editor.conceal(question, false);
  expect(room.titles[0]).toBe('Is he near?');
  room.subject({ type: 'reveal', subject: crypt });
  expect(room.titles[0]).toBe('The crypt is revealed');
  // As a note's Reveal does it.
  const entry = 'w-from-a-note';
  room.campaign.reviser.revise('note', [
    { type: 'add', entry, text: 'He is the sexton.', secret: true },
    { type: 'conceal', entry, secret: false },
  ]);
  expect(room.lead).toBe('Revealed\nHe is the sexton.');
  room.subject({ type: 'reveal', subject: room.make('The vestry', { secret: true }) });
  expect(room.lead).toBe('Revealed\nHe is the sexton.\nThe vestry is revealed');
});

test('housekeeping is in the journal, and not on the display', () => {
  const room = new Room();
  room.runTheMill();
  const { titles } = room;
  const { length } = room.story;
  room.go({ type: 'save', adventure: adventureFrom(MILL.replace('Rusty.', 'Bright.')) });
  room.arrange({ type: 'set-real', seat: null, what: 'dice', real: true });
  room.arrange({ type: 'open-hands', open: true });
  room.go({ type: 'remove' });
  expect(room.story.slice(length)).toContain('Adventure revised: The Mill');
  expect(room.titles).toEqual(titles);
});

test('the table and the results name the same winner', () => {
  const room = new Room();
  const [bram, ogre, imp] = [room.add('Bram', '1Wa 2Wa 3Wa 4Wa'), room.add('Ogre'), room.add('Imp')];
  room.attack(ogre, imp, -8, '5Cu 5Sw');
  expect(room.tv.table.centre).toMatchObject({ verdict: { text: 'Imp wins by 8' } });
  expect(room.lead).toContain('Imp wins by 8.');
  room.attack(ogre, bram, -8, '6Cu 6Sw');
  expect(room.tv.table.centre).toMatchObject({ verdict: { text: 'Bram wins by 8' } });
  expect(room.lead).toContain('Bram wins by 8.');
  expect(JSON.stringify(room.tv)).not.toMatch(/(Won|Lost) by/);
});

test('the GM’s search finds the adventure’s notes, and a player’s does not', () => {
  const room = new Room();
  room.runTheMill();
  const found = (words) => room.campaign.search({ words, limit: 5 }).hits.map(({ target }) => target);
  expect(found('key is in the trough')).toEqual([{ adventure: 'The Yard' }]);
  expect(found('miller under the wheel')).toEqual([{ adventure: 'The Mill' }]);
  expect(found('owl leaves')).toEqual([{ adventure: 'An Owl' }]);
  for (const seat of [room.seating.seats[1].id, 'onlooker']) {
    room.sit(seat);
    expect([found('key is in the trough'), found('owl leaves')]).toEqual([[], []]);
  }
});

test('what is shown, and a blank, survive a restart and follow undo', () => {
  const room = new Room();
  const { id: entry } = room.write('The tide turns.');
  room.show({ kind: 'passage', entry });
  room.show({ kind: 'handout', title: 'A letter', picture: null, text: 'Come at low water.' });
  room.stage({ type: 'blank', blank: true });
  room.restart();
  expect(room.tv).toMatchObject({ blank: true, exhibit: { title: 'A letter' } });
  room.undo();
  expect(room.tv.blank).toBe(false);
  room.undo();
  expect(asText(room.tv.exhibit.body)).toBe('The tide turns.');
  room.campaign.editor.conceal(entry, true);
  expect(room.tv.exhibit).toBeNull();
  expect(refusalOf(() => room.show({ kind: 'passage', entry })).message).toContain('reveal it first');
  room.show({ kind: 'portrait', subject: room.make('The quay') });
  room.do({ type: 'draw' });
  expect(room.tv.exhibit).toBeNull();
});

test('a map’s tiles are sent as its fog lifts, and only then', async () => {
  const room = new Room();
  const map = await room.addMap('The Sound', { fogged: true });
  const tiles = () =>
    room.sent.flatMap((each) => (each.tiles ? [each.tiles.cells.map(({ cell }) => cell)] : []));
  room.show({ kind: 'map', map });
  await vi.waitFor(() => expect(tiles()).toEqual([[]]));
  room.fog(map, false, [cellAt(150, 50)]);
  await vi.waitFor(() => expect(tiles()).toEqual([[], [1]]));
  room.do({ type: 'draw' });
  expect(room.tv.map.name).toBe('The Sound');
  room.undo();
  room.undo();
  await vi.waitFor(() => expect(tiles()).toEqual([[], [1], []]));
});
