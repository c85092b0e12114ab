import type { z } from 'zod';
import { sheetSchema } from '@shared/exalted-fate/sheet';
import type { StartingPoints } from '@shared/exalted-fate/views';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';

type Written = z.input<typeof sheetSchema>;

const named = (...names: string[]): { id: string; name: string }[] =>
  names.map((name) => ({ id: name, name }));
const among = <Item extends { name: string }>(list: Item[], ...names: string[]): Item[] =>
  list.filter(({ name }) => names.includes(name));

export const AUDITOR: Written = {
  name: 'Ledaal Sumi',
  age: 34,
  element: 'water',
  school: 'spiral',
  schoolSpecialty: 'Grain accounts',
  traits: { body: 3, mind: 3, spirit: 4 },
  pools: { assassin: 3, courtier: 2, emissary: 1, scholar: 2 },
  experts: [
    { id: 'auditor', name: 'Auditor', dice: 2 },
    { id: 'boatwoman', name: 'Boatwoman', dice: 1 },
  ],
  specialties: named('Innuendo', 'Hairpin knives', 'Forged seals', 'Rooftops', 'Tea ceremony'),
  aspects: [
    ...named('Every sum must come out', 'Raised on a rice barge'),
    { id: 'blood', name: 'The old blood runs thin but true', breeding: true },
  ],
  charms: among(
    STARTING_CHARMS,
    'Eel in the Reeds',
    'Borrowed Face',
    'Long Fingers of the Tide',
    'Heron Walks the Millpond',
    'Pearl Beneath the Tongue',
    'Cracked Bell Ear',
  ),
  combos: [{ id: 'undertow', name: 'Undertow', charms: ['eel-in-the-reeds', 'long-fingers-of-the-tide'] }],
};

export const ASTRONOMER: Written = {
  name: 'Mnemon Iven',
  age: 112,
  element: 'air',
  school: 'heptagram',
  traits: { body: 2, mind: 5, spirit: 3 },
  pools: { courtier: 2, emissary: 2, scholar: 3, soldier: 1, sorcerer: 2 },
  experts: [{ id: 'astronomer', name: 'Astronomer', dice: 1 }],
  specialties: named('Winter stars', 'Demon etiquette', 'Old inks', 'Plum wine', 'Being overlooked'),
  aspects: named('Retired, and often says so', 'Owes a bargewoman his life', 'Cannot leave a riddle'),
  charms: among(STARTING_CHARMS, 'Dust Remembers', 'Clear Sky Mind', 'Letter on the Wind'),
  spells: among(STARTING_SPELLS, 'Net of Winter Stars', 'Bridge of Paper Cranes', 'The Brass Petitioner'),
};

const CAPTAIN: Written = {
  name: 'Cathak Rhen',
  age: 41,
  element: 'fire',
  school: 'bells',
  schoolSpecialty: 'Night marches',
  traits: { body: 4, mind: 3, spirit: 3 },
  pools: { assassin: 1, courtier: 2, emissary: 2, soldier: 3 },
  experts: [
    { id: 'duellist', name: 'Duellist', dice: 2 },
    { id: 'quartermaster', name: 'Quartermaster', dice: 1 },
  ],
  specialties: named('The long sabre', 'Holding a bridge', 'Rallying cries', 'Bad horses', 'Camp gossip'),
  aspects: [
    ...named('Brought every soldier home but one', 'Apologises to nobody'),
    { id: 'blood', name: 'Nine generals in the family shrine', breeding: true },
  ],
  charms: among(
    STARTING_CHARMS,
    'Spark Leaps the Gap',
    'Cinder on the Gale',
    'One Torch Lights Ten',
    'Banked Coals',
    'Caravan of One Stride',
    'Mountain Takes Its Seat',
  ),
  combos: [{ id: 'wildfire', name: 'Wildfire', charms: ['spark-leaps-the-gap', 'banked-coals'] }],
};

const PILGRIM: Written = {
  name: 'Sister Alder',
  age: 58,
  element: 'wood',
  school: 'cloister',
  traits: { body: 4, mind: 2, spirit: 4 },
  pools: { assassin: 1, courtier: 1, emissary: 3, scholar: 2, soldier: 1, monk: 3 },
  styles: ['earth'],
  specialties: named('The walking staff', 'Mountain roads', 'Setting bones', 'Parables', 'Going hungry'),
  aspects: named('Gave up a great name', 'Never passes a beggar', 'Slow to anger, slower to stop'),
  charms: among(
    STARTING_CHARMS,
    'Five Breaths, One Fist',
    'Temple Gate Stance',
    'Root Finds Water',
    'Guest of Every Hearth',
    'Caravan of One Stride',
    'Heron Walks the Millpond',
    'Cracked Bell Ear',
  ),
};

/** One finished character from each school, for a player who wants to begin at once. Parsed here, so that no launch waits. */
export function readyMade(): StartingPoints['characters'] {
  return [
    { sheet: AUDITOR, calling: 'An auditor with knives' },
    { sheet: CAPTAIN, calling: 'A captain and duellist' },
    { sheet: ASTRONOMER, calling: 'A retired sorcerer' },
    { sheet: PILGRIM, calling: 'A wandering monk' },
  ].map(({ sheet, calling }) => ({ sheet: sheetSchema.parse(sheet), calling }));
}
