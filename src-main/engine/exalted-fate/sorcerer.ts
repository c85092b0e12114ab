import type { Sheet } from '@shared/exalted-fate/sheet';
import { outcome } from '../campaign/lines';
import { mustKnow, type Ability } from './ability';
import { place } from './aspects';
import { begin } from './effects';
import type { Part } from './parts';
import { setEssence } from './prices';
import { setStress } from './stress';
import { wouldTakeOut } from './traits';
import { usesOf } from './uses';

export const MOST_WITHOUT_ARTIFACT = 6;

export const SORCERER_RANKS = [
  'Ivory-class Adept',
  'Scarlet-class Adept',
  'Hazard-class Adept',
  'High Adept',
  'Magister',
  'High Magister',
];

const rank = (dice: number, name: string, does: string): Ability => ({
  name,
  does,
  known: ({ school, pools }) => school === 'heptagram' && pools.sorcerer >= dice,
});

export const SORCERY = rank(
  1,
  'Sorcery',
  'Cast spells with Mind and Sorcerer as Scarlet dice, and Scholar as bonus dice.',
);

export const IRRESISTIBLE_COMMENTARY = rank(
  6,
  'Irresistible Commentary',
  'For 5 Essence and 1 FATE, the resistance takes a penalty die for each Sorcerer die.',
);

export const HEPTAGRAM_TRAINING: Ability[] = [
  SORCERY,
  {
    ...rank(1, 'Cantrip', 'Work a small magic within about five feet.'),
    power: {
      id: 'cantrip',
      price: { essence: 1, use: 'sorcery' },
      asks: 'What the cantrip does',
      use: (_play, _character, { text }) => [outcome`${text}`],
    },
  },
  {
    ...rank(2, 'Scarlet Invocation', 'For one round, Scarlet dice explode in your Sorcery rolls.'),
    power: {
      id: 'scarlet-invocation',
      price: { fate: 1 },
      begins: 'scarlet-invocation',
      use(play, character) {
        begin(play, character, { kind: 'scarlet-invocation', name: 'Scarlet Invocation', until: 'round' });
        return [outcome`For one round, Scarlet dice explode in Sorcery rolls.`];
      },
    },
  },
  {
    ...rank(
      3,
      'Words of Power',
      'Double Mind for one round. It deals 1 Mind stress, and 1 more with each use in a session.',
    ),
    power: {
      id: 'words-of-power',
      price: { fate: 1, use: 'words-of-power' },
      begins: 'words-of-power',
      warning(character) {
        const dealt = usesOf(character, 'words-of-power') + 1;
        return wouldTakeOut(character, 'mind', dealt)
          ? `This deals ${dealt} Mind stress, which takes ${character.sheet.name} out before any roll can be made.`
          : null;
      },
      use(play, character) {
        begin(play, character, { kind: 'words-of-power', name: 'Words of Power', until: 'round' });
        const stress = character.stress.mind + usesOf(character, 'words-of-power');
        return [outcome`Mind is doubled for one round.`, ...setStress(play, character, 'mind', stress)];
      },
    },
  },
  {
    ...rank(4, 'Essential Breath', 'Regain 1 Essence for each die of Mind and Spirit.'),
    power: {
      id: 'essential-breath',
      price: { fate: 1 },
      use: (play, character) =>
        setEssence(
          play,
          character,
          character.essence + character.sheet.traits.mind + character.sheet.traits.spirit,
        ),
    },
  },
  {
    ...rank(
      5,
      'Manifesto of Draconic Will',
      'Declare a magical Aspect of the scene, once a session for each Sorcerer die.',
    ),
    power: {
      id: 'manifesto',
      price: { use: 'manifesto' },
      asks: 'The magical Aspect',
      use: (play, _, { text }) => [place(play, { name: text, origin: 'Magical' })],
    },
  },
  IRRESISTIBLE_COMMENTARY,
];

export function commentaryPart(sheet: Sheet): Part {
  mustKnow(sheet, IRRESISTIBLE_COMMENTARY);
  return {
    name: IRRESISTIBLE_COMMENTARY.name,
    note: `${sheet.pools.sorcerer} penalty to the resistance`,
    price: { fate: 1, essence: 5 },
  };
}
