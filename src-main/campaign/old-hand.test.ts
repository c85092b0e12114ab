import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandSchema } from '@shared/commands';
import { GAME_IDS } from '@shared/games';
import { attempt } from '@shared/outcome';
import { ONLOOKER } from '@shared/seats';
import { subjectsIn } from '@shared/subjects';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { tempFolder } from './campaign.testkit';
import { readingOf } from './frozen.testkit';
import { readHistory } from './history';
import { CampaignHost } from './host';
import { SeatSession } from './session';

describe.each(GAME_IDS)('what release 0.1.0 left of a campaign of %s', (game) => {
  function opened() {
    const folder = join(tempFolder(), 'old');
    copyFolder(join(import.meta.dirname, '../saves/fixtures/format-1', game), folder);
    const session = new SeatSession(new CampaignHost(folder));
    onTestFinished(() => session.host.close());
    const expectSaved = () => {
      const { history, log } = readHistory(folder);
      expect([log.problem, readingOf(history)]).toEqual([null, readingOf(session.history)]);
      expect(history.timeline.state).toEqual(session.history.timeline.state);
    };
    return { session, expectSaved };
  }

  test('takes each change to a subject, and each is undone whole', () => {
    const { session, expectSaved } = opened();
    const move = () => ({ id: crypto.randomUUID(), expect: session.view().revision });
    const play = (command) => session.command(move(), commandSchema.parse(command));
    const seenByAll = () => session.history.storyIndex.knownTo(session.history.seat(ONLOOKER)).subjects;
    play({ type: 'seating', command: { type: 'set-real', seat: null, what: 'cards', real: false } });
    if (session.history.timeline.state.style !== 'gm')
      play({ type: 'seating', command: { type: 'set-style', style: 'gm' } });
    const before = session.history.timeline.state;
    const subjects = subjectsIn(session.view().world);
    const oneOfEach = new Map(subjects.map((each) => [`${each.kind} ${each.secret} ${each.player}`, each]));
    const taken = new Set();
    for (const { id: subject, kind, secret } of oneOfEach.values()) {
      const other = subjects.find((each) => each.id !== subject && each.kind === kind)?.id ?? subject;
      for (const command of [
        { type: 'describe', subject, aliases: ['Old friend'], card: 'major-0' },
        { type: 'change-kind', subject, kind: 'faction' },
        { type: 'merge', subject, into: other },
        { type: 'tie', from: subject, to: other, label: 'knows' },
        { type: 'set-presence', subject, presence: 'dead' },
        { type: secret ? 'reveal' : 'hide', subject },
      ]) {
        if (!attempt(() => play({ type: 'subject', command })).ok) continue;
        taken.add(command.type);
        if (command.type === 'hide') expect(seenByAll().map(({ id }) => id)).not.toContain(subject);
        session.undoOrRedo(move(), 'undo');
        expect(session.history.timeline.state).toEqual(before);
      }
    }
    expect([...taken].sort().join()).toBe('change-kind,describe,hide,merge,reveal,set-presence,tie');
    expectSaved();
  });

  test('has its scenes moved and summed up and its passages rewritten, and each is undone whole', () => {
    const { session, expectSaved } = opened();
    const before = readingOf(session.history).entries;
    const [first, second] = before.filter(({ kind }) => kind === 'scene');
    const last = before.findLast(({ kind }) => kind === 'scene');
    const [passage, next] = before.filter(({ kind }) => kind === 'prose');
    const result = before.find(({ kind }) => kind === 'result');
    const changes = [
      { type: 'describe', entry: first.id, summary: 'Long ago.', sessionName: 'The first' },
      { type: 'split', entry: passage.id, into: 'w-old-half', head: 'One half.', tail: 'The other.' },
      { type: 'join', entry: next.id, onto: 'w-old-half' },
      { type: 'move', entry: result.id, after: second.id },
      { type: 'move-scene', entry: second.id, to: last.id, side: 'before' },
      { type: 'remove', entry: passage.id },
    ];
    for (const change of changes) session.reviser.revise(crypto.randomUUID(), [change]);
    expect(readingOf(session.history).entries.map(({ text }) => text)).toContain(
      `The other.\n\n${next.text}`,
    );
    expectSaved();
    changes.forEach(() => session.reviser.undoOrRedo(crypto.randomUUID(), 'undo'));
    expect(readingOf(session.history).entries).toEqual(before);
    expectSaved();
  });
});
