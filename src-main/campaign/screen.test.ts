import { describe, expect, test } from 'vitest';
import { aboutKey } from '@shared/notebook';
import { secretNoteKey } from '@shared/seats';
import { refusalOf } from './campaign.testkit';
import { TestGroup } from './group.testkit';

const names = (group) => group.view.notebook.cast.map(({ name }) => name);
const roll = (character, ...sources) => ({
  type: 'roll',
  purpose: 'Notice the ambush',
  actor: { character, trait: 'mind', sources },
  against: { kind: 'target', target: 10 },
});

describe.each(['fortunes-wheel', 'exalted-fate'] as const)('in %s', (game) => {
  test('a hidden character is revealed with their sheet and notes, and hidden again by an undo', () => {
    const group = new TestGroup(game, 'gm');
    const ana = group.add('Ana', '1Wa 2Wa 3Wa 4Wa');
    const spy = group.screen().add('Spy');
    group.campaign.editor.write(aboutKey(spy), 'Limps.');
    const sheet = group.view.game.characters.at(-1);
    expect([names(group), names(group.sit('host'))]).toEqual([['Ana', 'Spy'], ['Ana']]);
    expect(group.sit(`player:${ana}`).campaign.journal.storedAt(aboutKey(spy))).toBe('');

    group.reopen();
    group.secretly({ type: 'reveal-character', character: spy });
    expect(group.view.game.characters.at(-1)).toEqual(sheet);
    expect(group.sit(`player:${ana}`).campaign.journal.storedAt(aboutKey(spy))).toBe('Limps.');
    expect(group.story.at(-1)).toMatch(/^Spy.* is revealed$/);

    group.sit('host').undo();
    expect([names(group), group.seating.hidden]).toEqual([['Ana'], [{ id: spy, name: 'Spy' }]]);
  });

  test('what belongs to everyone cannot be done behind the screen', () => {
    const group = new TestGroup(game, 'gm');
    const guard = group.add('Guard');
    const shared =
      game === 'fortunes-wheel'
        ? { type: 'add-distraction', name: 'Fog', value: 2, on: null }
        : { type: 'next-round' };
    const log = group.screen().log;
    for (const command of [shared, { type: 'remove-character', character: guard }])
      expect(refusalOf(() => group.play(command)).code).toBe('not-in-secret');
    expect(refusalOf(() => group.do({ type: 'end-scene' })).code).toBe('not-in-secret');
    expect(group.log).toBe(log);
  });
});

test('a private roll is known to its roller and the GM, and can be revealed', () => {
  const group = new TestGroup('exalted-fate', 'gm');
  const [ana, bo] = [group.add('Ana', 'yes'), group.add('Bo', 'yes')];
  const { journal, view } = group.screen(`player:${ana}`).play(roll(ana), { dice: [6, 5] });
  expect(view.table.centre).toMatchObject({ kind: 'dice', throws: [{ total: 11 }] });
  expect(group.sit('host').entries.at(-1)).toMatchObject({ secret: true });
  expect(group.sit(`player:${bo}`).story).not.toContain('Ana: Notice the ambush');
  expect(refusalOf(() => group.campaign.editor.conceal(journal.changed[0]!.id, false)).code).toBe(
    'no-such-entry',
  );
  group.sit(`player:${ana}`).campaign.editor.conceal(journal.changed[0]!.id, false);
  expect(group.sit(`player:${bo}`).story.at(-1)).toBe('Ana: Notice the ambush');
});

test('a price paid behind the screen shows on the open sheet', () => {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const guard = group.add('Guard');
  group.screen().play({ type: 'award', character: guard, award: 'failed-goal' });
  expect(group.sit('host').view.game.characters[0].fortune.points).toBe(19);
});

test('secret draws differ from each other, leave the open luck alone, and are no reroll after an undo', () => {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const draw = () => group.do({ type: 'draw' }).events.find(({ type }) => type === 'drawn');
  const open = draw();
  group.undo();
  group.screen();
  const secret = Array.from({ length: 12 }, () => {
    const drawn = draw();
    group.do({ type: 'put-away' });
    group.do({ type: 'shuffle' });
    return JSON.stringify(drawn);
  });
  expect(new Set(secret).size).toBeGreaterThan(3);
  const last = draw();
  group.undo();
  expect(draw()).toEqual(last);
  group.sit('host');
  expect(draw()).toEqual(open);
});

test('a face-down card outlasts the scene, and only its keeper may look or turn it', () => {
  const group = new TestGroup('fortunes-wheel', 'gm');
  const ana = group.add('Ana', '1Wa 2Wa 3Wa 4Wa');
  group.secretly({ type: 'lay-face-down', about: 'The vault' }, 'M16r');
  group.do({ type: 'end-scene' });
  const [{ id, card }] = group.seating.faceDown;
  expect(card).toEqual({ id: 'major-16', orientation: 'night' });
  expect(group.sit(`player:${ana}`).seating.faceDown).toEqual([
    { id, about: 'The vault', keptBy: 'host', card: null },
  ]);
  expect(refusalOf(() => group.secretly({ type: 'turn-over', card: id })).code).toBe('not-your-seat');
  const { view } = group.sit('host').secretly({ type: 'turn-over', card: id });
  expect(view.table).toMatchObject({ deck: 73, centre: { slots: [{ cards: [card] }] } });
  expect(group.story.at(-1)).toBe('A card is turned over: The vault');
});

test('someone playing alone cannot look at their own face-down card', () => {
  const group = new TestGroup();
  const reply = group.secretly({ type: 'lay-face-down', about: '' }, 'M16');
  expect(JSON.stringify(reply)).not.toContain('major-16');
});

test('without a GM each keeps their own secrets, whoever has the role, until they leave', () => {
  const group = new TestGroup('fortunes-wheel', 'gm-less');
  const [ana, bo] = [group.add('Ana', '1Wa 2Wa 3Wa 4Wa'), group.add('Bo', '1Cu 2Cu 3Cu 4Cu')];
  const key = secretNoteKey(`player:${ana}`, 'campaign');
  group.sit(`player:${ana}`).campaign.editor.addProse('a', 'I took it.', undefined, true);
  group.campaign.editor.write(key, 'Under the stairs.');
  group.arrange({ type: 'pass-gm', seat: `player:${bo}` });
  for (const seat of [`player:${bo}`, 'host']) {
    expect(group.sit(seat).story).not.toContain('I took it.');
    expect(refusalOf(() => group.campaign.editor.write(key, 'Mine now.')).code).toBe('no-such-entry');
  }
  group.play({ type: 'remove-character', character: ana });
  expect(group.story).toContain('I took it.');
  expect(group.campaign.search({ words: 'stairs', limit: 5 }).count).toBe(1);
});
