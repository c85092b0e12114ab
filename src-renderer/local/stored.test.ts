import { expect, test } from 'vitest';
import { adventureSchema, blankAdventure, blankPart } from '@shared/adventure/model';
import { sheetSchema } from '@shared/exalted-fate/sheet';
import { proseSchema, type Prose } from '@shared/prose';
import { parseDraft, wordsIn } from './stored';

test('a draft that its command would refuse or tidy opens as it was typed', () => {
  const parts = [{ ...blankPart('b', 'clock', 'The  Tide '), segments: 2.5 }, blankPart('a', 'location')];
  const adventure = { ...blankAdventure('', null), notes: 'x'.repeat(30_000), parts };
  expect(parseDraft(adventureSchema, adventure).data).toEqual(adventure);

  let prose: Prose = [{ type: 'paragraph', content: [{ type: 'text', text: 'Deep' }] }];
  for (let depth = 0; depth < 20; depth++) prose = [{ type: 'blockquote', content: prose }];
  expect(parseDraft(proseSchema, prose).data).toEqual(prose);
});

test('a field that the draft is too old to have takes its default', () => {
  const old = { name: '', traits: { body: 0, mind: 2, spirit: 2 } };
  expect(parseDraft(sheetSchema, old).data).toMatchObject({ ...old, charms: [], pools: { monk: 0 } });
});

test('a draft of another shape does not fit, and its words can be had', () => {
  const odd = [{ type: 'verse', attrs: { id: 'c1', count: 2 }, lines: ['The tide', '', null, 'comes in'] }];
  expect(parseDraft(proseSchema, odd).success).toBe(false);
  expect(wordsIn(odd)).toEqual(['The tide', 'comes in']);
});
