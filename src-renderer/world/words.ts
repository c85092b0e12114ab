import { cardName, type CardId } from '@shared/cards';
import { canBeSettled } from '@shared/notebook';
import { SUBJECT_KIND_NAMES, type Moment, type Subject } from '@shared/subjects';
import { counted, folded } from '@shared/words';

/** "Finished", "Brought back twice", or nothing. */
export function standingOf({ kind, status, returns }: Subject): string {
  if (canBeSettled(kind) && status !== 'open') return status === 'failed' ? 'Failed' : 'Finished';
  if (returns > 0) return `Brought back ${returns === 1 ? 'once' : counted(returns, 'time')}`;
  return '';
}

/** What tells one from another among the results of a search for `typed`: "Person · also Mags". */
export function foundAs({ kind, name, aliases, about }: Subject, typed: string): string {
  const [word = ''] = folded(typed).trim().split(/\s+/);
  const alias = folded(name).includes(word) ? undefined : aliases.find((each) => folded(each).includes(word));
  return [SUBJECT_KIND_NAMES[kind], alias ? `also ${alias}` : about].filter(Boolean).join(' · ');
}

export function lastSeenWords(last: Moment, now: Moment): string {
  if (last.session !== now.session) return `last seen in session ${last.session}`;
  return last.scene === now.scene ? 'last seen in this scene' : `last seen in scene ${last.scene}`;
}

/** "the Hermit" and "the 8 of Swords", but "Justice". */
export function cardInWords(card: CardId): string {
  return cardName(card).replace(/^The |^(?=.* of )/, 'the ');
}
