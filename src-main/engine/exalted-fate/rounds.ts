import type { CommandOf } from '@shared/exalted-fate/commands';
import { refuse } from '@shared/outcome';
import { say } from '../campaign/lines';
import { endTurn, setFighters, sideLines } from './conflict';
import { endRoundFor } from './effects';
import { changeHabits } from './habits';
import { forgetHanded } from './handing-over';
import { characterIn } from './lookup';
import type { Character, ExaltedPlay } from './state';
import { bearsCharmOf, resetUses } from './uses';
import { named } from './wording';

/** Begins a conflict, or changes who is in it, on which side and in what order. */
export function setSides(play: ExaltedPlay, wanted: CommandOf<'set-sides'>['fighters']): void {
  const { round, fighters: before } = play.game;
  if (new Set(wanted.map(({ id }) => id)).size < wanted.length)
    refuse('twice', 'Nobody can be in a conflict twice.');
  const fighters = wanted.map(({ id, side }) => ({
    id,
    side,
    acted: before.some((each) => each.id === id && each.acted),
  }));
  if (round !== null && JSON.stringify(fighters) === JSON.stringify(before)) return;
  if (round === null) beginRounds(play);
  for (const { id, side } of fighters) changeHabits(play, characterIn(play.game, id), { side });
  setFighters(play, fighters);
  const title = round === null ? 'A conflict begins' : 'The sides or their order change';
  const fight = round === null ? 'begins' : undefined;
  play.record({ kind: 'change', title: say`${title}`, lines: sideLines(play.game, fighters), fight });
}

export function nextRound(play: ExaltedPlay): void {
  const { round, characters, fighters } = play.game;
  const lines = round === null ? [] : characters.flatMap((character) => endRoundFor(play, character));
  if (round === null) beginRounds(play);
  else play.emit({ type: 'round-set', round: round + 1 });
  setFighters(
    play,
    fighters.map((each) => ({ ...each, acted: false })),
  );
  const next = (round ?? 0) + 1;
  play.record({ kind: 'change', title: say`Round ${next}`, lines, fight: next });
}

export function endRounds(play: ExaltedPlay): void {
  const { round, characters, fighters } = play.game;
  if (round === null) refuse('no-rounds', 'There is no conflict to end.');
  const title = fighters.length > 0 ? 'The conflict ends' : 'The rounds are over';
  const lines = characters.flatMap((character) => endRoundFor(play, character));
  for (const character of characters) changeHabits(play, character, { foe: undefined });
  setFighters(play, []);
  forgetHanded(play);
  play.emit({ type: 'round-set', round: null });
  play.record({ kind: 'change', title: say`${title}`, lines, fight: 'ends' });
}

/** In a conflict it gives up a turn. Outside one, where a roll would end the character's round, it stands in for that. */
export function pass(play: ExaltedPlay, character: Character): void {
  const { round, fighters } = play.game;
  if (round === null) {
    const lines = endRoundFor(play, character);
    if (play.events.length > 0)
      play.record({ kind: 'change', title: say`${named(character)} lets a round pass`, lines });
    return;
  }
  if (play.seat.behindScreen)
    refuse('not-in-secret', 'Everyone sees whose turn it is. Lower the screen first.');
  if (!fighters.some(({ id, acted }) => id === character.id && !acted))
    refuse('no-turn', `${character.sheet.name} has no turn left in this round.`);
  endTurn(play, character.id);
  play.announce({ kind: 'change', title: say`${named(character)} passes` });
}

/** A Charm that was readied for the next roll is the first round's. What was over before it is not. */
function beginRounds(play: ExaltedPlay): void {
  const { characters } = play.game;
  for (const user of characters)
    if (!characters.some((bearer) => bearsCharmOf(bearer, user))) resetUses(play, user, 'round');
  if (play.game.essenceRoll) play.emit({ type: 'table-cleared' });
  play.emit({ type: 'round-set', round: 1 });
}
