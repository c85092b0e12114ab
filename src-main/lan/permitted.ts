import type { Command } from '@shared/commands';
import { refuse } from '@shared/outcome';

/** Setting up, preparing and running the campaign stay at the laptop. A new kind of command starts there too. */
function isPermitted(command: Command, seat: string): boolean {
  switch (command.type) {
    case 'game':
    case 'ask':
    case 'oracle':
    case 'draw':
    case 'spread':
    case 'add-card':
    case 'put-away':
    case 'roll-table':
    case 'roll-dice':
    case 'notebook':
    case 'subject':
    case 'secret':
      return true;
    case 'adventure':
      return ['choose', 'read-on'].includes(command.command.type);
    case 'seating': {
      const { command: seating } = command;
      if (seating.type === 'name-seat' || seating.type === 'set-real') return seating.seat === seat;
      return seating.type === 'award';
    }
    default:
      return false;
  }
}

export function onlyAtTheLaptop(): never {
  return refuse('untrusted', 'That can be done only at the laptop.');
}

export function mustBePermitted(command: Command, seat: string): void {
  if (!isPermitted(command, seat)) onlyAtTheLaptop();
}
