import type { Sheet } from '@shared/exalted-fate/sheet';
import {
  DRAGON_ELEMENTS,
  ELEMENT_TERMS,
  POOL_TERMS,
  TRAIT_TERMS,
  type DragonElement,
  type Trait,
} from '@shared/exalted-fate/terms';
import { refuse } from '@shared/outcome';
import { outcome } from '../campaign/lines';
import { mustKnow, type Ability } from './ability';
import { SPECIALTY_BONUS } from './advantages';
import { begin } from './effects';
import type { Part } from './parts';
import type { Price } from './prices';
import type { Character } from './state';

const STRESS_TARGET = 10;
export const STRESS_ATTACK: Price = { fate: 1 };

const rank = (dice: number, name: string, does: string): Ability => ({
  name,
  does,
  known: ({ pools }) => pools.monk >= dice,
});

export const DISCIPLE = rank(
  2,
  'Disciple',
  'For 1 FATE, martial arts stand in for another skill, and still explode.',
);
export const VERMILION_MASTER = rank(
  3,
  'Vermilion Master',
  'One more Scarlet die, once a session for each Monk die.',
);
const EBON_MASTER = rank(4, 'Ebon Master', 'Bonus dice explode too.');
export const JADE_MASTER = rank(
  5,
  'Jade Master',
  'For 1 FATE, attack your own stress: the target is its dice + 10.',
);
const GRAND_MASTER = rank(7, 'Grand Master of Dragons', 'Immaculate Charms give twice the dice.');

export const IMMACULATE_TRAINING: Ability[] = [
  rank(1, 'Initiate', 'Scarlet dice explode when you fight with martial arts.'),
  DISCIPLE,
  VERMILION_MASTER,
  EBON_MASTER,
  JADE_MASTER,
  {
    ...rank(
      6,
      'Scaled Master',
      'Dramatically invoke the Monk pool as an Aspect, once a session for each Monk die.',
    ),
    power: {
      id: 'scaled-master',
      price: { use: 'scaled-master' },
      asks: 'What the invocation does',
      use(play, character, { text }) {
        begin(play, character, {
          kind: 'invocation',
          name: POOL_TERMS.monk.name,
          until: 'scene',
          aspect: null,
          text,
        });
        return [outcome`${text}`];
      },
    },
  },
  GRAND_MASTER,
];

export const isGrandMaster = GRAND_MASTER.known;

/** One at three dice, and one more with each die after that. */
export function stylesAllowed({ pools }: Sheet): number {
  return Math.max(pools.monk - 2, 0);
}

/** House rule: the style that comes automatically is that of the monk's own Element. The rest must be mastered. */
export function stylesKnown(sheet: Sheet): DragonElement[] {
  if (isGrandMaster(sheet)) return [...DRAGON_ELEMENTS];
  const own = sheet.element && sheet.pools.monk > 0 ? [sheet.element] : [];
  return [...new Set([...own, ...[...new Set(sheet.styles)].slice(0, stylesAllowed(sheet))])];
}

export function martialArts(sheet: Sheet): Part['explode'] {
  return EBON_MASTER.known(sheet) ? 'all' : 'scarlet';
}

export function meditationPart(): Part {
  return { name: 'Meditation', note: 'not combat, so no dice explode', needs: 'monk' };
}

export function disciplePart(sheet: Sheet): Part {
  mustKnow(sheet, DISCIPLE);
  return { name: DISCIPLE.name, note: 'martial arts for another skill', price: { fate: 1 }, needs: 'monk' };
}

export function vermilionPart(sheet: Sheet): Part {
  mustKnow(sheet, VERMILION_MASTER);
  return { name: VERMILION_MASTER.name, scarlet: 1, price: { use: 'vermilion-master' } };
}

export function stylePart(sheet: Sheet, element: DragonElement): Part {
  const name = `${ELEMENT_TERMS[element].name} Dragon style`;
  if (!stylesKnown(sheet).includes(element))
    refuse('not-known', `${sheet.name} has not mastered the ${name}.`);
  return { name, bonus: 1, plus: SPECIALTY_BONUS, needs: 'monk' };
}

/** What a Jade Master pays to attack their own stress, and what it rolls against them. */
export function stressAttack({ sheet, stress }: Character, trait: Trait): { own: Part; against: Part[] } {
  mustKnow(sheet, JADE_MASTER);
  const { name } = TRAIT_TERMS[trait];
  if (stress[trait] === 0) refuse('no-stress', `${sheet.name} has no ${name} stress to attack.`);
  return {
    own: { name: JADE_MASTER.name, note: `attacks ${name} stress`, price: STRESS_ATTACK },
    against: [
      { name: `${name} stress`, scarlet: stress[trait] },
      { name: 'Base', plus: STRESS_TARGET },
    ],
  };
}
