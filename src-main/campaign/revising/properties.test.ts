import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import type { Entry } from '@shared/journal';
import { attempt } from '@shared/outcome';
import { asText } from '@shared/prose';
import type { JournalChange } from '@shared/revising';
import { wordsIn } from '@shared/words';
import { Broadcast } from '../broadcast';
import { historyThrough } from '../history';
import { SeatSession } from '../session';
import { TestJournal } from './journal.testkit';

afterEach(() => vi.useRealTimers());

const PLAY = ['ask', 'ask', 'scene', 'session', 'undo', 'redo'];
// prettier-ignore
const REVISIONS = [
  'add', 'add', 'type', 'type', 'empty', 'insert', 'break', 'remove', 'restore', 'move', 'move', 'move-scene',
  'split', 'join', 'describe', 'leave-out', 'replace', 'unwrite', 'rewrite',
];
const actsOf = (kinds: string[], most: number) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(99), fc.nat(99)), {
    minLength: most / 2,
    maxLength: most,
  });

/** Does whatever a number picks. What it writes is a word that is nowhere else. */
class Hand {
  readonly acknowledged: string[] = [];
  /** All of one length, so that none grows into another. */
  private made = 100;

  constructor(
    readonly saved: TestJournal,
    private readonly name: string,
    private readonly choosesFrom: (entry: Entry) => boolean = () => true,
  ) {}

  act([kind, first, second]: [string, number, number]) {
    const word = `${this.name}${++this.made}x`;
    const outcome = attempt(() => this.do(kind, first, second, word));
    if (outcome.ok && ['add', 'type', 'insert', 'break'].includes(kind)) this.acknowledged.push(word);
    return outcome;
  }

  private do(kind: string, first: number, second: number, word: string) {
    const { saved } = this;
    const entries = saved.entries.filter(this.choosesFrom);
    const pick = <T>(from: T[], index: number) => from[index % from.length] as T;
    const [one, other] = [pick(entries, first), pick(entries, second)] as [Entry, Entry];
    if (!one) return null;
    const [entry, fresh, even] = [one.id, `w-------${word}`, second % 2 === 0];
    const scenes = saved.campaign.journal.outline().map((each) => each.entry);
    const revise = (change: JournalChange) => saved.revise(change);
    const [head = '', ...tail] = one.text.split(' ');
    const gone = pick(saved.deleted, first);
    const acts = {
      ask: () => saved.ask('Is the tide in?').id,
      scene: () => saved.end('scene'),
      session: () => saved.end('session'),
      undo: () => saved.undo().journal,
      redo: () => saved.redo().journal,
      restart: () => saved.reopen(),
      add: () => saved.write(`the ${word}`),
      type: () => saved.type(entry, even ? `${one.text} ${word}` : word),
      empty: () => saved.type(entry, ''),
      insert: () => revise({ type: 'add', entry: fresh, after: entry, text: `${word} the tide` }),
      break: () => revise({ type: 'add-scene', entry: fresh, after: entry, title: word, opensSession: even }),
      remove: () => revise({ type: 'remove', entry }),
      restore: () => gone && revise({ type: 'restore', entry: gone.entry.id, version: gone.version }),
      move: () => revise({ type: 'move', entry, after: other.id }),
      'move-scene': () =>
        revise({
          type: 'move-scene',
          entry: pick(scenes, first),
          to: pick(scenes, second >> 1),
          side: even ? 'before' : 'after',
        }),
      split: () => revise({ type: 'split', entry, into: fresh, head, tail: tail.join(' ') }),
      join: () => revise({ type: 'join', entry, onto: other.id }),
      describe: () =>
        revise({
          type: 'describe',
          entry,
          ...(one.kind === 'scene' ? { summary: word, sessionName: word } : { title: word }),
        }),
      'leave-out': () => revise({ type: 'describe', entry, leftOut: even }),
      conceal: () => revise({ type: 'conceal', entry, secret: even }),
      replace: () => saved.replace('the', 'a the', { wholeWords: true }),
      unwrite: () => saved.unwrite(),
      rewrite: () => saved.rewrite(),
    };
    return acts[kind]();
  }
}

/** The same log with no revision in it. Passages stay, since ids count them. */
function asOnlyPlayed({ host: { log, history } }: TestJournal) {
  const records = [...log.held.records(history.seq)].map(({ seq, at, ...record }) => {
    if (record.kind === 'prose') return { seq, at, ...record, after: undefined };
    return record.kind === 'play' || 'of' in record
      ? { seq, at, ...record }
      : { seq, at, kind: 'rename', name: '' };
  });
  const held = { records: () => records, record: (seq: number) => structuredClone(records[seq - 1]) };
  return historyThrough({ ...log, held } as never, records.length);
}

const unordered = (entries: Entry[]) => entries.map((entry) => ({ ...entry, order: 0 }));

test('through any play, revisions, undos and restarts, outcomes stand, no word is lost, and all can be undone', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  fc.assert(
    fc.property(actsOf([...PLAY, ...REVISIONS, 'conceal', 'restart'], 60), (acts) => {
      const saved = new TestJournal();
      const hand = new Hand(saved, 'word');
      for (const act of acts) {
        vi.advanceTimersByTime(act[1] < 90 ? 900 : 40_000_000);
        hand.act(act);
        if (act[2] % 4 === 0) void saved.counts;
      }
      const [revised, counts, played] = [saved.entries, saved.counts, asOnlyPlayed(saved)];
      saved.reopen();
      expect([saved.entries, saved.counts]).toEqual([revised, counts]);

      expect(saved.host.history.timeline.state).toEqual(played.timeline.state);
      for (const entry of revised.filter((each) => each.kind === 'result'))
        expect({ ...entry.result, title: [] }).toEqual({
          ...played.journal.entry(entry.id)!['result'],
          title: [],
        });

      const inScenes = Object.values(counts.scenes).reduce((sum, words) => sum + words, 0);
      const passages = revised.filter(({ id }) => saved.host.history.store.item(id)!.kind !== 'scene');
      expect([counts.total, inScenes]).toEqual(
        Array(2).fill(wordsIn(passages.map(({ text }) => text).join(' '))),
      );

      const within = [...revised, ...saved.deleted.map(({ entry }) => entry)];
      const reach = within.flatMap(({ id }) => saved.versions(id).map(({ body }) => asText(body))).join(' ');
      expect(hand.acknowledged.filter((word) => !reach.includes(word))).toEqual([]);

      let steps = 0;
      for (; saved.view.writing.undo; steps++) expect(saved.unwrite().passedOver).toBeUndefined();
      expect(unordered(saved.entries)).toEqual(
        unordered(played.journal.all().filter(({ id }) => played.store.item(id)!.kind !== 'prose')),
      );
      while (steps-- > 0) saved.rewrite();
      expect(saved.entries).toEqual(revised);
      saved.close();
    }),
    { seed: 17, endOnFailure: true, numRuns: Number(process.env.WHEELHOUSE_SEEDS ?? 12) },
  );
});

test('two campaigns that differ only in revised secrets tell a player who revises, and the display, the same', async () => {
  const SECRET = [
    'add',
    'insert',
    'type',
    'empty',
    'move',
    'split',
    'join',
    'remove',
    'leave-out',
    'unwrite',
    'rewrite',
  ];
  const turn = fc.tuple(actsOf([...REVISIONS, 'scene'], 4), actsOf(SECRET, 4), actsOf(SECRET, 2));
  await fc.assert(
    fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 6 }), async (turns) => {
      const heard: string[] = [];
      for (const twin of [1, 2]) {
        vi.useFakeTimers({ toFake: ['Date'], now: 0 });
        const saved = new TestJournal('fortunes-wheel', 'gm');
        const seat = `player:${saved.add('Ana', '1Wa 2Wa 3Wa 4Wa')}`;
        const told: unknown[] = [];
        const ana = new Hand(saved, 'open');
        new Broadcast((showing) => told.push(showing)).follow(new SeatSession(saved.host, 'onlooker'));
        const gm = new Hand(saved, 'zanzibar', (entry) => !!entry.secret);
        for (const [at, each] of turns.entries()) {
          saved.screen();
          for (const act of each[twin]!) {
            vi.advanceTimersByTime(7);
            const anywhere = saved.entries[act[2] % saved.entries.length]!.id;
            const secret = saved.entries.findLast((entry) => entry.secret)?.id;
            if (act[0] === 'add' || !secret) saved.secret('the zanzibar tide', anywhere);
            else if (act[0] === 'move') saved.revise({ type: 'move', entry: secret, after: anywhere });
            else gm.act(act);
          }
          vi.setSystemTime((at + 1) * 86_400_000);
          saved.sit(seat);
          told.push(saved.view);
          for (const act of each[0]) told.push(ana.act(act), saved.view, saved.entries);
          const versions = saved.entries.map(({ id }) => saved.versions(id));
          told.push(
            saved.counts,
            saved.deleted,
            await saved.find('the'),
            saved.campaign.journal.outline(),
            versions,
          );
        }
        saved.close();
        // A base is a digest of a request's name, and the names here are counted through the secrets too.
        heard.push(JSON.stringify(told, (key, value) => (key === 'of' ? undefined : value), 1));
      }
      expect(heard[0]).toEqual(heard[1]);
      expect(heard[0]).not.toContain('zanzibar');
    }),
    { seed: 17, endOnFailure: true, numRuns: Number(process.env.WHEELHOUSE_SEEDS ?? 6) },
  );
});
