import type { Roll, Shift, Terms } from './state';

const WHAMMY = 5;
export const MARGIN_PER_ESSENCE = 2;

interface Judgement {
  winner: 'actor' | 'opposition' | null;
  /** The winner's, after Anima Powers and recapture. */
  margin: number;
  shifts: Shift[];
  whammies: number;
  /** An Anima Power has taken the whole margin away. */
  negated: boolean;
}

/** `lead` is the actor's total less the opposition's. */
export function judge(lead: number, terms: Terms, recaptured = 0): Judgement {
  if (lead === 0 && !terms.meetingWins)
    return { winner: null, margin: 0, shifts: [], whammies: 0, negated: false };
  const shifts = lead >= 0 ? terms.ifWon : terms.ifLost;
  const shifted = shifts.reduce((sum, { amount }) => sum + amount, Math.abs(lead));
  const margin = Math.max(shifted - recaptured * MARGIN_PER_ESSENCE, 0);
  return {
    winner: lead >= 0 ? 'actor' : 'opposition',
    margin,
    shifts,
    whammies: Math.floor(margin / WHAMMY),
    negated: shifted <= 0 && shifts.some(({ amount, onlyNarrows }) => amount < 0 && !onlyNarrows),
  };
}

export function leadOf({ actor, opposition }: Pick<Roll, 'actor' | 'opposition'>): number {
  return actor.total - (typeof opposition === 'number' ? opposition : opposition.total);
}

export function verdictOf(roll: Roll): Judgement {
  return judge(leadOf(roll), roll.terms, roll.recaptured);
}
