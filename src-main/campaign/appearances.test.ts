import { describe, expect, test } from 'vitest';
import { lastSeenIn } from '@shared/appearances';
import { askedAbout, asText, mentionsIn } from '@shared/prose';
import { TestStory } from './story.testkit';

describe('a mention', () => {
  test('keeps its typed words through a renaming, a merger and a restart, and a full name follows', async () => {
    const story = new TestStory();
    const [voss, double] = [story.make('Margarethe Voss'), story.make('Mags')];
    story.make('The Sexton');
    const sexton = story.view.world.cast.at(-1)!.id;
    story.tell('[Mags], [Voss→Margarethe Voss] and [Margarethe Voss].');
    story.write([
      { type: 'paragraph', content: [{ type: 'mention', attrs: { id: sexton, label: 'the Sexton' } }] },
    ]);
    story.world({ type: 'merge', subject: double, into: voss });
    story.world({ type: 'describe', subject: voss, name: 'Margarethe Crake' });
    story.world({ type: 'describe', subject: sexton, name: 'The Verger' });
    story.reopen();
    const [first, second] = story.entries.filter(({ kind }) => kind === 'prose');
    expect([first?.text, second?.text]).toEqual(['Mags, Voss and Margarethe Crake.', 'the Verger']);
    expect(mentionsIn(first!.body).map(({ attrs }) => attrs.id)).toEqual([voss, voss, voss]);
  });

  test('in a question is linked in the words that were typed, and never inside another word', async () => {
    const story = new TestStory();
    const [tobias, al] = [story.make('Tobias Wren'), story.make('Al')];
    const asked = story.prose('Does [Tobias→Tobias Wren] know? Also [Al]?');
    story.do({ type: 'ask', kind: 'yes-no', question: asText(asked), ...askedAbout(asked) });
    story.world({ type: 'describe', subject: tobias, name: 'Toby' });
    story.world({ type: 'describe', subject: al, name: 'Alric' });
    expect(story.story).toContain('Does Tobias know? Also Alric?');
    expect(await story.wordsOn(tobias)).toEqual(['Does [Tobias] know?']);
  });
});

describe('a name typed with no @', () => {
  test.each([
    ['Odile Marsh', 'person', 'It rained. Odile’s lamp went out. Then dark.', '[Odile]’s lamp went out.'],
    ['Widow Hale', 'person', 'A widow came. Widow or not, Hale knew.', 'Widow or not, [Hale] knew.'],
    ['Will', 'person', 'It will rain. So said Will.', 'So said [Will].'],
    ['The Chapel', 'place', 'They reached the chapel at dusk.', 'They reached [the chapel] at dusk.'],
    ['Seán O’Brien', 'person', "Ask Sean O'Brien.", "Ask [Sean O'Brien]."],
    ['Dr. Ash', 'person', 'No. It was Dr. Ash again. Yes.', 'It was [Dr. Ash] again.'],
    ['Tam', 'person', 'Tamar left. “Go. Now, Tam. Please,” she said.', '“Go. Now, [Tam]. Please,” she said.'],
    ['Иван', 'person', 'Пришёл Иван.', 'Пришёл [Иван].'],
    ['田中', 'person', '雨だ。昨日田中は来た。', '昨日[田中]は来た。'],
  ])('%s is found, with its whole sentence', async (name, kind, text, words) => {
    const story = new TestStory();
    story.tell(text);
    expect(await story.wordsOn(story.make(name, kind))).toEqual([words]);
  });

  test('means the longest name, or whom it is linked to, and nobody if it could be two', async () => {
    const story = new TestStory();
    const [wren, inn] = [story.make('Wren'), story.make('Wren’s Rest', 'place')];
    const [ada] = [story.make('Ada Finch'), story.make('Ada Crake')];
    story.tell('Ada slept at Wren’s Rest.');
    story.tell('She called herself [Wren→Ada Finch].');
    expect(await story.wordsOn(wren)).toEqual([]);
    expect(await story.wordsOn(inn)).toEqual(['Ada slept at [Wren’s Rest].']);
    expect(await story.wordsOn(ada)).toEqual(['She called herself [Wren].']);
  });

  test('follows aliases, edits, deletions and undo', async () => {
    const story = new TestStory();
    const voss = story.make('Margarethe Voss');
    const entry = story.tell('Mags laughed.');
    expect(await story.wordsOn(voss)).toEqual([]);
    story.world({ type: 'describe', subject: voss, aliases: ['Mags'] });
    expect(await story.wordsOn(voss)).toEqual(['[Mags] laughed.']);
    story.campaign.editor.write(entry, 'Mags wept.');
    expect(await story.wordsOn(voss)).toEqual(['[Mags] wept.']);
    story.undo();
    expect(await story.wordsOn(voss)).toEqual([]);
    story.redo();
    story.campaign.editor.strike(entry, true);
    expect(await story.wordsOn(voss)).toEqual([]);
  });

  test('can be dismissed, which outlasts a restart and a merger, and is undone like any move', async () => {
    const story = new TestStory();
    const [rose, rosa] = [story.make('Rose'), story.make('Rosa')];
    story.do({ type: 'end-scene' });
    const entry = story.tell('Rose petals fell.');
    const dismiss = (subject, dismissed) =>
      story.world({ type: 'dismiss-appearance', subject, entry, dismissed });
    expect(dismiss(rose, true).view.undo).toBe('Dismiss an appearance of Rose');
    story.reopen();
    expect(await story.appearances(rose, { written: true })).toMatchObject({ count: 0, dismissed: 1 });
    expect(await story.wordsOn(rose, { dismissed: true })).toEqual(['[Rose] petals fell.']);
    expect(lastSeenIn(await story.scenes()).get(rose)?.scene).toBe(1);
    story.undo();
    expect(lastSeenIn(await story.scenes()).get(rose)?.scene).toBe(2);
    story.redo();
    story.world({ type: 'merge', subject: rose, into: rosa });
    expect(await story.wordsOn(rosa)).toEqual([]);
    dismiss(rosa, false);
    expect(await story.wordsOn(rosa)).toEqual(['[Rose] petals fell.']);
  });
});

test('appearances come in pages, newest first, and each scene lists whoever is in it', async () => {
  const story = new TestStory();
  const [tam, quay] = [story.make('Tam'), story.make('The Quay', 'place')];
  story.do({ type: 'end-scene' });
  for (const count of [1, 2, 3]) story.tell(`On the quay, Tam rang ${count}.`);
  const first = await story.appearances(tam, { limit: 2 });
  const second = await story.appearances(tam, { limit: 2, before: first.appearances.at(-1)!.order });
  expect([first, second]).toMatchObject([
    {
      count: 4,
      more: true,
      appearances: [{ scene: 2, how: 'recognised' }, { words: [{}, {}, { text: ' rang 2.' }] }],
    },
    { count: 4, more: false, appearances: [{ scene: 2 }, { scene: 1, how: 'played' }] },
  ]);
  expect((await story.scenes()).map(({ subjects }) => subjects)).toEqual([[tam], [quay, tam]]);
});
