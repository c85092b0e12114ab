import { isPlayers } from '@shared/exalted-fate/sheet';
import { refuse } from '@shared/outcome';
import { say } from '../campaign/lines';
import { isAbsent } from '../campaign/world/presence';
import { settle } from './aftermath';
import { removeAspects, setMarked } from './aspects';
import { isInScene, setFighters, untilPeace } from './conflict';
import { endEffects, endRoundFor } from './effects';
import { refreshEssence } from './essence';
import { holdExperienceOver } from './experience';
import { refreshFate } from './fate-points';
import { forgetScene } from './habits';
import { forgetHanded } from './handing-over';
import { pay } from './prices';
import type { Character, ExaltedPlay, ExaltedState } from './state';
import { recover } from './stress';
import { mustStand } from './traits';
import { mustHaveUse, resetUses } from './uses';
import { named } from './wording';

type Refresh = 'refresh-fate' | 'refresh-essence';

export function clearTable(play: ExaltedPlay): void {
  const { roll, essenceRoll } = play.game;
  if (essenceRoll || (roll && !roll.waiting)) play.emit({ type: 'table-cleared' });
}

export function endScene(play: ExaltedPlay): void {
  settle(play);
  forgetHanded(play);
  clearTable(play);
  if (play.game.round !== null) play.emit({ type: 'round-set', round: null });
  setFighters(play, []);
  // Foes of long ago mend too, but would fill the end of every scene with their names.
  const present = new Set(
    play.game.characters
      .filter((each) => isPlayers(each.sheet) || isInScene(play.campaign, each))
      .map(({ id }) => id),
  );
  forgetScene(play);
  removeAspects(play, ({ lasts }) => lasts !== 'story');
  const lines = play.game.characters.flatMap((character) => {
    endRoundFor(play, character);
    endEffects(play, character, 'scene');
    resetUses(play, character, 'scene');
    setMarked(play, character, 'compelled', []);
    setMarked(play, character, 'offered', []);
    const eased = isAbsent(play.campaign, character.id) ? [] : recover(play, character);
    return present.has(character.id) ? eased : [];
  });
  if (lines.length > 0) play.record({ kind: 'change', title: say`Stress eases as the scene ends`, lines });
}

export function endSession(play: ExaltedPlay): void {
  for (const character of play.game.characters) {
    if (isAbsent(play.campaign, character.id)) continue;
    holdExperienceOver(play, character);
    resetUses(play, character, 'session');
    // Essence first, while a Breeding Aspect is still locked.
    const { lines, dice } = character.sheet.chosen
      ? refreshEssence(play, character, 'the next session’s Essence')
      : { lines: [], dice: [] };
    const fate = refreshFate(play, character);
    if (fate.length + lines.length === 0) continue;
    const title = say`${named(character)} is refreshed for the next session`;
    play.record({ kind: 'change', title, dice, lines: [...fate, ...lines] });
  }
  clearTable(play);
}

/** House rule: between sessions' refreshes there is at most one a scene, and none in a conflict. */
export function mustAllowRefresh(state: ExaltedState, character: Character, use: Refresh): void {
  if (state.round !== null) refuse('in-conflict', untilPeace('Nothing is refreshed'));
  mustStand(character);
  mustHaveUse(character, use);
}

export function refreshFateNow(play: ExaltedPlay, character: Character): void {
  takeRefresh(play, character, 'refresh-fate');
  const lines = refreshFate(play, character);
  if (lines.length === 0)
    refuse('unchanged', `${character.sheet.name} has no FATE to regain and nothing locked.`);
  play.record({ kind: 'change', title: say`${named(character)} refreshes FATE`, lines });
}

export function refreshEssenceNow(play: ExaltedPlay, character: Character): void {
  takeRefresh(play, character, 'refresh-essence');
  play.record({
    kind: 'roll',
    title: say`${named(character)} refreshes Essence`,
    ...refreshEssence(play, character),
  });
}

function takeRefresh(play: ExaltedPlay, character: Character, use: Refresh): void {
  mustAllowRefresh(play.game, character, use);
  pay(play, character, [{ use }]);
}
