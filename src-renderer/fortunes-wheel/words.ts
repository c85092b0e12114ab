import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import type { Harm } from '@shared/fortunes-wheel/attempts';
import { NATURES, propertyNames, type ByElement, type Item } from '@shared/fortunes-wheel/sheets';
import type { CharacterView } from '@shared/fortunes-wheel/views';

interface Choice<Value> {
  value: Value;
  label: string;
}

/** The rulebook names a character after the cards are read. Until then they go by this. */
export const UNNAMED = 'Someone';

export const ELEMENT_USES: ByElement<string> = {
  fire: 'Will, temper and invention',
  earth: 'Body, means and practical work',
  water: 'Feeling, instinct and people',
  air: 'Wits, learning and theory',
};

export const PLACE_ASPECTS: ByElement<string> = {
  fire: 'What is known of it',
  earth: 'Its size and condition',
  water: 'Its secrets',
  air: 'Its history',
};

export const ELEMENT_PROMPTS: ByElement<string> = {
  fire: 'What drives them, and what does everyone see first?',
  earth: 'What body and means have they, and where is that leading?',
  water: 'What do they feel, and what do they hide?',
  air: 'Who taught them, and which choice brought them here?',
};

export const SKILL_IDEAS: ByElement<string> = {
  fire: 'A creative skill: Art, Command…',
  earth: 'A practical skill: Sailing, Brawling…',
  water: 'A skill with people: Persuasion…',
  air: 'A learned skill: Medicine, Law…',
};

export const ELEMENT_CHOICES = ELEMENTS.map((element) => ({
  value: element,
  label: ELEMENT_NAMES[element],
  hint: ELEMENT_USES[element],
  element,
}));

/** Each Element with the energy that it has now. */
export function elementsOf(character?: CharacterView): Choice<Element>[] {
  return ELEMENTS.map((value) => ({
    value,
    label: `${ELEMENT_NAMES[value]} ${character?.elements[value]?.energy ?? '?'}`,
  }));
}

export const DRAW_IT = { value: 'draw', label: 'Draw it' } as const;

export const NATURE_CHOICES = NATURES.map((value) => ({ value, label: `A ${value}` }));

export const FORM_CHOICES = [
  { value: 'rote', label: 'By rote', hint: 'Cast in one action, if it fits in memory' },
  { value: 'tome', label: 'In a tome', hint: 'Read over one action for each point of Power' },
  { value: 'scroll', label: 'On a scroll', hint: 'Read like a tome, and used up unless it is fixed' },
] as const;

export function harmChoices(used?: Element): Choice<Harm>[] {
  return [
    { value: 'used', label: used ? `Damage to ${ELEMENT_NAMES[used]}` : 'The loser is hurt' },
    ...ELEMENTS.filter((element) => element !== used).map((value) => ({
      value,
      label: `Damage to ${ELEMENT_NAMES[value]}`,
    })),
    { value: 'none', label: 'No damage' },
  ];
}

export function named(things: { id: string; name: string }[]): Choice<string>[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

export function propertyChoices(item: Pick<Item, 'kind'>): (Choice<Element> & { element: Element })[] {
  return ELEMENTS.map((element) => ({ value: element, label: propertyNames(item)[element], element }));
}

/** "Power 3 of 4", kept on one line. */
export function figureText(label: string, now: number, full: number): string {
  return [label, now, ...(now < full ? ['of', full] : [])].join('\u00a0');
}
