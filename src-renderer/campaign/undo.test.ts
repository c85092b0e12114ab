import { expect, test, vi } from 'vitest';
import { asProse } from '@shared/prose';
import { setTransport } from './ipc';
import { Revisions } from './revisions.svelte';
import { Undo } from './undo';
import { Writer } from './writer.svelte';

vi.mock('../ui/toasts.svelte', () => ({ toasts: new Proxy({}, { get: () => () => undefined }) }));

/** A window whose last step was a move, and a main that answers in order, each after a slow disk. */
function afterAMove() {
  const sent: string[] = [];
  let answered = Promise.resolve();
  setTransport(async (channel) => {
    sent.push(channel);
    await (answered = answered.then(() => new Promise((done) => setTimeout(done, 5))));
    const undoable = { undo: { label: 'Writing', latest: true }, redo: null };
    return {
      ok: true,
      value: channel === 'journal:undoable' ? undoable : { changed: [], removed: [], notes: {} },
    };
  });
  const drafts = { keysUnder: () => [], get: () => undefined, settle: async () => [] };
  const pages = { take: () => undefined };
  const writer = new Writer('c', drafts, pages, () => void revisions.refresh());
  const revisions = new Revisions({ id: 'c', writing: { undo: null, redo: null } }, pages, writer);
  const enqueue = async () => void sent.push('campaign:undo');
  const undo = new Undo({ writer, revisions, enqueue, entering: {}, settle: () => writer.settle() });
  return { sent, writer, revisions, undo };
}

test.each([
  ['a passage put in', ({ writer }) => writer.add(asProse('Rain.'), { after: '1.1' })],
  ['a deletion', ({ writer }) => writer.strike('1.1', true)],
  ['a lock', ({ writer }) => writer.conceal('1.1', true)],
  ['a revision', ({ revisions }) => revisions.revise([{ type: 'remove', entry: '1.1' }])],
])('Undo takes %s that is still being saved, and not the move before it', async (_, write) => {
  const window = afterAMove();
  await Promise.all([write(window), window.undo.last('undo')]);
  expect(window.sent.filter((channel) => channel.endsWith(':undo'))).toEqual(['journal:undo']);
});

test.each([
  ['gives its words back', null, 1],
  ['writes nothing while there is prose to redo', { label: 'Typing', latest: true }, 0],
])('undoing a question on the Write page %s', async (_, redo, times) => {
  const asked = { follow: vi.fn() };
  await new Undo({
    ...{ asked, writer: {}, entering: {}, landing: vi.fn(), settle: vi.fn() },
    revisions: { undoable: { undo: null, redo }, settle: vi.fn() },
    enqueue: async () => ({ view: {}, journal: {} }),
  }).last('undo');
  expect(asked.follow).toHaveBeenCalledTimes(times);
});
