import type { Sheet } from '@shared/exalted-fate/sheet';
import { USES, type Use } from '@shared/exalted-fate/terms';
import { refuse } from '@shared/outcome';
import type { Character, ExaltedPlay, ExaltedState } from './state';

interface Limit {
  name: string;
  per: 'round' | 'scene' | 'session';
  /** Null for something that is counted but has no limit. */
  most: (sheet: Sheet) => number | null;
  /** Whether the sheet and the journal keep a tally of it. */
  shown: boolean;
}

const once = (): number => 1;
const monkDice = ({ pools }: Sheet): number => pools.monk;

export const LIMITED: Record<Use, Limit> = {
  wood: { name: 'The Wood Anima’s die', per: 'round', most: once, shown: false },
  decadence: { name: 'The Decadence die', per: 'round', most: once, shown: false },
  reconnoitre: { name: 'Reconnoitre', per: 'scene', most: once, shown: true },
  'vermilion-master': { name: 'Vermilion Master', per: 'session', most: monkDice, shown: true },
  'scaled-master': { name: 'Scaled Master', per: 'session', most: monkDice, shown: true },
  'words-of-power': { name: 'Words of Power', per: 'session', most: () => null, shown: true },
  manifesto: {
    name: 'Manifesto of Draconic Will',
    per: 'session',
    most: ({ pools }) => pools.sorcerer,
    shown: true,
  },
  record: {
    name: 'Read it in a record',
    per: 'session',
    most: ({ pools }) => Math.max(pools.courtier, pools.emissary),
    shown: true,
  },
  experience: { name: 'The session’s experience', per: 'session', most: once, shown: false },
  charm: { name: 'A Charm', per: 'round', most: once, shown: false },
  sorcery: { name: 'Sorcery', per: 'round', most: () => null, shown: false },
  'refresh-fate': { name: 'The FATE refresh', per: 'scene', most: once, shown: false },
  'refresh-essence': { name: 'The Essence refresh', per: 'scene', most: once, shown: false },
};

export function usesOf(character: Character, use: Use): number {
  return character.uses[use] ?? 0;
}

/** "2 left this session" */
export function usesLeft(character: Character, use: Use): string {
  const most = LIMITED[use].most(character.sheet);
  return most === null ? '' : `${Math.max(most - usesOf(character, use), 0)} left this ${LIMITED[use].per}`;
}

export function mustHaveUse(character: Character, use: Use): void {
  const { name, per, most } = LIMITED[use];
  if (usesOf(character, use) >= (most(character.sheet) ?? Infinity)) {
    refuse('used-up', `${name} is used up for ${character.sheet.name} until the next ${per}.`);
  }
}

/** One Charm or Combo a round, and never in the same round as Sorcery, whichever comes first. */
export function mustHaveRoundFor(
  state: ExaltedState,
  character: Character,
  wanted: 'charm' | 'sorcery',
): void {
  const { name } = character.sheet;
  const until = state.round === null ? ' Make a roll first, or let the round pass.' : '';
  const charmed = usesOf(character, 'charm') > 0 || bearsCharmOf(character, character);
  if (wanted === 'charm' && charmed)
    refuse('one-charm', `${name} has already used a Charm this round. Two at once take a Combo.${until}`);
  if (wanted === 'sorcery' ? charmed : usesOf(character, 'sorcery') > 0) {
    const used = charmed ? 'a Charm' : 'Sorcery';
    refuse(
      'charm-with-sorcery',
      `${name} has used ${used} this round, and Charms and Sorcery cannot share one.${until}`,
    );
  }
}

/** Whether a Charm of the user's is lasting a round on the bearer. */
export function bearsCharmOf({ effects }: Character, user: Character): boolean {
  return effects.some((each) => each.kind === 'charm' && each.from === user.id && each.until === 'round');
}

export function resetUses(play: ExaltedPlay, character: Character, per: Limit['per']): void {
  for (const use of USES.filter((each) => LIMITED[each].per === per && usesOf(character, each) > 0)) {
    play.emit({ type: 'uses-set', character: character.id, use, count: 0 });
  }
}
