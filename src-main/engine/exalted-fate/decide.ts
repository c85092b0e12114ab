import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import { rollSchema } from '@shared/exalted-fate/rolls';
import { advance } from './advancement';
import { answer, settle } from './aftermath';
import { changeAspect, placeAspect, removeAspect } from './aspects';
import { createGroup, duplicateCharacter, editCharacter, removeCharacter } from './characters';
import { useCharm } from './charms';
import { correct } from './corrections';
import { winDecadence } from './decadence';
import { endEffect } from './effects';
import { declineBreeding } from './essence';
import { earnExperience } from './experience';
import { compel, declare, invokeDramatically, lock } from './fate-points';
import { setDefence } from './habits';
import { handOver, withdrawRoll } from './handing-over';
import { played } from './lookup';
import { repeatRoll, roll } from './rolls';
import { endRounds, nextRound, pass, setSides } from './rounds';
import { guardSecrets, tellSecret } from './secret-aspects';
import { refreshEssenceNow, refreshFateNow } from './sessions';
import { dismiss } from './sorcery';
import { usePower } from './special-abilities';
import type { ExaltedPlay } from './state';
import { mustStand } from './traits';

/** These begin or end something that lasts a round, so the roll before them must be over first. */
const AFTER_THE_ROLL: ExaltedCommand['type'][] = [
  'use-charm',
  'use-power',
  'win-decadence',
  'set-sides',
  'pass',
  'next-round',
  'end-rounds',
];

/** Besides rolling, helping and using a power, these are what the taken-out cannot do. */
const DEEDS: ExaltedCommand['type'][] = [
  'declare',
  'invoke-dramatically',
  'lock',
  'compel',
  'use-charm',
  'win-decadence',
];

export function decide(play: ExaltedPlay, command: ExaltedCommand): void {
  if (AFTER_THE_ROLL.includes(command.type)) settle(play);
  guardSecrets(play, command);
  switch (command.type) {
    case 'create-character':
      return createGroup(play, command);
    case 'roll':
      return roll(play, rollSchema.parse(command));
    case 'hand-over':
      return handOver(play, rollSchema.parse(command));
    case 'withdraw-roll':
      return withdrawRoll(play);
    case 'repeat-roll':
      return repeatRoll(play);
    case 'reroll':
    case 'keep':
    case 'recapture':
    case 'impose-aspects':
    case 'take-stress':
      return answer(play, command);
    case 'set-sides':
      return setSides(play, command.fighters);
    case 'next-round':
      return nextRound(play);
    case 'end-rounds':
      return endRounds(play);
    case 'place-aspect':
      return placeAspect(play, command);
    case 'change-aspect':
      return changeAspect(play, command);
    case 'remove-aspect':
      return removeAspect(play, command.id);
    case 'tell-secret':
      return tellSecret(play, command.id);
    case 'dismiss':
      return dismiss(play, command.conjured);
    default:
      return actFor(play, command);
  }
}

function actFor(
  play: ExaltedPlay,
  command: Exclude<Extract<ExaltedCommand, { character: string }>, { type: 'reroll' }>,
): void {
  const character = played(play, command.character);
  if (DEEDS.includes(command.type)) mustStand(character);
  switch (command.type) {
    case 'duplicate-character':
      return duplicateCharacter(play, character);
    case 'set-defence':
      return setDefence(play, character, command);
    case 'pass':
      return pass(play, character);
    case 'decline-breeding':
      return declineBreeding(play, character);
    case 'edit-character':
      return editCharacter(play, character, command.sheet);
    case 'remove-character':
      return removeCharacter(play, character);
    case 'correct':
      return correct(play, character, command);
    case 'declare':
      return declare(play, character, command);
    case 'invoke-dramatically':
      return invokeDramatically(play, character, command);
    case 'lock':
      return lock(play, character, command.effect);
    case 'compel':
      return compel(play, character, command);
    case 'refresh-fate':
      return refreshFateNow(play, character);
    case 'refresh-essence':
      return refreshEssenceNow(play, character);
    case 'use-charm':
      return useCharm(play, character, command);
    case 'use-power':
      return usePower(play, character, command);
    case 'win-decadence':
      return winDecadence(play, character, command.own);
    case 'end-effect':
      return endEffect(play, character, command.effect);
    case 'earn-experience':
      return earnExperience(play, character, command);
    case 'advance':
      return advance(play, character, command.raise);
    default:
      return command satisfies never;
  }
}
