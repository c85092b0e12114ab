import type { Command } from '@shared/commands';
import type { Game } from './game';
import type { Play } from './play';

/** How the player display treats a result: a reveal leads, and a chore is left out. */
export type Billing = 'reveal' | 'chore';

function billingOf(game: Game, given: Command): Billing | undefined {
  switch (given.type) {
    case 'set-option':
    case 'set-art':
    case 'set-meanings':
    case 'add-table':
    case 'replace-table':
    case 'rename-table':
    case 'delete-table':
    case 'refill-table':
      return 'chore';
    case 'adventure':
      return ['load', 'save', 'remove', 'take-down'].includes(given.command.type) ? 'chore' : undefined;
    case 'seating':
      return ['award', 'pass-gm', 'enter-area'].includes(given.command.type) ? undefined : 'chore';
    case 'subject':
      if (given.command.type === 'reveal' || given.command.type === 'reveal-tie') return 'reveal';
      return given.command.type === 'change-kind' ? 'chore' : undefined;
    case 'secret':
      return given.command.type === 'reveal-character' ? 'reveal' : undefined;
    case 'map':
      return given.command.type === 'change-map' ? 'reveal' : undefined;
    case 'game':
      return game.billing[(given.command as { type: string }).type];
    default:
      return undefined;
  }
}

/** Only one result is marked: a command may first settle what was on the table, and seating may go on to deal hands. */
export function bill(game: Game, { events }: Play, command: Command): void {
  const billing = billingOf(game, command);
  const own = events.filter((event) => event.type === 'recorded').at(command.type === 'seating' ? 0 : -1);
  if (billing && own) own.billing = billing;
}
