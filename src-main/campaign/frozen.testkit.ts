import { plainText, type Entry } from '@shared/journal';
import { Journal } from '../journal/journal';
import type { History } from './history';

/** What a frozen campaign must always read as. It is built field by field, so views are free to grow. */
export function readingOf(history: History) {
  const journal = new Journal(history.store, {
    knows: () => true,
    hasNote: () => true,
    keeperOf: () => undefined,
  });
  return JSON.parse(
    JSON.stringify({
      name: history.name,
      records: history.seq,
      entries: journal.all().map(factsOf),
      struck: journal.struck().map(({ id }) => id),
      notes: Object.fromEntries(journal.notes()),
      streams: history.timeline.streams,
      toRedo: history.timeline.toRedo?.label,
    }),
  );
}

function factsOf(entry: Entry) {
  const { id, kind, text, body, secret, leftOut } = entry;
  const facts = { id, kind, text, body, secret, leftOut };
  if (entry.kind === 'prose') return facts;
  if (entry.kind === 'scene') {
    const { session, scene, sessionName, summary, date } = entry;
    return { ...facts, session, scene, sessionName, summary, date };
  }
  const { title, lines, cards, dice } = entry.result;
  return {
    ...facts,
    title: plainText(title),
    lines: lines.map((line) => plainText(line.text)),
    cards: cards.map((card) => `${card.id} ${card.orientation}`),
    dice: dice.flatMap((group) => group.dice.map((die) => die.faces.join('+'))),
  };
}
