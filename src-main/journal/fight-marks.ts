import { plainText, type FightMark, type ShownResult } from '@shared/journal';

/** Format 1 has no marks. These are the titles that it saved, whatever the games have come to write since. */
const FORMAT_1 = new Map<string, FightMark>([
  ['A conflict begins', 'begins'],
  ['The conflict is over', 'ends'],
  ['The rounds are over', 'ends'],
  ['The conflict stops by consent', 'stops'],
]);

export function fightMarkOf({ fight, kind, title }: ShownResult): FightMark | undefined {
  if (fight) return fight;
  if (kind === 'action') return plainText(title.slice(1)).startsWith(' uses ') ? 'aids' : undefined;
  if (kind !== 'change') return undefined;
  const round = /^Round (\d+)$/.exec(plainText(title))?.[1];
  return round ? Number(round) : FORMAT_1.get(plainText(title));
}
