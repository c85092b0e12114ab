import type { Part } from '@shared/adventure/model';
import { parseCard } from '@shared/card-names';
import { ELEMENT_NAMES, ELEMENTS, isPip, rankOf, type Element } from '@shared/cards';
import { parse } from '@shared/fields';
import {
  fortunesCommandSchema,
  type CheckedCommand,
  type FortunesCommand,
} from '@shared/fortunes-wheel/commands';
import { MOST, MOST_FORTUNE } from '@shared/fortunes-wheel/fields';
import { byElement, EDGE_PROPERTIES, SPELL_PROPERTIES, TOP_FACET } from '@shared/fortunes-wheel/sheets';
import { TOP_SCORE, TOP_SKILL, USUAL_CEILING } from '@shared/fortunes-wheel/sheets';
import type { ByElement, Rating, SpellDesign, SpellForm } from '@shared/fortunes-wheel/sheets';
import { refuse, unwrap } from '@shared/outcome';
import { among, keyOf, misread, rated, ratings, split, whole } from '../campaign/adventure/stat-blocks';
import type { Field, StatBlock, StatBlocks } from '../campaign/adventure/stat-blocks';
import { packedSchema, type Packed } from './character-files';
import { facetFits } from './facets';
import { propertiesFrom } from './items';

const EDGE = 'Power 2, Durability 5, Speed 1, Range 2';
const SPELL = 'Power 4, Duration 1, Drain 8, Range 2; Water against Fire; scroll; What it does';

function strengths(list: string, names: ByElement<string>): ByElement<number> {
  const given = ratings(list, names, 0, TOP_SCORE);
  return byElement((element) => given[element] ?? 0);
}

function spellFrom([list = '', nature = '', form = '', ...effect]: string[]): SpellDesign & {
  form: SpellForm;
  properties: ByElement<number>;
} {
  const properties = strengths(list, SPELL_PROPERTIES);
  const [master, target] = nature.split(/ against /i);
  if (!master || !target) misread(nature, 'two Elements, such as “Water against Fire”');
  return {
    properties,
    master: among(master, ELEMENT_NAMES),
    target: among(target, ELEMENT_NAMES),
    form: among(form, { rote: 'rote', tome: 'tome', scroll: 'scroll' }),
    effect: effect.join('; '),
  };
}

/** A number, or the pip card that gives it. */
function ratingFrom(value: string): Rating {
  const card = /^\S+ .*\p{L}/u.test(value) ? unwrap(parseCard(value)) : null;
  if (card && !isPip(card.id)) misread(value, 'a number, or a card from Ace to 10');
  const score = card ? rankOf(card.id) : whole(value, 1, MOST);
  return { score, energy: score, card, backstory: [] };
}

function elementFields(element: Element): Field<Packed>[] {
  const name = ELEMENT_NAMES[element];
  return [
    {
      label: name,
      example: '7, or 7 of Cups Night',
      read: (value, sheet) => (sheet.elements[element] = ratingFrom(value)),
    },
    {
      label: `${name} skills`,
      example: 'Haggling 3, Rowing 2',
      read(value, { skills }) {
        for (const { name, value: points } of split(value, ',').map((each) => rated(each, 1, TOP_SKILL))) {
          if (skills.some((skill) => skill.element === element && keyOf(skill.name) === keyOf(name)))
            refuse('statistic', `${name} is given twice.`);
          skills.push({ name, element, points });
        }
      },
    },
    {
      label: `${name} facets`,
      example: 'Strength +2, Speed -2',
      read(value, { facets }) {
        const given = split(value, ',').map((each) => rated(each, -TOP_FACET, TOP_FACET));
        if (given.reduce((sum, facet) => sum + facet.value, 0) !== 0)
          refuse('statistic', 'Facets must add up to 0.');
        facets.push(...given.map((facet) => ({ name: facet.name, element, modifier: facet.value })));
      },
    },
  ];
}

const character: StatBlock<Packed, Packed> = {
  fields: [
    ...ELEMENTS.flatMap(elementFields),
    {
      label: 'Fortune',
      example: '28, or 28 of 90',
      read(value, sheet) {
        const [points = '', top] = value.split(/ of |\//i);
        const ceiling = top ? whole(top, 1, MOST_FORTUNE) : USUAL_CEILING;
        sheet.fortune = { points: whole(points, 0, ceiling), ceiling };
      },
    },
    {
      label: 'Edge',
      example: `Boathook; ${EDGE}`,
      repeats: true,
      read(value, { edges }) {
        const [name = '', ...lists] = split(value, ';');
        if (lists.length === 0)
          misread(value, `a name, a semicolon and its Elements, such as “Boathook; ${EDGE}”`);
        const properties = propertiesFrom(strengths(lists.join(), EDGE_PROPERTIES), () => false);
        edges.push({ name, properties, fleeting: false });
      },
    },
    {
      label: 'Spell',
      example: `Hush; ${SPELL}`,
      repeats: true,
      read(value, { spells }) {
        const [name = '', ...rest] = split(value, ';');
        const spell = spellFrom(rest);
        spells.push({
          ...spell,
          name,
          properties: propertiesFrom(spell.properties, () => false),
          fixed: false,
        });
      },
    },
    {
      label: 'Equipment',
      example: 'Rope, tinderbox',
      read: (value, sheet) => (sheet.equipment = [...new Set(split(value, ','))]),
    },
    {
      label: 'Nature',
      example: 'person, place, thing or force',
      read: (value, sheet) =>
        (sheet.nature = among(value, { person: 'person', place: 'place', thing: 'thing', force: 'force' })),
    },
  ],
  start: ({ name, role, kind }) => ({
    name,
    role,
    nature: 'person',
    player: kind === 'hero',
    elements: byElement(() => null),
    skills: [],
    facets: [],
    fortune: null,
    equipment: [],
    magic: 0,
    edges: [],
    spells: [],
  }),
  finish(sheet) {
    for (const element of ELEMENTS) mustAfford(sheet, element);
    const rote = sheet.spells.filter(({ form }) => form === 'rote');
    const [earth = 0, air = 0] = [sheet.elements.earth?.score, sheet.elements.air?.score];
    if (rote.length > air || rote.some(({ properties }) => properties.fire.full > earth))
      refuse(
        'statistic',
        `${sheet.name} can learn by rote at most ${air} spells (Air), of Power up to ${earth} (Earth).`,
      );
    return parse(packedSchema, sheet);
  },
};

function mustAfford({ name, player, elements, skills, facets }: Packed, element: Element): void {
  const [label, score = 0] = [ELEMENT_NAMES[element], elements[element]?.score];
  const spent = skills.reduce((sum, skill) => sum + (skill.element === element ? skill.points : 0), 0);
  if (player && score === 0)
    refuse('statistic', `${name} is a player’s character, and needs a score in ${label}.`);
  if (spent > score)
    refuse('statistic', `${name} has ${spent} points of ${label} skills, but only ${label} ${score}.`);
  for (const { name: facet, modifier } of facets.filter((each) => each.element === element)) {
    if (!facetFits(score, modifier))
      refuse(
        'statistic',
        `${name}’s ${facet} would be ${score + modifier}, and must be from 1 to ${TOP_SCORE}.`,
      );
  }
}

type Setting = { name: string; commands: CheckedCommand[] };

function settingOut(
  fields: [label: string, example: string, command: (value: string, name: string) => FortunesCommand][],
): StatBlock<Setting, CheckedCommand[]> {
  return {
    fields: fields.map(([label, example, command]) => ({
      label,
      example,
      repeats: label === 'Distraction',
      read: (value, { name, commands }) => commands.push(parse(fortunesCommandSchema, command(value, name))),
    })),
    start: ({ name }: Part) => ({ name, commands: [] }),
    finish: ({ commands }) => commands,
  };
}

export const statBlocks: StatBlocks<Packed, CheckedCommand> = {
  character,
  item: settingOut([
    [
      'Edge',
      EDGE,
      (value, name) => ({
        type: 'add-edge',
        name,
        owner: null,
        properties: strengths(value, EDGE_PROPERTIES),
      }),
    ],
    [
      'Spell',
      SPELL,
      (value, name) => {
        const spell = spellFrom(split(value, ';'));
        if (spell.form === 'rote') refuse('statistic', 'A spell that is found is in a tome or on a scroll.');
        return { type: 'add-spell', name, owner: null, ...spell };
      },
    ],
  ]),
  scene: settingOut([
    [
      'Distraction',
      'Thick fog 2',
      (value) => ({ type: 'add-distraction', on: null, ...rated(value, 0, MOST) }),
    ],
    ['Dampening', '3', (value) => ({ type: 'set-dampening', place: null, value: whole(value, 0, MOST) })],
  ]),
};
