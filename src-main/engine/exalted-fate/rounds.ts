import { refuse } from '@shared/outcome';
import { consequence, say } from '../campaign/lines';
import { endEffects } from './effects';
import type { Character, Effect, ExaltedPlay } from './state';
import { resetUses } from './uses';
import { named } from './wording';

export function endRoundFor(play: ExaltedPlay, character: Character): Effect[] {
  resetUses(play, character, 'round');
  return endEffects(play, character, 'round');
}

export function nextRound(play: ExaltedPlay): void {
  const round = (play.game.round ?? 0) + 1;
  // What was readied for the next roll carries into the first round.
  turnTo(play, round, `Round ${round}`, round > 1);
}

export function endRounds(play: ExaltedPlay): void {
  if (play.game.round === null) refuse('no-rounds', 'Rounds are not being counted.');
  turnTo(play, null, 'The rounds are over', true);
}

function turnTo(play: ExaltedPlay, round: number | null, title: string, roundEnds: boolean): void {
  const lines = (roundEnds ? play.game.characters : []).flatMap((character) =>
    endRoundFor(play, character).map(({ name }) => consequence`${name} ends for ${named(character)}.`),
  );
  play.emit({ type: 'round-set', round });
  play.record({ kind: 'change', title: say`${title}`, lines });
}
