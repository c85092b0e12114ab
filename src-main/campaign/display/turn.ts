import { DIE_NAMES } from '@shared/dice';
import type { DisplayView } from '@shared/display';
import type { NextDice, Wanted } from '@shared/entering';
import { HOST, NEWCOMER } from '@shared/seats';
import { counted } from '@shared/words';
import { chairsAt, speakersAt, type Seat } from '../../engine/campaign/seats';
import type { CampaignHost } from '../host';

/** Who must do what. Real cards and dice come first, and a player's choice comes before the GM's. */
export function turnAt({ history, calls }: CampaignHost, sitter: Seat): DisplayView['turn'] {
  const { game, timeline } = history;
  const { state } = timeline;
  const chairs = chairsAt(game, state);
  const labelOf = (seat: string): string | null =>
    state.style === 'solo' ? null : ([...chairs, NEWCOMER].find(({ id }) => id === seat) ?? chairs[0]).label;
  if (calls.latest) {
    const { seat, wanted } = calls.latest;
    // When both sides throw, it is over to neither.
    return { who: wanted.kind === 'dice' && wanted.next ? null : labelOf(seat), doing: asked(wanted) };
  }
  const turn = game.turn(state);
  if (!turn) return sitter.role === 'player' ? { who: sitter.label, doing: '' } : null;
  const speakerOf = speakersAt(game, state);
  const { character, doing } =
    [turn, ...(turn.others ?? [])].find((each) => speakerOf(each.character) !== HOST) ?? turn;
  return { who: labelOf(speakerOf(character)), doing };
}

function asked(wanted: Wanted): string {
  if (wanted.kind === 'dice') return [wanted, ...(wanted.next ? [wanted.next] : [])].map(handful).join(' · ');
  return `${wanted.shuffled ? 'Shuffle, then draw' : 'Draw'} a card: ${wanted.purpose}`;
}

/** "Sumi: throw 5 dice (3 Scarlet, 2 Ebon)" */
function handful({ purpose, dice }: NextDice): string {
  const kinds = dice.map(({ sides, colour }) => (colour ? DIE_NAMES[colour] : `d${sides}`));
  const parts = [...new Set(kinds)].map((kind) => `${kinds.filter((each) => each === kind).length} ${kind}`);
  const whole =
    parts.length > 1
      ? `${dice.length} dice (${parts.join(', ')})`
      : counted(dice.length, `${kinds[0]} die`, `${kinds[0]} dice`);
  return `${purpose}: throw ${whole}`;
}
