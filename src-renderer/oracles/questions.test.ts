import { expect, test } from 'vitest';
import { guessKind, isQuestion, lastSentenceAt, mayBeQuestion } from './questions';

test.each([
  'Is the door locked?',
  'Isn’t it locked?!',
  'The door is locked?',
  'However small, is there a gap?',
  // Titles, initials and other full stops that end no sentence.
  'Does Dr. Oru know who did it?',
  'Is Capt. Hale on the causeway?',
  'Will Sgt. Ames and Prof. Lind come?',
  'Is Cdre. Hale aboard?',
  'Will J. R. Hale sign?',
  'Is it 3 p.m. yet?',
  'Do they live at No. 7?',
  'Is it... Hale?',
  // Quotations inside a question.
  'Does the note say "run"?',
  'Does the note say “run”?',
  'Does the note say “run?”',
  'Does the note say ‘Run. Now.’ in her hand?',
  'Does it say «who goes there»?',
  '“Black Maud” is her real name?',
  'Is the sailors’ rope Odile’s?',
  // The main clause decides.
  'When she knocks, does anyone answer?',
  'When she knocks does anyone answer?',
  'When Odile knocks, is he awake?',
  'When night falls, will they come?',
  'When in doubt, does he pray?',
  'When the bell is rung, do they hear?',
  'Where the road forks, is there a sign?',
  'What she found, is it worth anything?',
  'If she asks who he is, does he say?',
  'The priest, who hates her, does he come?',
  'Is it the priest, who hates her?',
  'Whoever it is, are they armed?',
  '门锁着吗？',
])('%s gets a yes or no', (text) => {
  expect([isQuestion(text), guessKind(text)]).toEqual([true, 'yes-no']);
});

test.each([
  'What’s behind it?',
  'And then, who comes in?',
  'When does she knock?',
  'When exactly did it ring?',
  'Where in the chapel is the bell?',
  'Where’s the key?',
  'When she knocks, who answers?',
  'When she knocks who answers?',
  'If I refuse, what happens?',
  'And if I refuse?',
  'Who, if anyone, is there?',
  'Which of them, the priest or the pilot, is lying?',
  'In which room is Mrs. Voss?',
  'What the devil is that?',
  'What does “run” mean here?',
  'She wants what?',
])('%s is an open question', (text) => {
  expect([isQuestion(text), guessKind(text)]).toEqual([true, 'open']);
});

test.each([
  '— And if I refuse?',
  '—And if I refuse?',
  '– And if I refuse?',
  '-- And if I refuse?',
  '- And if I refuse?',
  '— Tu viens ?',
  '“Who is there?”',
  '"Is it you?"',
  '‘Is it you?’',
  "'Is it you?",
  '« Tu viens ? »',
  '„Kommst du?“',
  'He asks, "why?',
  'He asks, “why?”',
  'Will said, “why?”',
  'She wondered, was it locked?',
  'She knocks. Why would anyone answer?',
  'She knocks for Hale. Does he answer?',
  'Will ran. Why?',
  '“Go home.” Would she?',
  'Is it locked? Is it barred?',
  'Is the door locked',
])('%s is written, and one key asks it', (text) => {
  expect([isQuestion(text), mayBeQuestion(text)]).toEqual([false, true]);
});

test.each([
  'She waits.',
  '1847. That was the year',
  '“Who?” she said.',
  'Will ran for the door',
  'Is it?\nIs it?',
  '',
])('%j is only prose', (text) => {
  expect([isQuestion(text), mayBeQuestion(text)]).toEqual([false, false]);
});

test.each([
  ['She knocks. Is Capt. Hale in?', 'Is Capt. Hale in?'],
  ['“Go home. Now.” Does she?', 'Does she?'],
  ['He went, as did I. Who else?', 'Who else?'],
  ['Is Capt. Hale in?', 'Is Capt. Hale in?'],
])('the last sentence of %s is %s', (text, last) => {
  expect(text.slice(lastSentenceAt(text))).toBe(last);
});
