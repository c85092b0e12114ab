import { AWARDS } from '@shared/fortunes-wheel/awards';
import { plainText, type ShownResult } from '@shared/journal';
import type { Win } from '../campaign/game';
import { namesAnyOf } from '../campaign/lines';

/** A conflict, an award of Fortune, or an action. */
export function winIn({ kind, title, lines, fight }: ShownResult, party: ReadonlySet<string>): Win | null {
  const words = plainText(title);
  const outcome = lines.findLast(({ role }) => role === 'outcome')?.text ?? [];
  // Format 1 has only the title to tell it by.
  if ((fight === 'ends' || words === 'The conflict is over') && namesAnyOf(outcome, party))
    return { words: plainText(outcome).replace(/ ha(?:s|ve) won\.$/, ' won a conflict') };
  if (!namesAnyOf(title.slice(0, 1), party)) return null;
  if (
    Object.values(AWARDS).some(
      ({ amount, reason }) => amount > 0 && words.endsWith(`: ${reason.toLowerCase()}`),
    )
  )
    return { words };
  const margin = kind === 'action' && /^Won by \d+/.exec(plainText(outcome))?.[0];
  return margin ? { words: `${words}, and wins by ${margin.replace(/\D+/, '')}`, slight: true } : null;
}
