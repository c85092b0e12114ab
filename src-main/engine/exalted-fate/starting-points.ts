import { charmDesignSchema, type Charm, type CharmEffects, type Spell } from '@shared/exalted-fate/sheet';
import type { RolledPool } from '@shared/exalted-fate/terms';

const idOf = (name: string): string => name.toLowerCase().replace(/\W+/g, '-');

function charm(
  name: string,
  pool: RolledPool | null,
  effects: Partial<CharmEffects>,
  quirk: string,
  more: Partial<Charm> = {},
): Charm {
  return { ...charmDesignSchema.parse({ pool, effects }), id: idOf(name), name, quirk, ...more };
}

function spell(
  name: string,
  cost: number,
  targets: Spell['targets'],
  effect: string,
  aspects: string[],
  more: Partial<Spell> = {},
): Spell {
  return {
    id: idOf(name),
    name,
    cost,
    effect,
    aspects,
    targets,
    harms: false,
    fire: false,
    bindings: 0,
    ...more,
  };
}

export const STARTING_CHARMS: Charm[] = [
  charm(
    'Eel in the Reeds',
    'assassin',
    { scarlet: 2 },
    'You slip through a gap that was not there a moment ago.',
  ),
  charm('Borrowed Face', 'assassin', { heighten: 2 }, 'People see whoever they were expecting.'),
  charm(
    'Long Fingers of the Tide',
    'assassin',
    { range: 1 },
    'You pick a lock or a pocket from across the room.',
  ),
  charm(
    'Heron Walks the Millpond',
    'assassin',
    { miracle: 1 },
    'Water bears your weight while you keep moving.',
  ),
  charm(
    'Pearl Beneath the Tongue',
    'courtier',
    { scarlet: 2 },
    'The right word arrives a breath before it is needed.',
  ),
  charm(
    'Mountain Takes Its Seat',
    'courtier',
    { heighten: 1 },
    'Wherever you sit becomes the head of the table.',
  ),
  charm('Cracked Bell Ear', 'courtier', { miracle: 1 }, 'A lie rings flat to you, like a flawed bell.'),
  charm(
    'Fan Answers Sword',
    'courtier',
    { swap: 1, ebon: 1 },
    'You fight as you dance, and no one can tell which it is.',
    { insteadOf: 'soldier' },
  ),
  charm('Root Finds Water', 'emissary', { ebon: 2 }, 'You feel the way to shelter, a ford or a fair price.'),
  charm(
    'Guest of Every Hearth',
    'emissary',
    { miracle: 1 },
    'For one conversation you speak the language as if born to it.',
  ),
  charm(
    'Caravan of One Stride',
    'emissary',
    { heighten: 1 },
    'Those who travel with you fall into your step.',
    { confer: true },
  ),
  charm('Letter on the Wind', 'emissary', { range: 2 }, 'Your offer is heard by someone a valley away.'),
  charm(
    'Dust Remembers',
    'scholar',
    { miracle: 1, scarlet: 1 },
    'Motes in the air trace the last thing that moved here.',
  ),
  charm('Clear Sky Mind', 'scholar', { heighten: 2 }, 'Everything you have ever read lies open at once.'),
  charm('Geometry of the Blow', 'scholar', { swap: 1 }, 'You solve a fight as you would a theorem.', {
    insteadOf: 'soldier',
  }),
  charm('Spark Leaps the Gap', 'soldier', { scarlet: 2 }, 'Your blade is already where the opening will be.'),
  charm(
    'Cinder on the Gale',
    'soldier',
    { range: 1, scarlet: 1 },
    'Your stroke lands thirty paces off, trailing smoke.',
  ),
  charm('One Torch Lights Ten', 'soldier', { ebon: 1 }, 'Your courage catches in those beside you.', {
    confer: true,
  }),
  charm('Banked Coals', 'soldier', { heighten: 1 }, 'You burn low and steady, and do not tire.'),
  charm(
    'Five Breaths, One Fist',
    'monk',
    { scarlet: 2 },
    'All the stillness of the morning arrives in one blow.',
  ),
  charm(
    'Temple Gate Stance',
    'monk',
    { heighten: 2 },
    'You stand as though the floor were built around you.',
  ),
];

export const STARTING_SPELLS: Spell[] = [
  spell('Net of Winter Stars', 10, 'body', 'Threads of cold light pin the target where they stand.', [
    'Held fast',
    'Numb with cold',
    'Glittering in the dark',
  ]),
  spell('The Ledger Unwritten', 10, 'mind', 'One hour fades from the target’s memory like wet ink.', [
    'A missing hour',
    'Doubts their own notes',
    'Easily led',
  ]),
  spell(
    'Kiln of the Red Noon',
    15,
    'body',
    'The air around the target turns to furnace heat.',
    ['Scorched', 'Blinded by glare', 'Armour too hot to wear', 'Gasping'],
    { harms: true, fire: true },
  ),
  spell(
    'Drum of the Drowned Court',
    15,
    'spirit',
    'A slow beat from under the earth breaks the target’s nerve.',
    ['Sick with dread', 'Hears the dead', 'Cannot stand alone'],
    { harms: true },
  ),
  spell('Bridge of Paper Cranes', 15, 'conjuring', 'Ten thousand folded birds lock wings across any gap.', [
    'A bridge where none was',
    'It rustles underfoot',
    'It bears only friends',
  ]),
  spell(
    'The Brass Petitioner',
    20,
    'conjuring',
    'A demon with a clerk’s manners steps out of the nearest doorway.',
    ['A demon in the room', 'It takes every word literally', 'The smell of hot metal', 'It knows a secret'],
    { bindings: 2 },
  ),
];
