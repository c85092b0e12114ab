import { z } from 'zod';
import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
import { freeName } from '@shared/conflicts';
import { cardField, LIMITS, lineField, nameField, wholeField } from '@shared/fields';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { eachElement, elementField, MOST, MOST_FORTUNE } from '@shared/fortunes-wheel/fields';
import { byElement, NATURES, signed, SPELL_FORMS, TOP_FACET, TOP_SKILL } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import type { CharacterFileFormat } from '../campaign/character-files';
import { consequence, strong, working } from '../campaign/lines';
import { addCharacter, introduce } from './characters';
import { scoresOf, sumOfScores } from './elements';
import { openLedger } from './fortune';
import { dealHand } from './hands';
import { addItem } from './items';
import { characterIn, heldCharacter } from './lookup';
import { skillLines } from './skills';
import type { FortunesEvent, FortunesPlay, FortunesState } from './state';
import { mustNotBeCreating } from './table';

const listOf = <Item extends z.ZodType>(item: Item, what: string): z.ZodArray<Item> =>
  z.array(item).max(300, `A sheet holds at most 300 ${what}.`);

const rating = z
  .object({
    score: wholeField('An Element', 1, MOST_FORTUNE),
    energy: wholeField('Energy', 0, MOST_FORTUNE),
    card: cardField.extend({ readAs: cardField.optional() }).nullable(),
    backstory: listOf(cardField, 'cards of backstory'),
  })
  .refine(({ score, energy }) => energy <= score, 'Energy cannot be above its Element’s score.');

const strength = wholeField('Each Element of an edge or a spell', 0, MOST_FORTUNE);
const properties = eachElement(z.object({ full: strength, now: strength, wears: z.boolean() }));

export const packedSchema = z.object({
  name: nameField('A character'),
  role: lineField('A role', LIMITS.name),
  nature: z.enum(NATURES),
  player: z.boolean(),
  elements: eachElement(rating.nullable()),
  skills: listOf(
    z.object({
      name: nameField('A skill'),
      element: elementField,
      points: wholeField('A skill', 1, TOP_SKILL),
    }),
    'skills',
  ),
  facets: listOf(
    z.object({
      name: nameField('A facet'),
      element: elementField,
      modifier: wholeField('A facet', -TOP_FACET, TOP_FACET),
    }),
    'facets',
  ),
  fortune: z
    .object({
      points: wholeField('Fortune', 0, MOST_FORTUNE),
      ceiling: wholeField('The Fortune ceiling', 1, MOST_FORTUNE),
    })
    .refine(({ points, ceiling }) => points <= ceiling, 'Fortune cannot be above its ceiling.')
    .nullable(),
  equipment: listOf(nameField('A piece of equipment'), 'pieces of equipment'),
  magic: wholeField('What a place takes off the dampening', -MOST, MOST),
  edges: listOf(z.object({ name: nameField('An edge'), properties, fleeting: z.boolean() }), 'edges'),
  spells: listOf(
    z.object({
      name: nameField('A spell'),
      effect: lineField('A spell’s effect'),
      master: elementField,
      target: elementField,
      form: z.enum(SPELL_FORMS),
      properties,
      fixed: z.boolean(),
    }),
    'spells',
  ),
});

export type Packed = z.infer<typeof packedSchema>;

export const characterFile: CharacterFileFormat<FortunesState, FortunesEvent, Packed> = {
  schema: packedSchema,
  notes: ['about', ...ELEMENTS, 'fortune'],
  pack(state, id) {
    const character = characterIn(state, id);
    if (state.creation?.character === id) refuse('creating', `Finish creating ${character.name} first.`);
    const carried = (kind: string): unknown[] =>
      state.items.filter((item) => item.owner === id && item.kind === kind);
    // The schema leaves out whatever means nothing in another campaign, such as ids and the ledger.
    const packed = packedSchema.parse({ ...character, edges: carried('edge'), spells: carried('spell') });
    return { packed, portrait: character.portrait };
  },
  unpack,
  describe,
};

function unpack(play: FortunesPlay, packed: Packed, portrait: string | null): string {
  const { elements, skills, facets, equipment, magic, fortune, edges, spells } = packed;
  mustNotBeCreating(play);
  const character = addCharacter(play, packed);
  const owner = character.id;
  const changes = { portrait, elements, skills, facets, equipment, magic };
  play.emit({ type: 'character-changed', character: owner, changes });
  if (fortune) openLedger(play, character, fortune.points, fortune.ceiling);
  for (const edge of edges) addItem(play, { ...edge, kind: 'edge', id: play.newId(), owner });
  for (const spell of spells) addItem(play, { ...spell, kind: 'spell', id: play.newId(), owner });
  const carried = carriedBy(packed);
  introduce(play, character, {
    lines: [
      ...(sumOfScores(character) > 0 ? [working`${scoresOf(character)}`] : []),
      ...skillLines(character),
      ...(fortune ? [consequence`Fortune ${strong(fortune.points)} of ${fortune.ceiling}`] : []),
      ...(carried ? [consequence`Carries ${carried}`] : []),
    ],
  });
  if (character.player) dealHand(play, character);
  return owner;
}

/** A copy is a minor character, unhurt, with no Fortune until it is given some. */
export function duplicate(play: FortunesPlay, { character, count }: CommandOf<'duplicate'>): void {
  const { packed, portrait } = characterFile.pack(play.game, heldCharacter(play, character).id);
  const elements = byElement((element) => {
    const rating = packed.elements[element];
    return rating && { ...rating, energy: rating.score };
  });
  play.label = `Duplicate ${packed.name}`;
  for (let made = 0; made < count; made++) {
    const name = freeName(packed.name, play.game.characters);
    unpack(play, { ...packed, name, elements, player: false, fortune: null }, portrait);
  }
}

function carriedBy({ edges, spells, equipment }: Packed): string {
  return [...[...edges, ...spells].map(({ name }) => name), ...equipment].join(', ');
}

function describe(packed: Packed): { name: string; lines: string[] } {
  const { name, elements, fortune, skills, facets } = packed;
  const scores = ELEMENTS.flatMap((each) =>
    elements[each] ? `${ELEMENT_NAMES[each]} ${elements[each].score}` : [],
  );
  const lists = {
    Skills: skills
      .map((skill) => `${skill.name} ${skill.points} (${ELEMENT_NAMES[skill.element]})`)
      .join(', '),
    Facets: facets.map((facet) => `${facet.name} ${signed(facet.modifier)}`).join(', '),
    Fortune: fortune ? `${fortune.points} of ${fortune.ceiling}` : '',
    Carries: carriedBy(packed),
  };
  const rest = Object.entries(lists).flatMap(([label, text]) => (text ? `${label}: ${text}` : []));
  return { name, lines: [scores.join(' · '), ...rest] };
}
