import { isPlayers, lineageOf } from '@shared/exalted-fate/sheet';
import { ELEMENT_TERMS, POOL_TERMS, POOLS, TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';
import { aboutKey } from '@shared/notebook';
import { counted } from '@shared/words';
import type { PrintedSheet, Score, SheetRow } from '../campaign/printed-sheet';
import type { CampaignState } from '../campaign/state';
import { SPECIALTY_BONUS, specialtiesOf } from './advantages';
import { aspectsOf, isLocked } from './aspects';
import { charmViews } from './charms';
import { refreshOf } from './fate-points';
import { stylePart, stylesKnown } from './immaculate-monk';
import { addsOf } from './parts';
import { priceText } from './prices';
import { basicAspects } from './sorcery';
import { abilitiesOf, rankIn } from './special-abilities';
import type { Character, ExaltedState } from './state';
import { isTakenOut, rating } from './traits';
import { listed } from './wording';

export function sheets(campaign: CampaignState<ExaltedState>): PrintedSheet[] {
  return campaign.game.characters.map((character) => {
    const { id, sheet } = character;
    return {
      id,
      name: sheet.name,
      about: lineageOf(sheet, sheet.age),
      portrait: sheet.portrait,
      player: isPlayers(sheet),
      scores: [...traitScores(character), ...pointScores(character, refreshOf(campaign, character))],
      sections: Object.entries(rowsOf(character)).map(([heading, rows]) => ({ heading, rows })),
      notes: [{ label: 'Description', key: aboutKey(id) }],
    };
  });
}

/** The boxes are for stress: one for each die, and the one more that takes them out. */
function traitScores(character: Character): Score[] {
  const { sheet, stress } = character;
  return TRAITS.map((trait) => ({
    label: TRAIT_TERMS[trait].name,
    value: rating(sheet, trait),
    detail: listed([
      `${stress[trait] || 'no'} stress`,
      isTakenOut(character, trait) && TRAIT_TERMS[trait].atZero,
    ]),
    track: { filled: stress[trait], of: sheet.traits[trait] + 1 },
  }));
}

function pointScores({ sheet, essence, fate }: Character, refresh: number): Score[] {
  if (!sheet.chosen && essence + fate === 0) return [];
  return [
    { label: 'Essence', value: String(essence) },
    {
      label: 'FATE',
      value: String(fate),
      detail: `refresh ${refresh}`,
      track: { filled: fate, of: Math.max(fate, refresh) },
    },
  ];
}

function rowsOf(character: Character): Record<string, SheetRow[]> {
  const { sheet, experience } = character;
  return {
    Pools: [
      ...POOLS.filter((pool) => sheet.pools[pool] > 0).map((pool) => ({
        name: POOL_TERMS[pool].name,
        value: `${sheet.pools[pool]}d`,
        detail: rankIn(sheet, pool),
      })),
      ...sheet.experts.map(({ name, dice }) => ({ name, value: `Expert ${dice}d` })),
    ],
    Specialties: specialtiesOf(sheet).map(({ name }) => ({ name, value: `+${SPECIALTY_BONUS}` })),
    Aspects: aspectsOf(sheet).map(({ id, name, breeding }) => ({
      name,
      value: listed([breeding && 'Breeding', isLocked(character, id) && 'locked']),
    })),
    Charms: charmViews(sheet).map(({ name, price, does, quirk }) => ({
      name,
      value: price,
      detail: listed([does, quirk], '. '),
    })),
    Spells: sheet.spells.map((spell) => ({
      name: spell.name,
      value: `${spell.cost} Essence`,
      detail: listed(
        [spell.effect, `${counted(basicAspects(spell), 'Aspect')}, and one for each Whammy.`],
        ' ',
      ),
    })),
    Abilities: [
      ...abilitiesOf(sheet).map(({ name, does, power }) => ({
        name,
        value: power && priceText(character, [power.price]),
        detail: does,
      })),
      ...stylesKnown(sheet).map((element) => {
        const part = stylePart(sheet, element);
        return { name: part.name, value: addsOf(part), detail: `For ${ELEMENT_TERMS[element].style}.` };
      }),
    ],
    Experience: experience.map(({ text, checked }) => ({
      name: text,
      value: checked ? 'checked off' : 'Held die',
    })),
  };
}
