import { refuse } from '@shared/outcome';
import type { Subject } from '@shared/subjects';
import type { Game } from '../game';
import type { Play } from '../play';
import { holdsSheet, knows, mustHold } from '../seats';
import { basesOf, subjectsFor, type Basis } from './view';

export type Found = Subject & Basis;

/** One that the seat does not know is refused just as one that never was. */
export function subjectIn(game: Game, play: Play, id: string): Found {
  const { campaign, seat } = play;
  const subject = subjectsFor(game, campaign, seat).find((each) => each.id === id);
  const basis = basesOf(game, campaign, seat).find((each) => each.id === id);
  return subject && basis ? { ...subject, ...basis } : refuse('gone', 'That is no longer in the story.');
}

export function mustHoldSheet({ seat }: Play, subject: Found): void {
  if (!subject.sheet || holdsSheet(seat, subject)) return;
  if (!subject.keeper) return mustHold(seat, subject);
  refuse('not-your-seat', `${subject.name} is behind another seat’s screen. Change seats first.`);
}

export function mayKnow({ seat }: Pick<Play, 'seat'>): (keeper: string) => boolean {
  return (keeper) => knows(seat, keeper);
}
