import { expect, test } from 'vitest';
import { plainText, type Line, type ShownResult, type Span } from '@shared/journal';
import { glanceAt } from './glance';

const odile = { who: '1', name: 'Odile' };
const sexton = { who: '2', name: 'The Sexton' };
const line = (role: Line['role'], ...text: Span[]): Line => ({ role, text });

function gistOf(kind: ShownResult['kind'], ...lines: Line[]): string[] {
  const title = [odile, ' forces the door'];
  return glanceAt({ kind, title, lines, cards: [], dice: [], notes: [] })
    .lines.filter(({ folds }) => !folds)
    .map(({ text }) => plainText(text));
}

const sums = [line('working', 'Earth 8 + 2 of Cups = 10'), line('working', 'against difficulty 13')];

test('an action keeps its outcome and what changed, and names someone only when the subject changes', () => {
  expect(
    gistOf(
      'action',
      line('remark', odile, ' plays from the hand.'),
      ...sums,
      line('outcome', 'Lost by 3.'),
      line('consequence', odile, ': Earth 8 → 5'),
      line('consequence', sexton, ': Fortune 4 → 7'),
      line('consequence', 'Boathook: Power 3 → 2'),
      line('consequence', sexton, ': Air 2 → 1'),
    ),
  ).toEqual([
    'Lost by 3.',
    'Earth 8 → 5',
    'The Sexton: Fortune 4 → 7',
    'Boathook: Power 3 → 2',
    'The Sexton: Air 2 → 1',
  ]);
});

test('in a contest between two, what follows the verdict is always named', () => {
  const rolled = [line('working', odile, ': 4'), line('working', 'against ', sexton, ': 9')];
  const paid = line('consequence', odile, ': FATE 5 → 4');
  const hurt = line('consequence', odile, ': Body stress 0 → 2');
  expect(gistOf('roll', paid, ...rolled, line('outcome', 'The Sexton wins.'), hurt)).toEqual([
    'Odile: FATE 5 → 4',
    'The Sexton wins.',
    'Odile: Body stress 0 → 2',
  ]);
});

test('a verdict that was overturned goes with the working, and an outcome that follows one stays', () => {
  const outcomes = [line('outcome', 'Won by 1.'), line('outcome', sexton, ' is taken out.')];
  expect(gistOf('roll', ...sums, line('outcome', 'Lost by 3.'), ...sums, ...outcomes)).toEqual([
    'Won by 1.',
    'The Sexton is taken out.',
  ]);
});

test('a spread and a new character fold only the names of their cards', () => {
  const cards = (['major-0', 'major-1'] as const).map((id) => ({ id, orientation: 'day' as const }));
  for (const kind of ['spread', 'character'] as const) {
    expect(glanceAt({ kind, title: [], lines: sums, cards, dice: [], notes: [] })).toMatchObject({
      folds: true,
      contest: false,
      lines: [{ folds: false }, { folds: false }],
    });
  }
});

test('nothing is folded from a change, from a result with no outcome, or to save one line', () => {
  expect(gistOf('change', ...sums, line('outcome', 'Done.'))).toHaveLength(3);
  expect(gistOf('roll', ...sums)).toHaveLength(2);
  expect(gistOf('roll', line('working', 'd6: 3'), line('outcome', 'Sea fog'))).toHaveLength(2);
});
