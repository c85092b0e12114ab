import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GUIDED_START } from '@shared/guided-start';
import { editionKey } from '@shared/edition';
import { USUAL_CHOICES } from '@shared/exports';
import { asText } from '@shared/prose';
import { readHistory } from '../../campaign/history';
import { withHost } from '../../campaign/host';
import { SeatSession } from '../../campaign/session';
import { writeSample } from '../../campaign/samples/write-sample';
import { makeBook } from '../book';
import { play } from '../campaigns.testkit';
import { newFolder } from '../exports.testkit';
import { typeset } from './typography';

const bookOf = (folder, choices = {}) =>
  makeBook(readHistory(folder).history, { ...USUAL_CHOICES, detail: 'book', ...choices }, 'host');
const piecesOf = (book) => book.reading.flatMap(({ pieces }) => pieces);
const notesOf = (book) => piecesOf(book).flatMap((piece) => piece.notes ?? []);
const said = ({ title, facts, verdict }) => [title, facts, verdict].join(' | ');

function sample(game, choices = {}) {
  const folder = join(newFolder(), game);
  writeSample(game, folder);
  return bookOf(folder, choices);
}

describe('Fortunes Wheel as a book', () => {
  const book = sample('fortunes-wheel', { edition: { web: true, author: "Ann O'Dell" } });

  test('each question, action and roll is a short note, and the fight is one', () => {
    expect(notesOf(book).map(said)).toMatchInlineSnapshot(`
      [
        "Will anyone go out to the rock with her? | 3 of Cups, Night. | No",
        "On the tideline |  | An oar with a name burnt into the blade",
        "Is the door unlocked? | 4 of Swords, Night. | No",
        "Odile Marsh tries to force the door | 8 against 11. | Lost",
        "Odile Marsh tries to talk her way in | 14 against 10. | Won",
        "A clue: Who took the old bell? | 7 of Swords, Day. It is not the sea. | ",
        "Odile Marsh tries to climb to the belfry | 13 against 12, for 9 Fortune. | Won",
        "A fight between The Ringer and Odile Marsh | 2 rounds, 2 exchanges. | Stopped by consent",
      ]
    `);
  });

  test('a note hangs from the paragraph that tells of it, with the actor’s own card', () => {
    const told = piecesOf(book).find(({ notes }) =>
      notes?.some(({ title }) => title.includes('talk her way')),
    );
    expect(asText([told.block])).toMatch(/^She does not plead/);
    expect(told.notes.at(-1).cards).toEqual([{ id: 'major-7', orientation: 'day' }]);
  });

  test('spreads are figures, and bookkeeping is left out', () => {
    const figures = piecesOf(book).filter(({ type }) => type === 'figure');
    expect(figures.at(-1).caption).toBe('The salt bell: a summons, a crossing, a crush, grief');
    expect(Object.keys(figures.at(-1).compass)).toHaveLength(4);
    expect(JSON.stringify(book.reading)).not.toMatch(/enters the story|New tie|→|"mention"/);
  });

  test('the index files The Sexton under S, and knows his aliases and names typed with no @', () => {
    const find = (heading) => book.index.find((entry) => entry.heading === heading);
    expect(find('Sexton, The')).toMatchObject({ letter: 'S', aliases: ['Old Pell', 'Mr Pell'] });
    expect(find('The tide')).toMatchObject({ letter: 'T' });
    expect(find('Old Pell')).toMatchObject({ letter: 'O', see: 'Sexton, The' });
    const last = piecesOf(book).at(-1);
    expect(asText([last.block])).toContain('What does Odile do?');
    expect(find('Odile Marsh').places).toContain(last.anchor);
  });

  test('it has the author’s own, a cast, the maps and the web', () => {
    expect(book.edition).toMatchObject({ title: 'The Salt Bell', author: 'Ann O’Dell', design: 'classic' });
    expect(book.cast[0].name).toBe('Odile Marsh');
    expect(book.plates.map(({ title }) => title)).toEqual(['Gannet Sound', 'Inside the chapel', 'The web']);
  });
});

test('Wheel of Exalted Fate’s rolls are notes with the dice that counted', () => {
  const notes = notesOf(sample('exalted-fate'));
  expect(notes.map(said)).toMatchInlineSnapshot(`
    [
      "Does he already know why she has come? | The High Priestess, Day. | Yes",
      "Ledaal Sumi: admire how well his finches are fed | 19 against 12, one Whammy. | Ledaal Sumi wins",
      "What the river brings down |  | An empty rice sack, slit along the seam",
      "Is she the first to reach the winch? | 7 of Swords, Night. | No",
      "A fight between Ledaal Sumi and The Bargeman | 25 against 16, one Whammy. | Ledaal Sumi wins",
      "Ledaal Sumi is compelled by “Every sum must come out” | She stays to check the carrying, and he gets a long start. | ",
      "A clue: Who sent the man with the boathook? | 6 of Coins, Day. It is not Magistrate Oru. | ",
      "Mnemon Iven casts Net of Winter Stars: without putting down his cup | 22 against 13, one Whammy. | The spell takes hold",
      "Whose seal is on the ledger? | The Emperor, Night: tyranny, rigidity, a slipping grip. | ",
      "The seal is opened: Who sent the man with the boathook? | Accused: The Treasury. That is the truth. | ",
      "Ledaal Sumi: is the seal a forgery? | 25 against 15, two Whammies. | Success",
    ]
  `);
  const fight = notes.find(({ kind }) => kind === 'fight');
  expect(fight.dice.map(({ faces }) => faces[0])).toEqual([6, 4, 5, 4, 4]);
});

test('a chapter opens with the paragraph after its epigraph', () => {
  const [opening] = piecesOf(sample('exalted-fate')).filter(({ opens }) => opens === 'chapter');
  expect(asText([opening.block])).toMatch(/^That is the whole of the letter/);
});

test('the guided start is a spread and epigraphs, and the chapter opens with what is written next', async () => {
  // As saved campaigns have them, from the first release on.
  const questions = [
    'What kind of story is this?',
    'Where does it happen?',
    'What is hidden here?',
    'Where do we begin?',
  ];
  const folder = await play(join(newFolder(), 'guided'), {}, (story) => {
    for (const [at, answer] of ['A haunting.', 'Gannet Sound.', '', 'On the quay.'].entries()) {
      story.do({ type: 'ask', question: questions[at], kind: 'open' }, { cards: `cups-${at + 2}` });
      if (answer) story.interpret(answer);
    }
    story.do({ type: 'ask', question: questions[2], kind: 'open' }, { cards: 'cups-9' });
    story.write('The bell rang at dusk.');
  });
  const [figure, ...texts] = piecesOf(bookOf(folder));
  expect(figure.cards.map(({ label }) => label)).toEqual([
    'The story',
    'The place',
    'The secret',
    'The beginning',
  ]);
  expect(texts.map(({ block, opens, notes }) => [block.type, asText([block]), opens, notes.length])).toEqual([
    ['blockquote', 'What kind of story is this? A haunting.', undefined, 0],
    ['blockquote', 'Where does it happen? Gannet Sound.', undefined, 0],
    ['blockquote', 'Where do we begin? On the quay.', undefined, 0],
    ['paragraph', 'The bell rang at dusk.', 'chapter', 1],
  ]);
});

test.each([0, 1, 2, 3])(
  'the guided start keeps its other epigraphs when answer %i is left out',
  async (out) => {
    const folder = await play(join(newFolder(), 'guided'), {}, (story) => {
      for (const [at, { question }] of GUIDED_START.entries()) {
        story.do({ type: 'ask', question, kind: 'open' }, { cards: `cups-${at + 2}` });
        story.interpret('An answer.');
      }
      story.write('The bell rang at dusk.');
    });
    withHost(folder, (host) => {
      const { id } = host.history.journal.all().filter(({ result }) => result?.kind === 'question')[out];
      new SeatSession(host).reviser.revise('leave', [{ type: 'describe', entry: id, leftOut: true }]);
    });
    const kept = GUIDED_START.toSpliced(out, 1);
    const [figure, ...texts] = piecesOf(bookOf(folder));
    expect(figure.cards.map(({ label }) => label)).toEqual(kept.map(({ card }) => card));
    expect(texts.map(({ block }) => asText([block]))).toEqual([
      ...kept.map(({ question }) => `${question} An answer.`),
      'The bell rang at dusk.',
    ]);
  },
);

test('one of the guided start’s questions, asked alone in the story, is a note like any other', async () => {
  const folder = await play(join(newFolder(), 'alone'), {}, (story) => {
    story.do({ type: 'ask', question: 'What is hidden here?', kind: 'open' }, { cards: 'cups-2' });
    story.interpret('A bell.');
  });
  expect(piecesOf(bookOf(folder))).toMatchObject([{ block: { type: 'paragraph' }, notes: [{}] }]);
});

test.each(['fortunes-wheel', 'exalted-fate'])('a fight in %s is gathered whatever its titles say', (game) => {
  const folder = join(newFolder(), game);
  writeSample(game, folder);
  const before = notesOf(bookOf(folder));
  const marks = withHost(folder, (host) => {
    const results = host.history.journal.all().filter(({ result }) => result?.kind === 'change');
    const changes = results.map(({ id }) => ({ type: 'describe', entry: id, title: 'Other words' }));
    new SeatSession(host).reviser.revise('reword', changes);
    return results.flatMap(({ result }) => result.fight ?? []);
  });
  expect(marks).toEqual(game === 'exalted-fate' ? [1] : ['begins', 1, 2, 'stops']);
  expect(notesOf(bookOf(folder))).toEqual(before);
});

test.each([
  [
    'fortunes-wheel',
    'A fight between The Ringer and Odile Marsh | 2 rounds, 2 exchanges. | Stopped by consent',
  ],
  [
    'exalted-fate',
    'A fight between Ledaal Sumi and The Bargeman | 25 against 16, one Whammy. | Ledaal Sumi wins',
  ],
])('a fight that format 1 saved in %s is gathered too', (game, note) => {
  const folder = join(import.meta.dirname, '..', '..', 'saves', 'fixtures', 'format-1', game);
  expect(
    notesOf(bookOf(folder))
      .filter(({ kind }) => kind === 'fight')
      .map(said),
  ).toEqual([note]);
});

test('a conflict with sides in Wheel of Exalted Fate is marked from its start to its end', async () => {
  const folder = await play(join(newFolder(), 'sides'), { game: 'exalted-fate' }, (story) => {
    for (const name of ['Ana', 'Bo']) story.notebook({ type: 'introduce', name });
    const fighters = [
      { id: story.idOf('Ana'), side: 'party' },
      { id: story.idOf('Bo'), side: 'foes' },
    ];
    for (const type of ['set-sides', 'next-round', 'end-rounds']) story.play({ type, fighters });
  });
  const entries = readHistory(folder).history.journal.all();
  expect(entries.flatMap(({ result }) => result?.fight ?? [])).toEqual(['begins', 2, 'ends']);
});

test('a fight’s note names a band once, and everyone who fell', async () => {
  const folder = await play(join(newFolder(), 'fallen'), { game: 'exalted-fate' }, (story) => {
    const sheet = { chosen: false, traits: { body: 1, mind: 1, spirit: 1 } };
    story.play({ type: 'create-character', sheet: { ...sheet, name: 'Ash' } });
    story.play({ type: 'create-character', sheet: { ...sheet, name: 'Guard' }, count: 3 });
    story.play({ type: 'next-round' });
    for (const [guard, ...dice] of [
      [1, 6, 1],
      [2, 6, 1],
      [3, 1, 6],
    ]) {
      const actor = { character: story.idOf('Ash'), trait: 'body' };
      const against = { kind: 'opponent', character: story.idOf(`Guard ${guard}`), trait: 'body' };
      story.play({ type: 'roll', actor, against, conflict: 'body' }, { dice });
      story.play({ type: 'take-stress', trait: 'body', stress: 2 });
    }
  });
  expect(notesOf(bookOf(folder)).map(said)).toEqual([
    'A fight between Ash and Guard × 3 | 1 round, 3 exchanges. | Guard × 2 and Ash are taken out',
  ]);
});

test('numbered foes who are alike share a line of the cast and the index, and a sheet', async () => {
  const folder = await play(join(newFolder(), 'band'), {}, (story) => {
    const scores = { fire: 5, earth: 8, water: 5, air: 5 };
    const guard = { type: 'enter-character', name: 'Guard', scores, fortune: null, player: false };
    story.play({ ...guard, count: 3 });
    story.play({ ...guard, name: 'Guard 4', role: 'sergeant' });
    const figure = { of: 'energy', character: story.idOf('Guard 2'), element: 'earth' };
    story.play({ type: 'correct', figure, value: 2 });
    for (const words of ['Guard 2 fell.', 'Guard and Guard 3 ran.', 'Guard 4 stayed.']) story.write(words);
  });
  const { cast, index, sheets } = bookOf(folder, { edition: { cast: true, sheets: true } });
  expect(cast.map(({ name }) => name)).toEqual(['Guard × 3', 'Guard 4']);
  expect(index.map(({ heading, places }) => [heading, places.length])).toEqual([
    ['Guard × 3', 2],
    ['Guard 4', 1],
  ]);
  expect(sheets.map(({ name }) => name)).toEqual(['Guard × 3', 'Guard 4']);
  expect(sheets[0].scores[1]).toEqual({ label: 'Earth', value: '8', element: 'earth' });
  expect(bookOf(folder, { detail: 'sheets' }).sheets).toHaveLength(4);
});

test('three notes can stand beside one long paragraph', async () => {
  const folder = await play(join(newFolder(), 'three'), {}, (story) => {
    for (const cards of ['M1', 'M2', 'M3'])
      story.do({ type: 'ask', question: 'Is it?', kind: 'yes-no' }, { cards });
    story.write('The tide turns over in its sleep. '.repeat(8));
  });
  expect(piecesOf(bookOf(folder))).toMatchObject([{ type: 'text', notes: { length: 3 } }]);
});

test('sessions are chapters, and play with no prose is set in the column, in order', async () => {
  const folder = await play(join(newFolder(), 'poor'), {}, (story) => {
    story.write('It begins.');
    story.do({ type: 'end-session' });
    for (let lamp = 1; lamp <= 12; lamp++) {
      story.do({ type: 'ask', question: `Is lamp ${lamp} lit?`, kind: 'yes-no' }, { cards: `wands-${lamp}` });
      if (lamp > 6) story.write('So.');
    }
  });
  const book = bookOf(folder);
  expect(book.reading.map(({ label }) => label)).toEqual(['Chapter One', 'Chapter Two']);
  expect(book.reading[1].pieces[0]).toMatchObject({ type: 'stretch', notes: { length: 7 } });
  expect(notesOf(book).map(({ title }) => Number(/\d+/.exec(title)))).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
  ]);
});

test('a secret passage or name is in the book only when asked for, and then says that it is one', async () => {
  const folder = await play(join(newFolder(), 'secret'), { style: 'gm' }, (story, session) => {
    story.write('They land.');
    session.editor.addProse('hidden', 'The mayor did it.', undefined, true);
    story.notebook({ type: 'introduce', name: 'Wren' });
    story.do({ type: 'subject', command: { type: 'make', kind: 'place', name: 'The Lair', secret: true } });
    story.write('Wren has heard of a lair.');
  });
  const open = bookOf(folder, { edition: { web: true, sheets: true } });
  expect(JSON.stringify([open.reading, open.index, open.cast, open.plates])).not.toMatch(/mayor|Lair/);
  expect(piecesOf(bookOf(folder, { secrets: true })).map(({ block }) => asText([block]))).toContain(
    'Secret. The mayor did it.',
  );
});

test('the edition is kept with the campaign, and an export can overrule a part of it', async () => {
  const folder = await play(join(newFolder(), 'kept'), {}, (story) => {
    const notes = { title: 'Ebb', author: 'Ann', cover: 'cups-2', design: 'no such design', maps: 'false' };
    for (const [part, text] of Object.entries(notes)) story.note(editionKey(part), text);
  });
  const kept = { title: 'Ebb', cover: { card: 'cups-2' }, design: 'classic', maps: false };
  expect(bookOf(folder, { edition: { author: 'Bo' } }).edition).toMatchObject({ ...kept, author: 'Bo' });
});

test.each([
  [`"Go," she said. "It's 'late'."`, '“Go,” she said. “It’s ‘late’.”'],
  [`"'Tis the '90s--or was..."`, '“’Tis the ’90s—or was…”'],
  [`"Wait--" He stood 5'10" - no more.`, '“Wait—” He stood 5′10″ – no more.'],
  ['A well-kept 3-4', 'A well-kept 3-4'],
])('%s is set as %s', (typed, set) => expect(typeset(typed)).toBe(set));
