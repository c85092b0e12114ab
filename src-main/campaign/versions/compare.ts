import { plainText, type Entry } from '@shared/journal';
import type { Comparison, Version } from '@shared/versions';
import { abridged } from '@shared/words';
import type { History } from '../history';
import type { Parting } from './parting';
import { movedIn, removedIn } from './rearranging';

const EXCERPTS = 4;
const EXCERPT_LENGTH = 140;

/** It is told from the open journals alone, since a seat's id may be another player's in the other version. */
export function compare({ shared, here, there, damaged }: Parting): Comparison {
  const isSecret = (id: string): boolean => [here, there].some(({ store }) => store.item(id)?.keeper);
  const placeOf = ({ timeline: { state } }: History): { session: number; scene: number } => ({
    session: state.session,
    scene: state.scene,
  });
  const playedAt = ({ counters }: History): number => counters.knownTo(() => false).playedAt;

  function since(history: History): Version {
    const { store, journal } = history;
    const [fresh, reworded]: [Entry[], Entry[]] = [[], []];
    for (const { id } of store.items) {
      const isNew = !shared.store.item(id);
      if (!isNew && (isSecret(id) || wordsIn(history, id) === wordsIn(shared, id))) continue;
      const entry = journal.entry(id);
      if (entry) (isNew ? fresh : reworded).push(entry);
    }
    return {
      playedAt: playedAt(history),
      ...placeOf(history),
      passages: fresh.filter(({ kind }) => kind === 'prose').length,
      results: fresh.filter(({ kind }) => kind === 'result').length,
      reworded: reworded.length,
      moved: movedIn(history, shared, (id) => !isSecret(id)).length,
      removed: removedIn(history, shared).filter(({ id }) => !isSecret(id) && !journal.entry(id)).length,
      excerpts: [...fresh, ...reworded].map(excerptOf).filter(Boolean).slice(0, EXCERPTS),
    };
  }

  const last = shared.journal.page(20).entries.findLast((entry) => !isSecret(entry.id) && excerptOf(entry));
  const parting = { at: playedAt(shared), ...placeOf(shared), after: last ? excerptOf(last) : null };
  return { parting, here: since(here), there: since(there), damaged };
}

function wordsIn({ store }: History, id: string): string {
  const { title, summary, date, sessionName } = store.item(id)?.details ?? {};
  return [store.storedAt(id), title, summary, date, sessionName].join('\n');
}

function excerptOf(entry: Entry): string {
  const title = entry.kind === 'result' ? plainText(entry.result.title) : '';
  return abridged([title, entry.text].filter(Boolean).join(' · '), EXCERPT_LENGTH);
}
