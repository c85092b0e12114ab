import type { Sheet } from '@shared/exalted-fate/sheet';
import type { CharacterView } from '@shared/exalted-fate/views';
import type { Addition, Line } from '@shared/journal';
import { consequence, fromSheets, strong, working } from '../campaign/lines';
import { optionValue } from '../campaign/options';
import { putReadingAway } from '../campaign/oracle';
import type { CampaignState } from '../campaign/state';
import { isLocked, marked, setMarked } from './aspects';
import { ESSENCE_POOL } from './options';
import { gather } from './parts';
import { setEssence } from './prices';
import type { Character, ExaltedPlay } from './state';
import { askFor, outwardSumText, sumText, throwHandful } from './throws';
import { downAs } from './traits';

const BREEDING_ESSENCE = 5;

const isRolled = (campaign: CampaignState): boolean => optionValue(campaign, ESSENCE_POOL) === 'roll';

export function essenceRule(campaign: CampaignState, { traits: { mind, spirit } }: Sheet): string {
  return isRolled(campaign)
    ? `a roll of Mind + Spirit, ${mind + spirit} dice`
    : `Mind ${mind} × Spirit ${spirit} = ${mind * spirit}`;
}

/** A Breeding Aspect has just been locked. It gives its Essence once between refreshes. */
export function breed(play: ExaltedPlay, character: Character, aspect: string): Line[] {
  const bred = marked(character, 'bred');
  if (bred.includes(aspect))
    return [consequence`It has already given its Essence since the last Essence refresh.`];
  setMarked(play, character, 'bred', [...bred, aspect]);
  return setEssence(play, character, character.essence + BREEDING_ESSENCE);
}

export function breedingOffers(character: Character): CharacterView['breeding'] {
  if (character.fate === 0 || downAs(character)) return [];
  return character.sheet.aspects
    .filter(
      ({ id, breeding }) =>
        breeding && marked(character, 'offered').includes(id) && !marked(character, 'bred').includes(id),
    )
    .map(({ id, name }) => ({ aspect: { owner: character.id, id }, name, essence: BREEDING_ESSENCE }));
}

export function declineBreeding(play: ExaltedPlay, character: Character): void {
  play.label = 'Leave the Breeding Aspect unlocked';
  setMarked(play, character, 'offered', []);
}

/** Replaces the pool, counting the Breeding Aspects that are locked and offering the rest. These dice never explode, and stress takes none away. */
export function refreshEssence(
  play: ExaltedPlay,
  character: Character,
  pool = 'Essence',
): Required<Omit<Addition, 'cards'>> {
  const { traits, pips, aspects } = character.sheet;
  const bloodlines = aspects.filter(({ breeding }) => breeding).map(({ id }) => id);
  const locked = bloodlines.filter((id) => isLocked(character, id));
  setMarked(play, character, 'bred', locked);
  setMarked(play, character, 'offered', bloodlines);
  const breeding = BREEDING_ESSENCE * locked.length;
  if (!isRolled(play.campaign)) {
    const essence = traits.mind * traits.spirit + breeding;
    const sum = `Mind ${traits.mind} × Spirit ${traits.spirit}${breeding ? ` + Breeding ${breeding}` : ''}`;
    return {
      dice: [],
      lines: [
        fromSheets([character.id], working`Essence: ${sum} = ${strong(essence)}`),
        ...setEssence(play, character, essence),
      ],
    };
  }
  const handful = gather(character, [
    { name: 'Mind', scarlet: traits.mind, plus: pips.mind },
    { name: 'Spirit', scarlet: traits.spirit, plus: pips.spirit },
    { name: 'Breeding', plus: breeding },
  ]);
  const thrown = throwHandful(play, handful, askFor(handful, `For ${pool}, on Mind + Spirit`));
  // A roll that is waiting for a choice keeps the table.
  if (!play.game.roll?.waiting) {
    putReadingAway(play);
    play.emit({ type: 'essence-rolled', thrown });
  }
  const summed = (sum: string): Line =>
    working`Essence, on Mind + Spirit dice: ${sum} = ${strong(thrown.total)}`;
  return {
    dice: [{ label: 'Essence', dice: thrown.dice }],
    lines: [
      fromSheets([character.id], summed(sumText(thrown)), summed(outwardSumText(thrown)).text),
      ...setEssence(play, character, thrown.total),
    ],
  };
}
