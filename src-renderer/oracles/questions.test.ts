import { expect, test } from 'vitest';
import { guessKind, isQuestion } from './questions';

test.each([
  ['Is the door locked?', 'yes-no'],
  ['Does Dr. Oru know who did it?', 'yes-no'],
  ['What’s behind it?', 'open'],
  ['And then, who comes in?', 'open'],
  ['However small, is there a gap?', 'yes-no'],
])('%s is a question, %s', (text, kind) => {
  expect([isQuestion(text), guessKind(text)]).toEqual([true, kind]);
});

test.each([
  'She waits.',
  '— Tu viens ?',
  '“Who is there?”',
  'She knocks. Why would anyone answer?',
  'He asks, "why?',
])('%s is prose', (text) => {
  expect(isQuestion(text)).toBe(false);
});
