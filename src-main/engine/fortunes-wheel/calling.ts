import type { CheckedCommand } from '@shared/fortunes-wheel/commands';
import type { Calling } from '../campaign/game';
import { toRepeat } from './attempts';
import { blowOf, canShrug } from './damage';
import type { FortunesState } from './state';
import { chooserOf } from './totals';

export const calling: Calling<FortunesState, CheckedCommand> = {
  awaited({ action, conflict }) {
    const sides = action && action.stage !== 'settled' ? action.sides : [];
    return [conflict?.turn, ...sides.map(({ character }) => character)].flatMap((id) => id ?? []);
  },

  chooser(state, command) {
    const { action, conflict } = state;
    const inTurn = (id: string | undefined): string | null => (id && id === conflict?.turn ? id : null);
    switch (command.type) {
      case 'act':
      case 'cast':
      case 'work':
      case 'heal':
        return inTurn(command.actor.character);
      case 'again':
        return inTurn(toRepeat(state)?.actor.character);
      case 'sacrifice':
        return inTurn(command.by);
      case 'leave-conflict':
        return inTurn(command.character);
      case 'pass':
        return conflict?.turn ?? null;
      case 'choose-card':
      case 'name-card':
      case 'defend':
        return action?.stage === 'choosing' ? action.sides[chooserOf(action)].character : null;
      case 'withdraw':
        return action?.sides[0].character ?? null;
      case 'enchant-card':
        return action?.stage === 'settling' ? command.by : null;
      case 'settle': {
        if (action?.stage !== 'settling') return null;
        const blows = [blowOf(state, action), blowOf(state, action, command.harm)];
        return blows.find((blow) => canShrug(blow))?.character.id ?? null;
      }
      default:
        return null;
    }
  },
};
