import { expect, test } from 'vitest';
import { exaltedFate } from './game';
import { ASTRONOMER, AUDITOR, readyMade } from './ready-made';
import { DiceTable, opponent, side, traits } from './table.testkit';

test('someone first mentioned in the journal joins as an ordinary opponent, who can be rolled against', () => {
  const table = new DiceTable();
  const sumi = table.add();
  table.do({ type: 'notebook', command: { type: 'introduce', name: 'Oru' } });
  const oru = table.view.game.characters.at(-1);
  expect(oru.sheet).toMatchObject({ name: 'Oru', chosen: false, traits: traits(2, 2, 2) });
  table.roll(side(sumi, 'body'), opponent(oru.id), [4, 4, 1, 1]);
  expect(table.view.table.centre.title).toBe('Sumi against Oru');
});

test('the story knows who each character is, and how they are hurt', () => {
  const table = new DiceTable();
  table.add(AUDITOR, { stress: { body: 4, mind: 1 } });
  table.addOpponent();
  expect(table.view.notebook.cast).toMatchObject([
    { player: true, about: 'Water · Spiral Academy', hurt: 'incapacitated, 1 Mind stress' },
    { player: false, about: '', hurt: '' },
  ]);
});

test('a printed sheet has all that play needs, and an opponent’s only their Traits', () => {
  const table = new DiceTable();
  const iven = table.add(ASTRONOMER, { fate: 3, stress: { mind: 2 } });
  table.play({ type: 'earn-experience', character: iven, text: 'Named a comet' });
  table.addOpponent();
  const [sorcerer, oru] = exaltedFate.sheets(table.state, table.view.seat);
  expect(sorcerer.about).toBe('Air · Heptagram · aged 112');
  expect(sorcerer.notes).toEqual([{ label: 'Description', key: `note:${iven}:about` }]);
  expect(sorcerer.scores.slice(1)).toMatchObject([
    { label: 'Mind', value: '5d', detail: '2 stress', track: { filled: 2, of: 6 } },
    { label: 'Spirit', value: '3d' },
    { label: 'Essence', value: '40' },
    { label: 'FATE', value: '3', track: { filled: 3, of: 5 } },
  ]);
  const rows = sorcerer.sections.flatMap(({ rows }) => rows.map((row) => Object.values(row).join(' | ')));
  for (const row of [
    'Sorcerer | 2d | Scarlet-class Adept',
    'Astronomer | Expert 1d',
    'Old inks | +2',
    'Clear Sky Mind | 2 Essence | Scholar: 2 bonus dice for the scene. Everything you have ever read lies open at once.',
    'Cantrip | 1 Essence | Work a small magic within about five feet.',
    'Named a comet | Held die',
  ])
    expect(rows).toContain(row);
  expect(oru.scores.map(({ label }) => label)).toEqual(['Body', 'Mind', 'Spirit']);
  expect(oru.sections.flatMap(({ rows }) => rows)).toEqual([]);
});

test.each(readyMade())('$calling is finished, and within every budget', ({ sheet }) => {
  const table = new DiceTable();
  expect(table.of(table.create(sheet)).notices).toEqual([]);
});
