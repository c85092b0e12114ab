import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from '@shared/fields';
import type { NotebookCommand } from '@shared/notebook';
import { proseField, type Prose } from '@shared/prose';
import type { Search } from '@shared/search';
import { refusalOf, TestCampaign } from '../campaign/campaign.testkit';
import { latestScene } from './latest';
import { applySplice, spliceBetween } from './splice';

const keep = (saved: TestCampaign, command: NotebookCommand) =>
  saved.do({ type: 'notebook', command }).view.notebook;
const mentioning = (id: string, label: string): Prose => [
  {
    type: 'paragraph',
    content: [
      { type: 'text', text: 'They reach ' },
      { type: 'mention', attrs: { id, label } },
    ],
  },
];

function find(saved: TestCampaign, search: Partial<Search>) {
  const { hits } = saved.campaign.search({ words: '', limit: 50, ...search });
  return hits.map((hit) => hit.excerpt.map(({ text, found }) => (found ? `[${text}]` : text)).join(''));
}

test('a splice turns any text into any other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '🜂', '🜃') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applySplice(before, JSON.parse(JSON.stringify(spliceBetween(before, after))))).toBe(after);
    }),
    { seed: 1 },
  );
});

test('pages from either end give every entry once, past undone and deleted ones', () => {
  const saved = new TestCampaign();
  for (let count = 0; count < 30; count++) {
    const { id } = saved.write(`Passage ${count}`);
    saved.ask(`Question ${count}?`);
    if (count % 3 === 0) saved.undo();
    if (count % 4 === 0) saved.campaign.editor.strike(id, true);
  }
  const { journal } = saved.campaign.history;
  let [back, on] = [journal.page(7), journal.page(7, { from: 0 })];
  const [backwards, onwards] = [[...back.entries], [...on.entries]];
  while (back.more) backwards.unshift(...(back = journal.page(7, { before: backwards[0]!.order })).entries);
  while (on.later) onwards.push(...(on = journal.page(7, { from: onwards.at(-1)!.order + 1 })).entries);
  expect(saved.entries).toHaveLength(1 + 22 + 20);
  expect([backwards, onwards]).toEqual([saved.entries, saved.entries]);
});

test('a passage can be put in anywhere, and a deleted one put back after a restart', () => {
  const saved = new TestCampaign();
  const first = saved.write('One.');
  saved.write('Three.');
  saved.write('Two.', first.id);
  saved.campaign.editor.strike(first.id, true);
  saved.reopen();
  expect(saved.story).toEqual(['Two.', 'Three.']);
  expect(saved.campaign.history.journal.struck().map(({ text }) => text)).toEqual(['One.']);
  saved.campaign.editor.strike(first.id, false);
  expect(saved.story).toEqual(['One.', 'Two.', 'Three.']);
});

test('mentions and backlinks follow a renaming, and keep the old name once it is removed', () => {
  const saved = new TestCampaign();
  const { id } = keep(saved, { type: 'add-topic', kind: 'place', name: 'the chapel' }).topics[0]!;
  saved.write(mentioning(id, 'the chapel'));
  saved.do({ type: 'ask', question: 'Is the chapel empty?', kind: 'yes-no', about: [id] });
  expect(find(saved, { words: 'chapel', mention: id })).toHaveLength(3);
  keep(saved, { type: 'rename-topic', topic: id, name: 'St Orrin’s' });
  expect(saved.story).toEqual(['They reach St Orrin’s', 'Is St Orrin’s empty?']);
  expect(find(saved, { mention: id })).toHaveLength(2);
  expect(find(saved, { words: 'chapel', kind: 'prose' })).toEqual([]);
  keep(saved, { type: 'remove-topic', topic: id });
  expect(saved.story[0]).toBe('They reach the chapel');
});

describe('search', () => {
  test.each([
    ["sailor's", 'The [Sailor’s] Café on the Straße'],
    ['cafe', 'The Sailor’s [Café] on the Straße'],
    ['CAFÉ sail', 'The [Sail]or’s [Café] on the Straße'],
    ['strasse', 'The Sailor’s Café on the [Straße]'],
  ])('finds %s', (words, excerpt) => {
    const saved = new TestCampaign();
    saved.write('The Sailor’s Café on the Straße');
    saved.write('Somewhere else.');
    expect(find(saved, { words })).toEqual([excerpt]);
  });

  test('filters by card and kind, and follows edits and undo', () => {
    const saved = new TestCampaign();
    const { id } = saved.write('A tower.');
    saved.ask('Does it stand?', 'M16r');
    expect(find(saved, { words: 'tower' })).toHaveLength(2);
    expect(find(saved, { words: 'tower', kind: 'prose' })).toEqual(['A [tower].']);
    expect(find(saved, { card: 'major-16' })).toEqual([expect.stringContaining('Does it stand?')]);
    saved.undo();
    saved.campaign.editor.write(id, 'A well.');
    expect(find(saved, { words: 'tower' })).toEqual([]);
  });

  test('finds notes on topics and on cards', () => {
    const saved = new TestCampaign();
    const { id } = keep(saved, { type: 'add-topic', kind: 'item', name: 'The key' }).topics[0]!;
    saved.campaign.editor.write(`note:${id}:about`, 'Made of brass.');
    saved.campaign.editor.write('note:card:cups-1', 'The brass bowl.');
    expect(find(saved, { words: 'brass' })).toEqual([
      'The key · Made of [brass].',
      'Ace of Cups · The [brass] bowl.',
    ]);
  });
});

test('the story so far is the last scene in which anything happened', () => {
  const saved = new TestCampaign();
  saved.campaign.editor.write(saved.entries[0]!.id, 'Low water');
  saved.write('She crosses.');
  saved.write('The bell rings.');
  saved.do({ type: 'end-session' });
  expect(latestScene(saved.campaign.history.journal)).toEqual({
    session: 1,
    scene: 1,
    title: 'Low water',
    words: 'She crosses. The bell rings.',
  });
});

test('writing that is too long, too deep or of an unknown kind is refused in a sentence', () => {
  let deep: Prose = [{ type: 'paragraph' }];
  for (let count = 0; count < 5_000; count++) deep = [{ type: 'blockquote', content: deep }];
  expect(refusalOf(() => parse(proseField, deep)).message).toContain('nested at most 12 deep');
  expect(refusalOf(() => parse(proseField, 'a'.repeat(200_001))).message).toContain(
    'at most 200,000 characters',
  );
  expect(refusalOf(() => parse(proseField, [{ type: 'script' }])).message).toContain('cannot keep');
});

test('the story so far starts at a sentence', () => {
  const saved = new TestCampaign();
  saved.campaign.editor.addProse('long', [
    { type: 'paragraph', content: [{ type: 'text', text: 'The tide turns over in its sleep. '.repeat(20) }] },
  ]);
  expect(latestScene(saved.campaign.history.journal).words).toMatch(
    /^(The tide turns over in its sleep\. ?){9}$/,
  );
});
