import { refuse } from '@shared/outcome';
import { say } from '../campaign/lines';
import { settle } from './aftermath';
import { removeAspects } from './aspects';
import { endEffects } from './effects';
import { refreshEssence } from './essence';
import { holdExperienceOver } from './experience';
import { refreshFate } from './fate-points';
import { forgetHanded } from './handing-over';
import { endRoundFor } from './rounds';
import type { Character, ExaltedPlay } from './state';
import { recover } from './stress';
import { resetUses } from './uses';
import { named } from './wording';

export function clearTable(play: ExaltedPlay): void {
  const { roll, essenceRoll } = play.game;
  if (essenceRoll || (roll && !roll.waiting)) play.emit({ type: 'table-cleared' });
}

export function endScene(play: ExaltedPlay): void {
  settle(play);
  forgetHanded(play);
  clearTable(play);
  if (play.game.round !== null) play.emit({ type: 'round-set', round: null });
  removeAspects(play, ({ lasts }) => lasts !== 'story');
  const lines = play.game.characters.flatMap((character) => {
    endRoundFor(play, character);
    endEffects(play, character, 'scene');
    resetUses(play, character, 'scene');
    return recover(play, character);
  });
  if (lines.length > 0) play.record({ kind: 'change', title: say`Stress eases as the scene ends`, lines });
}

export function endSession(play: ExaltedPlay): void {
  for (const character of play.game.characters) {
    holdExperienceOver(play, character);
    resetUses(play, character, 'session');
    const fate = refreshFate(play, character);
    const { lines, dice } = character.sheet.chosen
      ? refreshEssence(play, character, 'the next session’s Essence')
      : { lines: [], dice: [] };
    if (fate.length + lines.length === 0) continue;
    const title = say`${named(character)} is refreshed for the next session`;
    play.record({ kind: 'change', title, dice, lines: [...fate, ...lines] });
  }
  clearTable(play);
}

export function refreshFateNow(play: ExaltedPlay, character: Character): void {
  const lines = refreshFate(play, character);
  if (lines.length === 0)
    refuse('unchanged', `${character.sheet.name} has no FATE to regain and nothing locked.`);
  play.record({ kind: 'change', title: say`${named(character)} refreshes FATE`, lines });
}

export function refreshEssenceNow(play: ExaltedPlay, character: Character): void {
  play.record({
    kind: 'roll',
    title: say`${named(character)} refreshes Essence`,
    ...refreshEssence(play, character),
  });
}
