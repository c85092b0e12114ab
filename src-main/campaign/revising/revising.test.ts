import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { asText, type Prose } from '@shared/prose';
import { PLACING, newEntryId } from '@shared/revising';
import { wordsIn } from '@shared/words';
import { exported } from '../../exports/exports.testkit';
import { makeBook } from '../../exports/book';
import { USUAL_CHOICES } from '@shared/exports';
import { Broadcast } from '../broadcast';
import { refusalOf, tempFolder } from '../campaign.testkit';
import { readHistory } from '../history';
import { branch } from '../library/branch';
import { Library } from '../library/library';
import { TestJournal } from './journal.testkit';
import { replaceIn } from './replace';

afterEach(() => vi.useRealTimers());
const startClock = () => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 1, 20) });
const textsOf = (versions: { body: Prose }[]) => versions.map(({ body }) => asText(body));

function group() {
  const saved = new TestJournal('exalted-fate', 'gm');
  const [ana, bo] = ['Ana', 'Bo'].map((name) => `player:${saved.add(name, 'chosen')}`);
  return { saved, ana, bo };
}

describe('scenes', () => {
  test('are numbered as they read, while the game keeps its own count', () => {
    const saved = new TestJournal();
    const [a, b] = [saved.write('A').id, saved.write('B').id];
    const played = saved.end('scene');
    const state = saved.host.history.timeline.state;
    const put = saved.breakAfter(a);
    expect(saved.reading).toEqual(['1.1', 'A', '1.2', 'B', '1.3']);
    expect(saved.view).toMatchObject({ scene: 2, place: { session: 1, scene: 3 } });
    saved.revise({ type: 'describe', entry: put, opensSession: true, sessionName: 'Ebb' });
    saved.revise({ type: 'move', entry: b, after: played });
    expect(saved.reading).toEqual(['1.1', 'A', '2.1 Ebb', '2.2 Ebb', 'B']);
    saved.revise({ type: 'remove', entry: put });
    expect(saved.reading).toEqual(['1.1', 'A', '2.1 Ebb', 'B']);
    expect(saved.host.history.timeline.state).toBe(state);
    expect(refusalOf(() => saved.revise({ type: 'remove', entry: '0.1' })).code).toBe('a-scene');
  });

  test('after an End scene that is undone are renumbered in the reply', () => {
    const saved = new TestJournal();
    saved.end('scene');
    const put = saved.breakAfter(saved.write('A').id);
    expect(saved.undo().journal.changed).toMatchObject([{ id: put, scene: 2 }]);
  });

  test('move whole, and leave each session and its name where they were', () => {
    const saved = new TestJournal();
    saved.write('A');
    const second = saved.end('session');
    saved.write('B');
    const third = saved.end('scene');
    saved.write('C');
    saved.revise({ type: 'describe', entry: '0.1', sessionName: 'Flood' });
    saved.revise({ type: 'describe', entry: third, sessionName: 'Ebb' });
    const before = saved.reading;
    saved.revise({ type: 'move-scene', entry: second, to: '0.1', side: 'before' });
    expect(saved.reading).toEqual(['1.1 Flood', 'B', '1.2 Flood', 'A', '2.1 Ebb', 'C']);
    saved.revise({ type: 'move-scene', entry: second, to: third, side: 'after' });
    expect(saved.reading).toEqual(['1.1 Flood', 'A', '2.1 Ebb', 'C', '2.2 Ebb', 'B']);
    saved.unwrite();
    saved.unwrite();
    expect(saved.reading).toEqual(before);
  });
});

test('a revision is saved whole or not at all, and once however often it is sent', () => {
  const saved = new TestJournal();
  const add = { type: 'add' as const, entry: newEntryId(), text: 'New.' };
  const log = saved.log;
  expect(refusalOf(() => saved.revise(add, { type: 'remove', entry: 'nowhere' })).code).toBe('no-such-entry');
  expect([saved.log, saved.story]).toEqual([log, []]);
  for (let times = 0; times < 2; times++) saved.campaign.reviser.revise('same', [add]);
  expect(saved.story).toEqual(['New.']);
  const { bases } = saved.revise({ type: 'write', entry: add.entry, text: 'Newer.' });
  saved.type(add.entry, 'Changed elsewhere.');
  const stale = { type: 'write' as const, entry: add.entry, text: 'Late.', base: bases[add.entry] };
  expect(refusalOf(() => saved.revise(stale)).code).toBe('stale');
});

describe('the undo of writing', () => {
  test('takes a burst of typing as one step, and a run of deleting as another', () => {
    startClock();
    const saved = new TestJournal();
    const { id } = saved.write('One.');
    const first = 'One.\n\nTwo and three and four and five and six';
    const saves = ['One.\n\nTwo', 'One.\n\nTwo adn', 'One.\n\nTwo and', first];
    for (const text of [...saves, 'One.\n\nTwo and three', 'One.\n\nTwo a', 'One.', 'One. Then']) {
      vi.advanceTimersByTime(800);
      saved.type(id, text);
    }
    vi.advanceTimersByTime(20_000);
    saved.type(id, 'One. Then more');
    saved.reopen();
    const steps = [1, 2, 3, 4].map(() => [saved.unwrite().label, ...saved.story]);
    expect(steps).toEqual([
      ['Typing', 'One. Then'],
      ['Typing', 'One.'],
      ['Delete words', first],
      ['Typing', 'One.'],
    ]);
  });

  test('says whether it or play came last, in both directions, and leaves play’s redo alone', () => {
    const saved = new TestJournal();
    const latest = () => [saved.view.writing.undo?.latest, saved.view.writing.redo?.latest];
    saved.end('scene');
    saved.write('A');
    expect(latest()).toEqual([true, undefined]);
    saved.unwrite();
    saved.undo();
    expect(latest()).toEqual([undefined, false]);
    saved.rewrite();
    saved.redo();
    expect(latest()).toEqual([false, undefined]);
    expect(saved.reading).toEqual(['1.1', '1.2', 'A']);
  });

  test('says when it only placed the last result, and not once play has moved without it', () => {
    const saved = new TestJournal();
    const together = () => [saved.view.writing.undo?.withPlay, saved.view.writing.redo?.withPlay];
    const [after] = [saved.write('A').id, saved.write('B')];
    const entry = saved.do({ type: 'draw' }).journal.changed.at(-1)!.id;
    saved.campaign.reviser.revise(saved.move.id, [{ type: 'move', entry, after }], { label: PLACING });
    expect(together()).toEqual([true, undefined]);
    saved.unwrite();
    saved.undo();
    expect(together()).toEqual([undefined, true]);
    saved.redo();
    saved.rewrite();
    expect(together()).toEqual([true, undefined]);
    saved.undo();
    expect(together()).toEqual([undefined, undefined]);
  });

  test('is each seat’s own, and passes over what another has changed since', () => {
    const { saved, ana, bo } = group();
    const [kept, shared] = [saved.sit(ana).write('Ana’s.').id, saved.write('Shared.').id];
    saved.sit(bo);
    expect(refusalOf(() => saved.unwrite()).code).toBe('nothing-to-undo');
    saved.type(shared, 'Shared, and Bo’s.');
    expect(saved.sit(ana).unwrite().passedOver).toBe(true);
    expect(saved.unwrite().removed).toEqual([kept]);
    expect(saved.story.at(-1)).toBe('Shared, and Bo’s.');
    expect(refusalOf(() => saved.sit('onlooker').unwrite()).code).toBe('onlooker');
  });

  test('reaches notes', () => {
    const saved = new TestJournal();
    saved.type('note:card:major-0', 'A step off the edge.');
    saved.type('note:card:major-0', '');
    expect(saved.unwrite().notes).toEqual({ 'note:card:major-0': 'A step off the edge.' });
  });
});

describe('a secret', () => {
  test('is hidden again by undoing its reveal, and its drafts are never revealed', () => {
    const { saved, ana } = group();
    const id = saved.secret('The sexton did it.');
    saved.type(id, 'Someone did it.');
    saved.campaign.editor.conceal(id, false);
    expect(textsOf(saved.versions(id))).toEqual(['Someone did it.', 'The sexton did it.']);
    expect(textsOf(saved.sit(ana).versions(id))).toEqual(['Someone did it.']);
    expect(refusalOf(() => saved.revise({ type: 'restore', entry: id, version: 1 })).code).toBe(
      'no-such-entry',
    );
    expect(saved.sit('host').unwrite().label).toBe('Reveal');
    expect([saved.sit(ana).campaign.journal.entry(id), saved.versions(id)]).toEqual([null, []]);
  });

  test('is not brought out by an undo of what was typed before another seat revealed it', () => {
    const { saved, ana } = group();
    const id = saved.sit(ana).secret('I am the thief.');
    saved.type(id, 'I saw nothing.');
    saved.sit('host').campaign.editor.conceal(id, false);
    expect(saved.sit(ana).unwrite().passedOver).toBe(true);
    expect(saved.story.at(-1)).toBe('I saw nothing.');
  });

  test('cannot be joined with an open passage, splits into secrets, and moves with its scene', () => {
    const { saved, ana } = group();
    const scene = saved.end('scene');
    const [open, hidden] = [saved.write('Open.').id, saved.secret('One. Two.')];
    for (const [entry, onto] of [
      [hidden, open],
      [open, hidden],
    ])
      expect(refusalOf(() => saved.revise({ type: 'join', entry, onto })).code).toBe('half-secret');
    saved.revise({ type: 'split', entry: hidden, into: newEntryId(), head: 'One.', tail: 'Two.' });
    const reply = saved.sit(ana).revise({ type: 'move-scene', entry: scene, to: '0.1', side: 'before' });
    expect(JSON.stringify(reply)).not.toContain(hidden);
    expect(saved.reading.slice(0, 3)).toEqual(['1.1', 'Open.', '1.2']);
    expect(saved.sit('host').reading.slice(0, 5)).toEqual(['1.1', 'Open.', 'One.', 'Two.', '1.2']);
  });
});

test('an emptied passage is among the deleted, and any of its versions can be restored', () => {
  const saved = new TestJournal();
  const { id } = saved.write('First thoughts.');
  for (const text of ['Second', 'Second thoughts', 'Second thoughts, longer', '']) saved.type(id, text);
  expect(textsOf(saved.versions(id))).toEqual(['Second thoughts, longer', 'Second', 'First thoughts.']);
  expect(saved.deleted).toMatchObject([{ entry: { text: 'Second thoughts, longer' }, version: 2 }]);
  saved.revise({ type: 'restore', entry: id, version: 0 });
  expect([saved.story, saved.deleted]).toEqual([['First thoughts.'], []]);
});

describe('replacing', () => {
  const bold = [{ type: 'bold' as const }];

  test('crosses marks, keeps capitals, spares mentions, and is one undo', async () => {
    const saved = new TestJournal();
    const who = saved.do({ type: 'notebook', command: { type: 'introduce', name: 'Sexton' } });
    const mention = {
      type: 'mention' as const,
      attrs: { id: who.view.notebook.cast[0]!.id, label: 'Sexton' },
    };
    const content = [
      { type: 'text' as const, text: 'Sex', marks: bold },
      { type: 'text' as const, text: 'ton, sextons, ' },
      mention,
    ];
    const { id } = saved.write([{ type: 'blockquote', content: [{ type: 'paragraph', content }] }]);
    const asked = saved.ask('Is the sexton in?');
    saved.revise({ type: 'describe', entry: '0.1', title: 'The SEXTON', summary: 'A sexton lies.' });
    saved.type('note:card:major-0', 'Like the sexton.');
    const before = saved.entries;
    expect(await saved.find('sexton', { wholeWords: true })).toMatchObject({ count: 5, inMentions: 1 });
    expect((await saved.find('Sexton', { matchCase: true })).matches).toMatchObject([
      { after: ', sextons, Sexton' },
    ]);

    const spared = (await saved.find('sexton')).matches.filter(({ after }) => after.startsWith('s,'));
    const { replaced, notes } = saved.replace('sexton', 'verger', {}, [spared[0]!.id]);
    expect([replaced, notes]).toEqual([5, { 'note:card:major-0': 'Like the verger.' }]);
    const { journal } = saved.campaign;
    expect(journal.entry(id)!.body[0]).toMatchObject({
      content: [{ content: [{ text: 'Verger', marks: bold }, { text: ', sextons, ' }, mention] }],
    });
    expect(journal.outline()).toMatchObject([{ title: 'The VERGER', summary: 'A verger lies.' }]);
    expect(journal.entry(asked.id)).toEqual({
      ...asked,
      result: { ...asked['result'], title: ['Is the verger in?'] },
    });
    expect(saved.campaign.search({ words: 'verger', limit: 9 }).count).toBe(4);
    saved.unwrite();
    expect(saved.entries).toEqual(before);
  });

  test.each([
    ['It’s (a) $5 bet.', "it's (a) $5", '$& or', '$& or bet.'],
    ['Café, cafés.', 'café', 'inn', 'Inn, cafés.'],
    ['a.c abc', 'a.c', '', ' abc'],
  ])('in %s takes %s as it is typed', (text, find, replacement, left) => {
    const saved = new TestJournal();
    saved.write(text);
    saved.replace(find, replacement, { wholeWords: true });
    expect(saved.story).toEqual([left]);
  });

  test('reaches captions and tables, and stops counting a flood', async () => {
    const saved = new TestJournal();
    const cell = {
      type: 'tableCell',
      content: [{ type: 'paragraph', content: [{ type: 'text', text: 'A bell' }] }],
    };
    saved.write([
      { type: 'picture', attrs: { picture: 'a.webp', alt: 'The bell' } },
      { type: 'table', content: [{ type: 'tableRow', content: [cell] }] },
    ] as Prose);
    saved.replace('bell', 'gong');
    expect(saved.story[0]).toMatch(/^The gong\s+A gong$/);
    for (const text of ['la '.repeat(4000), 'la']) saved.write(text);
    expect(await saved.find('la')).toMatchObject({ count: 4000, more: true });
    expect(saved.replace('la', 'lo').replaced).toBe(4001);
  });

  test('lets other requests in while it works, and overwrites none of their words', async () => {
    const saved = new TestJournal();
    const ids = ['A bell.', 'B bell.', 'C bell.'].map((text) => saved.write(text).id);
    await saved.find('bell');
    // Every slice is over as soon as it has begun.
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1_000));
    onTestFinished(() => clock.mockRestore());
    const replacing = replaceIn(saved.campaign, 'first', { find: 'bell', replacement: 'gong' });
    expect(saved.story).toEqual(['A bell.', 'B bell.', 'C bell.']);
    saved.type(ids[0]!, 'A bell, and a new bell.');
    expect((await replacing).replaced).toBe(4);
    const twice = [1, 2].map(() =>
      replaceIn(saved.campaign, 'next', { find: 'gong', replacement: 'big gong' }),
    );
    expect((await Promise.all(twice)).map(({ replaced }) => replaced)).toEqual([4, 0]);
    expect(saved.story).toEqual(['A big gong, and a new big gong.', 'B big gong.', 'C big gong.']);
    saved.unwrite();
    expect(saved.story).toEqual(['A gong, and a new gong.', 'B gong.', 'C gong.']);
  });

  test('touches only what the seat may see', () => {
    const { saved, ana } = group();
    saved.write('A bell.');
    saved.secret('The bell is cursed.');
    expect(saved.sit(ana).replace('bell', 'gong').replaced).toBe(1);
    expect(saved.sit('host').story.slice(-2)).toEqual(['A gong.', 'The bell is cursed.']);
  });
});

describe('words', () => {
  test.each([
    ['“Go home,” he said—twice… no‐one went.', 7],
    ['* * * — 1847', 1],
    ['海が鳴る bell', 5],
  ])('in %s are %i', (text, count) => expect(wordsIn(text)).toBe(count));

  test('are counted by scene, by day and in all, and joining or moving adds none', () => {
    startClock();
    const saved = new TestJournal();
    const [a, b] = [saved.write('One two three.').id, saved.write('Four five.').id];
    expect(saved.counts).toMatchObject({ total: 5, today: 5 });
    vi.advanceTimersByTime(86_400_000);
    const scene = saved.end('scene');
    saved.type(saved.ask('Do these count?').id, 'Only this reading does.');
    saved.revise({ type: 'join', entry: b, onto: a });
    saved.type(a, 'One two three four.');
    saved.revise({ type: 'move', entry: a, after: scene });
    const counts = {
      total: 8,
      today: 3,
      scenes: { '0.1': 0, [scene]: 8 },
      days: [
        { day: '2026-03-02', words: 3 },
        { day: '2026-03-01', words: 5 },
      ],
    };
    expect(saved.counts).toEqual(counts);
    saved.reopen();
    expect(saved.counts).toEqual(counts);
  });
});

describe('the revised journal', () => {
  function revised() {
    const library = new Library(tempFolder());
    const saved = new TestJournal('fortunes-wheel', 'solo', join(library.folder, 'bell'));
    const [a, aside] = [saved.write('Harbour.').id, saved.write('An aside.').id];
    const asked = saved.ask('Is it shut?').id;
    const late = saved.write('Quay.').id;
    const played = saved.end('scene');
    const afterthought = saved.write('Afterthought.').id;
    const put = saved.breakAfter(aside, { title: 'Door', summary: 'She <knocks>.', date: 'Lammas' });
    saved.revise(
      { type: 'describe', entry: put, sessionName: 'Ebb & flow' },
      { type: 'describe', entry: aside, leftOut: true },
      { type: 'describe', entry: asked, title: 'Is it barred?' },
      { type: 'move', entry: afterthought, after: a },
      { type: 'move', entry: late, after: played },
    );
    return { library, saved, put, played };
  }

  test.each([
    [
      'md',
      /## Session 1: Ebb \\?& flow[^]*Afterthought[^]*Scene 2: Door\s+\*Lammas · She[^]*barred[^]*Scene 3\s+Quay/,
    ],
    ['html', /Session 1: Ebb &amp; flow[^]*Afterthought[^]*Lammas · She &lt;knocks&gt;[^]*barred[^]*Quay/],
    ['lonelog', /=== Session 1: Ebb & flow ===[^]*S2 \*Door\*\s+\(note: Lammas · She[^]*barred/],
  ] as const)('is what %s exports', async (format, pattern) => {
    const text = readFileSync(await exported(revised().saved.folder, format, { detail: 'results' }), 'utf8');
    expect(text).toMatch(pattern);
    expect(text).not.toMatch(/An aside|Is it shut/);
  });

  test('gives an export its range, less any scene that is left out, and the display its scene', () => {
    const { saved, put } = revised();
    const chapters = (choices = {}) =>
      makeBook(saved.host.history, { ...USUAL_CHOICES, ...choices }, 'host').chapters.map(
        ({ scene }) => scene,
      );
    expect(chapters({ from: { session: 1, scene: 2 } })).toEqual([2, 3]);
    saved.revise({ type: 'describe', entry: put, leftOut: true });
    expect(chapters()).toEqual([1, 3]);
    const shown = vi.fn();
    new Broadcast(shown).follow(saved.campaign);
    expect(shown.mock.lastCall![0].view.scene).toBe('Session 1 · Scene 3');
  });

  test('is what a branch begins with, from a break of either kind', () => {
    const { library, saved, put, played } = revised();
    const from = (scene: string) => {
      const { history, log } = readHistory(library.folderOf(branch(library, saved.host, scene, 'If')));
      expect(log.problem).toBeNull();
      return history.journal.all().map(({ id: _id, order: _order, ...entry }) => entry);
    };
    const whole = saved.entries.map(({ id: _id, order: _order, ...entry }) => entry);
    expect(from(played)).toEqual(whole.slice(0, -1));
    expect(from(put)).toMatchObject([...whole.slice(0, 4), { kind: 'scene', scene: 2, text: '' }]);
  });
});
