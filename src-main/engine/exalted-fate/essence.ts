import type { Sheet } from '@shared/exalted-fate/sheet';
import type { Addition } from '@shared/journal';
import { strong, working } from '../campaign/lines';
import { optionValue } from '../campaign/options';
import { putReadingAway } from '../campaign/oracle';
import type { CampaignState } from '../campaign/state';
import { isLocked } from './aspects';
import { ESSENCE_POOL } from './options';
import { gather } from './parts';
import { setEssence } from './prices';
import type { Character, ExaltedPlay } from './state';
import { sumText, throwHandful } from './throws';

export const BREEDING_ESSENCE = 5;

const isRolled = (campaign: CampaignState): boolean => optionValue(campaign, ESSENCE_POOL) === 'roll';

export function essenceRule(campaign: CampaignState, { traits: { mind, spirit } }: Sheet): string {
  return isRolled(campaign)
    ? `a roll of Mind + Spirit, ${mind + spirit} dice`
    : `Mind ${mind} × Spirit ${spirit} = ${mind * spirit}`;
}

/** Replaces the pool. These dice never explode, and stress takes none away. */
export function refreshEssence(
  play: ExaltedPlay,
  character: Character,
  pool = 'Essence',
): Required<Omit<Addition, 'cards'>> {
  const { traits, pips, aspects } = character.sheet;
  const breeding =
    BREEDING_ESSENCE * aspects.filter((each) => each.breeding && isLocked(character, each.id)).length;
  if (!isRolled(play.campaign)) {
    const essence = traits.mind * traits.spirit + breeding;
    const sum = `Mind ${traits.mind} × Spirit ${traits.spirit}${breeding ? ` + Breeding ${breeding}` : ''}`;
    return {
      dice: [],
      lines: [working`Essence: ${sum} = ${strong(essence)}`, ...setEssence(play, character, essence)],
    };
  }
  const thrown = throwHandful(
    play,
    gather(character, [
      { name: 'Mind', scarlet: traits.mind, plus: pips.mind },
      { name: 'Spirit', scarlet: traits.spirit, plus: pips.spirit },
      { name: 'Breeding', plus: breeding },
    ]),
    `For ${pool}, on Mind + Spirit`,
  );
  // A roll that is waiting for a choice keeps the table.
  if (!play.game.roll?.waiting) {
    putReadingAway(play);
    play.emit({ type: 'essence-rolled', thrown });
  }
  return {
    dice: [{ label: 'Essence', dice: thrown.dice }],
    lines: [
      working`Essence, on Mind + Spirit dice: ${sumText(thrown)} = ${strong(thrown.total)}`,
      ...setEssence(play, character, thrown.total),
    ],
  };
}
