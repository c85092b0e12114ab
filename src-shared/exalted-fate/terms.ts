export const TRAITS = ['body', 'mind', 'spirit'] as const;
export type Trait = (typeof TRAITS)[number];

export const TRAIT_TERMS: Record<Trait, { name: string; covers: string; atZero: string }> = {
  body: { name: 'Body', covers: 'Anything physical: force, stamina, speed', atZero: 'incapacitated' },
  mind: { name: 'Mind', covers: 'Anything mental: thought, the senses, resolve', atZero: 'unresponsive' },
  spirit: { name: 'Spirit', covers: 'Instinct, bearing, company and nerve', atZero: 'incoherent' },
};

export const ACTION_POOLS = ['assassin', 'courtier', 'emissary', 'scholar', 'soldier'] as const;
type ActionPool = (typeof ACTION_POOLS)[number];

/** Immaculate Monk is a Special Pool that is rolled in place of an Action Pool. */
export const ROLLED_POOLS = [...ACTION_POOLS, 'monk'] as const;
export type RolledPool = (typeof ROLLED_POOLS)[number];

export const POOLS = [...ROLLED_POOLS, 'sorcerer'] as const;
export type Pool = (typeof POOLS)[number];

export const POOL_TERMS: Record<Pool, { name: string; covers: string }> = {
  assassin: {
    name: 'Assassin',
    covers: 'Sneaking, disguise, poison, knives, theft, climbing, the underworld',
  },
  courtier: {
    name: 'Courtier',
    covers: 'Manners, speeches, art, intrigue, duels, gossip, offices, politics',
  },
  emissary: {
    name: 'Emissary',
    covers: 'Ships, horses, tongues, the wilds, treaties, trade, ciphers, alertness',
  },
  scholar: { name: 'Scholar', covers: 'Lore, the occult, inquiry, medicine, law, crafts, doctrine, history' },
  soldier: {
    name: 'Soldier',
    covers: 'Weapons, tactics, command, athletics, hardiness, riding, the legions',
  },
  monk: { name: 'Immaculate Monk', covers: 'Martial arts, meditation and the life of the cloister' },
  sorcerer: { name: 'Sorcerer', covers: 'Scarlet dice for spells' },
};

export const DRAGON_ELEMENTS = ['air', 'earth', 'fire', 'water', 'wood'] as const;
export type DragonElement = (typeof DRAGON_ELEMENTS)[number];

export const ELEMENT_TERMS: Record<
  DragonElement,
  { name: string; pool: ActionPool; anima: string; style: string }
> = {
  air: {
    name: 'Air',
    pool: 'scholar',
    anima: 'A leap counts five times its Body roll, and no fall does harm.',
    style: 'leaping, chakrams',
  },
  earth: {
    name: 'Earth',
    pool: 'courtier',
    anima: 'A loss to physical harm, or to being moved, is 5 smaller.',
    style: 'standing ground, tetsubo',
  },
  fire: {
    name: 'Fire',
    pool: 'soldier',
    anima:
      'In close combat a win is 5 greater, and a loss 5 smaller. A touch sets things alight, plain fire does no harm, and a loss to magical fire is 5 smaller.',
    style: 'inflicting pain, twin blades',
  },
  water: {
    name: 'Water',
    pool: 'assassin',
    anima: 'Water is as easy as air to breathe and to move through, at any depth.',
    style: 'avoidance, claws',
  },
  wood: {
    name: 'Wood',
    pool: 'emissary',
    anima: 'Once a round, a roll takes one more Scarlet or bonus die.',
    style: 'mesmerising movement, archery',
  },
};

export const SCHOOLS = ['cloister', 'bells', 'heptagram', 'spiral'] as const;
type School = (typeof SCHOOLS)[number];

/** `pool` is the one that its pupils must have a die in, where there is no choice. */
export const SCHOOL_TERMS: Record<
  School,
  { name: string; teaches: string; pool?: Pool; specialty?: string }
> = {
  cloister: {
    name: 'Cloister of Wisdom',
    teaches: 'Immaculate martial arts, whose dice explode.',
    pool: 'monk',
  },
  bells: {
    name: 'House of Bells',
    teaches: 'The Art of War: command, and Tactical Aspects.',
    pool: 'soldier',
    specialty: 'A part of military life',
  },
  heptagram: {
    name: 'Heptagram',
    teaches: 'Sorcery: cantrips and spells, but fewer Charms.',
    pool: 'sorcerer',
  },
  spiral: {
    name: 'Spiral Academy',
    teaches: 'The Pulse of Empire: secrets, alliances and records.',
    specialty: 'A part of the bureaucracy',
  },
};

/** Abilities that are used by themselves. Those that add to a roll are among its sources. */
export const POWERS = [
  'anima',
  'scaled-master',
  'reconnoitre',
  'tactical-aspect',
  'cantrip',
  'scarlet-invocation',
  'words-of-power',
  'essential-breath',
  'manifesto',
  'secret',
  'rivalry',
  'record',
] as const;
export type PowerId = (typeof POWERS)[number];

/** Whatever is counted by the round, the scene or the session. */
export const USES = [
  'wood',
  'decadence',
  'reconnoitre',
  'vermilion-master',
  'scaled-master',
  'words-of-power',
  'manifesto',
  'record',
  'experience',
  'charm',
  'sorcery',
  'refresh-fate',
  'refresh-essence',
] as const;
export type Use = (typeof USES)[number];

/** House rule. */
export const TARGETS = [
  { target: 5, name: 'Average' },
  { target: 10, name: 'Tough' },
  { target: 15, name: 'Demanding' },
  { target: 20, name: 'Challenging' },
  { target: 25, name: 'Formidable' },
] as const;
