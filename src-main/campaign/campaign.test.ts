import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARD_IDS } from '@shared/cards';
import type { Command } from '@shared/commands';
import { GAME_IDS } from '@shared/games';
import { attempt } from '@shared/outcome';
import { refusalOf, TestCampaign } from './campaign.testkit';
import { readHistory } from './history';

const drawn = (reply: ReturnType<TestCampaign['do']>) => reply.events.filter((cue) => cue.type === 'drawn');

describe('undo', () => {
  test('has no limit, and works across restarts in both directions', () => {
    const saved = new TestCampaign();
    const tables = [saved.campaign.view().table];
    for (let count = 0; count < 300; count++)
      tables.push(structuredClone(saved.do({ type: 'draw' }).view.table));
    saved.reopen();
    for (let count = 299; count >= 0; count--) expect(saved.undo().view.table).toEqual(tables[count]);
    expect(refusalOf(() => saved.undo()).message).toBe('There is nothing to undo.');
    saved.reopen();
    for (let count = 1; count <= 300; count++) expect(saved.redo().view.table).toEqual(tables[count]);
  });

  test('is never a free redraw, even after a restart', () => {
    const saved = new TestCampaign();
    const first = drawn(saved.do({ type: 'spread', subject: '', kind: 'story' }));
    saved.undo();
    saved.reopen();
    expect(drawn(saved.do({ type: 'spread', subject: 'Another try', kind: 'place' }))).toEqual(first);
  });

  test('never destroys writing', () => {
    const saved = new TestCampaign();
    const answer = saved.ask('Is the door locked?');
    saved.campaign.editor.write(answer.id, 'Barred from inside.');
    saved.write('She knocks.');
    saved.undo();
    expect(saved.story).toEqual(['Barred from inside.', 'She knocks.']);
    saved.redo();
    expect(saved.entries[1]).toMatchObject({ kind: 'result', text: 'Barred from inside.' });
  });

  test('a new command ends what could be redone', () => {
    const saved = new TestCampaign();
    saved.ask('One?');
    expect(saved.undo().view).toMatchObject({ undo: null, redo: 'One?' });
    saved.ask('Two?');
    expect(refusalOf(() => saved.redo()).code).toBe('nothing-to-redo');
    expect(saved.story).toEqual(['Two?']);
  });
});

describe('a command', () => {
  test('sent twice deals once', () => {
    const saved = new TestCampaign();
    const move = saved.move;
    saved.campaign.command(move, { type: 'draw' });
    saved.reopen();
    expect(saved.campaign.command(move, { type: 'draw' }).view.table.deck).toBe(77);
  });

  test('made against an older table is refused, but writing does not age it', () => {
    const saved = new TestCampaign();
    const [first, second] = [saved.move, saved.move];
    saved.write('Meanwhile.');
    saved.campaign.command(first, { type: 'draw' });
    expect(refusalOf(() => saved.campaign.command(second, { type: 'draw' })).code).toBe('stale');
  });

  test('that is refused writes nothing', () => {
    const saved = new TestCampaign();
    const [log, view] = [saved.log, structuredClone(saved.campaign.view())];
    expect(refusalOf(() => saved.do({ type: 'shuffle' })).message).toBe(
      'There are no discards to shuffle back.',
    );
    expect([saved.log, saved.campaign.view()]).toEqual([log, view]);
  });

  test('tells the window nothing of the seed or of the cards still in the deck', () => {
    const saved = new TestCampaign();
    const reply = JSON.stringify(saved.do({ type: 'draw' }));
    const { header, timeline } = saved.campaign.history;
    for (const word of [...header.streams.cards, ...timeline.streams.cards])
      expect(reply).not.toContain(String(word));
    for (const id of timeline.state.deck.pile) expect(reply).not.toContain(`"${id}"`);
  });
});

test('an edit logs only what changed', () => {
  const saved = new TestCampaign();
  const text = 'The tide comes in. '.repeat(2_000);
  const { id } = saved.write(text);
  const before = saved.log.length;
  saved.campaign.editor.write(id, `${text}And goes out.`);
  expect(saved.log.length - before).toBeLessThan(200);
  saved.reopen();
  expect(saved.story).toEqual([`${text}And goes out.`]);
});

const command = fc.oneof<fc.Arbitrary<Command>[]>(
  fc.constant({ type: 'draw' }),
  fc.constant({ type: 'ask', question: 'Is it so?', kind: 'yes-no' }),
  fc.constant({ type: 'spread', subject: '', kind: 'story' }),
  fc.constantFrom('fire', 'air', 'answer').map((slot) => ({ type: 'add-card', slot })),
  fc.constantFrom({ type: 'put-away' }, { type: 'shuffle' }, { type: 'end-scene' }, { type: 'end-session' }),
  fc.constant({ type: 'notebook', command: { type: 'introduce', name: 'Oru' } }),
  fc.constant({ type: 'notebook', command: { type: 'add-topic', kind: 'clock', name: 'The flood' } }),
);
const step = fc.oneof(
  { weight: 6, arbitrary: command.map((each) => (saved: TestCampaign) => saved.do(each)) },
  { weight: 2, arbitrary: fc.constant((saved: TestCampaign) => saved.undo()) },
  fc.constant((saved: TestCampaign) => saved.redo()),
  fc
    .tuple(fc.nat(), fc.string({ unit: 'binary' }), fc.nat(3))
    .map(([pick, text, how]) => (saved: TestCampaign) => {
      const { id } = saved.entries[pick % saved.entries.length]!;
      if (how === 0) return saved.campaign.editor.strike(id, true);
      return how === 1
        ? saved.campaign.editor.write(id, text)
        : saved.write(text, how === 2 ? id : undefined);
    }),
);

test.each(GAME_IDS)(
  'in %s, any steps keep one of each card, and the log replays to the live state',
  (game) => {
    fc.assert(
      fc.property(fc.array(step, { minLength: 30, maxLength: 80 }), (steps) => {
        const saved = new TestCampaign(game);
        const live = saved.campaign.history;
        for (const each of steps) {
          attempt(() => each(saved));
          const { pile, places } = live.timeline.state.deck;
          const all = [...pile, ...Object.values(places).flatMap((cards) => cards.map(({ id }) => id))];
          expect(all.toSorted().join()).toBe(CARD_IDS.toSorted().join());
        }
        const { history, log } = readHistory(saved.folder);
        expect(log.problem).toBeNull();
        expect(history.timeline.state).toEqual(live.timeline.state);
        expect(history.timeline.streams).toEqual(live.timeline.streams);
        expect(history.journal.all()).toEqual(live.journal.all());
      }),
      { seed: 78, numRuns: 15 },
    );
  },
);
