import { refuse } from '@shared/outcome';
import { putReadingAway } from '../campaign/oracle';
import { characterIn } from './lookup';
import type { FortunesPlay } from './state';

/** Where this game's face-up cards lie. */
export const TABLE = 'table';

/** Discards what is finished with, and leaves a choice in progress where it is. */
export function clearTable(play: FortunesPlay): void {
  const { action, display } = play.game;
  if (action ? action.stage !== 'settled' : !display) return;
  play.discard(TABLE);
  play.emit({ type: 'table-cleared' });
}

export function mustNotBeCreating(play: FortunesPlay): void {
  const { creation } = play.game;
  if (creation)
    refuse('creating', `Finish creating ${characterIn(play.game, creation.character).name} first.`);
}

export function takeTable(play: FortunesPlay): void {
  mustNotBeCreating(play);
  putReadingAway(play);
  clearTable(play);
}
