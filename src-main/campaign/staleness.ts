import { isDeepStrictEqual } from 'node:util';
import type { Command } from '@shared/commands';
import { preview } from '../engine/campaign/decide';
import type { Game } from '../engine/campaign/game';
import { seatOf, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import { stateFor } from '../engine/campaign/view';
import { subjectsFor } from '../engine/campaign/world/view';

/**
 * Whether a command that was chosen in one state means the same in another: the same scene, no change to the
 * characters and topics that it names, nor to the table if it needs something there, and the same result as far as
 * its first card or die.
 */
export function actsOnTheSame(
  game: Game,
  states: [seen: CampaignState, now: CampaignState],
  seatId: string,
  command: Command,
): boolean {
  const words = JSON.stringify(command);
  const isNamed = ({ id }: { id: string }): boolean => words.includes(`"${id}"`);
  const [seen, now] = states.map((open) => {
    const seat = seatOf(game, open, seatId);
    const state = stateFor(game, open, seat);
    return [
      [state.session, state.scene],
      game.sheets(state, seat).filter(isNamed),
      subjectsFor(game, open, seat)
        .filter(isNamed)
        .filter(({ sheet }) => !sheet),
      needsTable(game, state, seat, command) && [state.reading, game.tableOf(state.game)],
      command.type === 'adventure' ? state.adventure : preview(game, open, command, { seat, serial: '' }),
    ];
  });
  return isDeepStrictEqual(seen, now);
}

/** Such as adding a card to a reading, or accepting a result: at a bare table it would be refused. */
function needsTable(game: Game, state: CampaignState, seat: Seat, command: Command): boolean {
  if (command.type === 'adventure') return false;
  const bare = {
    ...state,
    reading: null,
    game: { ...(state.game as object), ...game.tableOf(game.start()) },
  };
  return !preview(game, bare, command, { seat: { ...seat, behindScreen: false }, serial: '' }).ok;
}
