import { commandSchema, MOST_POINTS, type ExaltedCommand } from '@shared/exalted-fate/commands';
import {
  charmDesignSchema,
  LEAST_SPELL_COST,
  MOST,
  ORDINARY_TRAITS,
  sheetSchema,
} from '@shared/exalted-fate/sheet';
import type { Charm, Sheet, Spell } from '@shared/exalted-fate/sheet';
import { ACTION_POOLS, DRAGON_ELEMENTS, ELEMENT_TERMS, POOL_TERMS, POOLS } from '@shared/exalted-fate/terms';
import { ROLLED_POOLS, SCHOOL_TERMS, SCHOOLS, TRAIT_TERMS, TRAITS } from '@shared/exalted-fate/terms';
import { parse } from '@shared/fields';
import { refuse } from '@shared/outcome';
import { among, keyOf, misread, rated, ratings, split, whole } from '../campaign/adventure/stat-blocks';
import type { StatBlock, StatBlocks } from '../campaign/adventure/stat-blocks';
import { characterFile, type Packed } from './character-files';
import { flawIn } from './charm-design';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';

function namesOf<Key extends string>(
  keys: readonly Key[],
  terms: Record<Key, { name: string }>,
): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, terms[key].name])) as Record<Key, string>;
}

const ELEMENT_NAMES = namesOf(DRAGON_ELEMENTS, ELEMENT_TERMS);
const EFFECT_NAMES = {
  scarlet: 'Scarlet',
  ebon: 'Bonus',
  heighten: 'Heightened',
  range: 'Range',
  miracle: 'Miracle',
  swap: 'Swap',
};
const CHARM = 'Ember Step; Soldier; Scarlet 2; What it looks like';
const SPELL = 'Salt Cage; 15 Essence; against Body; What it does; Caged, Thirsty';

const named = <Item extends { name: string }>(list: Item[], name: string): Item | undefined =>
  list.find((each) => keyOf(each.name) === keyOf(name));

/** One of the app's own by name, or "Name; pool; effects; quirk". */
function charmFrom(value: string): Omit<Charm, 'id'> {
  const [name = '', pool, effects, ...quirk] = split(value, ';');
  if (!pool)
    return (
      named(STARTING_CHARMS, name) ?? misread(name, `one of the app’s Charms, or written out like “${CHARM}”`)
    );
  const [list = '', instead] = (effects ?? misread(value, `written out like “${CHARM}”`)).split(
    / instead of /i,
  );
  const entries = split(list, ',');
  const rest = entries.filter((entry) => keyOf(entry) !== 'confer');
  const design = parse(charmDesignSchema, {
    effects: ratings(rest.join(), EFFECT_NAMES, 1, MOST.charmEssence),
    confer: rest.length < entries.length,
    pool: keyOf(pool) === 'any' ? null : among(pool, namesOf(ROLLED_POOLS, POOL_TERMS)),
    insteadOf: instead ? among(instead, namesOf(ACTION_POOLS, POOL_TERMS)) : null,
  });
  const flaw = flawIn(design);
  return flaw ? refuse('statistic', flaw) : { ...design, name, quirk: quirk.join('; ') };
}

/** One of the app's own by name, or "Name; cost; target and manner; effect; Aspects". */
function spellFrom(value: string): Omit<Spell, 'id'> {
  const [name = '', cost, manner = '', effect = '', ...aspects] = split(value, ';');
  if (!cost)
    return (
      named(STARTING_SPELLS, name) ?? misread(name, `one of the app’s spells, or written out like “${SPELL}”`)
    );
  const [target = '', ...more] = split(manner, ',');
  const bindings = more.find((each) => /^bindings /i.test(each));
  const marks = more
    .filter((each) => each !== bindings)
    .map((each) => among(each, { harms: 'harms', fire: 'fire' }));
  return {
    name,
    cost: whole(cost.replace(/ essence$/i, ''), LEAST_SPELL_COST, MOST.spellCost),
    targets: among(target.replace(/^against /i, ''), {
      ...namesOf(TRAITS, TRAIT_TERMS),
      conjuring: 'conjuring',
    }),
    harms: marks.includes('harms'),
    fire: marks.includes('fire'),
    bindings: bindings ? rated(bindings, 0, MOST.bindings).value : 0,
    effect,
    aspects: split(aspects.join(), ','),
  };
}

function add<Item>(list: (Item & { id: string })[], prefix: string, ...items: Item[]): void {
  for (const item of items) list.push({ ...item, id: `${prefix}-${list.length + 1}` });
}

const character: StatBlock<Sheet, Packed> = {
  fields: [
    {
      label: 'Traits',
      example: 'Body 3, Mind 4, Spirit 3',
      read: (value, { traits }) =>
        Object.assign(traits, ratings(value, namesOf(TRAITS, TRAIT_TERMS), 1, MOST.traitDice)),
    },
    {
      label: 'Pools',
      example: 'Soldier 3, Courtier 1',
      read: (value, { pools }) =>
        Object.assign(pools, ratings(value, namesOf(POOLS, POOL_TERMS), 0, MOST.poolDice)),
    },
    {
      label: 'Expert Pools',
      example: 'Duellist 2, Poet 1',
      read: (value, { experts }) =>
        add(
          experts,
          'expert',
          ...split(value, ',')
            .map((each) => rated(each, 1, MOST.poolDice))
            .map(({ name, value: dice }) => ({ name, dice })),
        ),
    },
    {
      label: 'Specialties',
      example: 'Spears, Night marches',
      read: (value, { specialties }) =>
        add(specialties, 'specialty', ...split(value, ',').map((name) => ({ name }))),
    },
    {
      label: 'Aspect',
      example: 'Never first to look away',
      repeats: true,
      read(value, { aspects }) {
        const name = value.replace(/ \(breeding\)$/i, '');
        add(aspects, 'aspect', { name, breeding: name !== value });
      },
    },
    {
      label: 'Element',
      example: 'Air, Earth, Fire, Water or Wood',
      read: (value, sheet) => Object.assign(sheet, { element: among(value, ELEMENT_NAMES), chosen: true }),
    },
    {
      label: 'School',
      example: 'House of Bells',
      read: (value, sheet) => (sheet.school = among(value, namesOf(SCHOOLS, SCHOOL_TERMS))),
    },
    {
      label: 'School Specialty',
      example: 'River crossings',
      read: (value, sheet) => (sheet.schoolSpecialty = value),
    },
    {
      label: 'Styles',
      example: 'Earth, Water',
      read: (value, sheet) =>
        (sheet.styles = [...new Set(split(value, ',').map((each) => among(each, ELEMENT_NAMES)))]),
    },
    { label: 'Age', example: '34', read: (value, sheet) => (sheet.age = whole(value, 1, MOST.age)) },
    {
      label: 'Charm',
      example: CHARM,
      repeats: true,
      read: (value, { charms }) => add(charms, 'charm', charmFrom(value)),
    },
    {
      label: 'Combo',
      example: 'Wildfire; Ember Step; Banked Coals',
      repeats: true,
      read(value, { charms, combos }) {
        const [name = '', ...parts] = split(value, ';');
        const ids = parts.map(
          (part) => named(charms, part)?.id ?? misread(part, 'a Charm that is listed above'),
        );
        add(combos, 'combo', { name, charms: ids });
      },
    },
    {
      label: 'Spell',
      example: SPELL,
      repeats: true,
      read: (value, { spells }) => add(spells, 'spell', spellFrom(value)),
    },
  ],
  start: ({ name, kind }) =>
    parse(sheetSchema, {
      name,
      chosen: kind === 'hero',
      player: kind === 'hero',
      traits: ORDINARY_TRAITS,
    }),
  finish: (sheet) => parse(characterFile.schema, { sheet, played: null }),
};

/** An item's Aspect outlasts the scene, and a place's does not. */
function aspects(lasting: boolean): StatBlock<ExaltedCommand[], ExaltedCommand[]> {
  return {
    fields: [
      {
        label: 'Aspect',
        example: 'Slick with rain; 1 free tag',
        repeats: true,
        read(value, commands) {
          const [name, ...tags] = split(value, ';');
          const freeTags =
            tags.length > 0
              ? whole(tags.join('; ').replace(/ free tags?$/i, ''), 0, MOST_POINTS.freeTags)
              : 0;
          commands.push(parse(commandSchema, { type: 'place-aspect', name, freeTags, lasting }));
        },
      },
    ],
    start: () => [],
    finish: (commands) => commands,
  };
}

export const statBlocks: StatBlocks<Packed, ExaltedCommand> = {
  character,
  item: aspects(true),
  scene: aspects(false),
};
