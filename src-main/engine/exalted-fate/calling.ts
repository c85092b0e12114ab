import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import type { Calling } from '../campaign/game';
import { conflictView } from './conflict';
import { isAnswer, sidesOf } from './plan';
import type { ExaltedState } from './state';

export const calling: Calling<ExaltedState, ExaltedCommand> = {
  awaited(state) {
    const { roll, handed } = state;
    if (roll?.waiting) return sidesOf(roll).flatMap(({ character }) => character ?? []);
    const next = handed ? handed.against.character : conflictView(state)?.turn;
    return next ? [next] : [];
  },

  chooser(state, command) {
    const { roll, handed, lastRoll } = state;
    switch (command.type) {
      case 'roll':
        // The answer to a private sheet's roll does not say what that brings.
        if (handed)
          return command.actor.character === handed.actor.character &&
            isAnswer(state, { ...command, actor: handed.actor, spell: handed.spell })
            ? handed.against.character
            : null;
        return roll?.waiting ? null : command.actor.character;
      case 'hand-over':
        return roll?.waiting ? null : command.actor.character;
      case 'repeat-roll':
        return roll?.waiting || handed ? null : (lastRoll?.actor.character ?? null);
      case 'withdraw-roll':
        return handed?.against.character ?? null;
      case 'recapture':
      case 'impose-aspects':
        return roll?.request.actor.character ?? null;
      case 'reroll':
      case 'pass':
      case 'use-charm':
      case 'use-power':
      case 'declare':
      case 'invoke-dramatically':
        return command.character;
      default:
        return null;
    }
  },
};
