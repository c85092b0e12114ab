import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import { propertyNames, signed, type Item } from '@shared/fortunes-wheel/sheets';
import type { Character } from '@shared/fortunes-wheel/sheets';
import type { PrintedSheet, Score, SheetRow } from '../campaign/printed-sheet';
import { notesOn } from './characters';
import type { Campaign, FortunesState } from './state';

export function sheets({ game }: Campaign): PrintedSheet[] {
  return game.characters.map((character) => ({
    id: character.id,
    name: character.name,
    about: character.role || (character.nature === 'person' ? '' : `A ${character.nature}`),
    portrait: character.portrait,
    player: character.player,
    scores: [...ELEMENTS.map((element) => scoreOf(character, element)), ...fortuneOf(character)],
    sections: Object.entries(rowsOf(game, character)).map(([heading, rows]) => ({ heading, rows })),
    notes: notesOn(character),
  }));
}

function scoreOf(character: Character, element: Element): Score {
  const rating = character.elements[element];
  const label = ELEMENT_NAMES[element];
  if (!rating) return { label, element, value: '', detail: 'not yet drawn' };
  const { score, energy, card } = rating;
  return {
    label,
    element,
    value: String(score),
    detail: energy === score ? undefined : `energy ${energy}`,
    card: card ?? undefined,
    track: { filled: energy, of: score },
  };
}

function fortuneOf({ fortune }: Character): Score[] {
  return fortune
    ? [{ label: 'Fortune', value: String(fortune.points), detail: `of ${fortune.ceiling}` }]
    : [];
}

function rowsOf(game: FortunesState, character: Character): Record<string, SheetRow[]> {
  const owned = game.items.filter(({ owner }) => owner === character.id);
  return {
    Skills: character.skills.map(({ name, element, points }) => ({
      name,
      value: `${ELEMENT_NAMES[element]} ${points}`,
    })),
    Facets: character.facets.map(({ name, element, modifier }) => ({
      name,
      value: `${ELEMENT_NAMES[element]} ${signed(modifier)}`,
    })),
    Edges: owned.filter(({ kind }) => kind === 'edge').map(itemRow),
    Spells: owned.filter(({ kind }) => kind === 'spell').map(itemRow),
    Equipment: character.equipment.map((name) => ({ name })),
    Distractions: game.distractions
      .filter(({ on }) => on === character.id)
      .map(({ name, value }) => ({ name, value: signed(-value) })),
  };
}

function itemRow(item: Item): SheetRow {
  const properties = ELEMENTS.map((element) => {
    const { now, full } = item.properties[element];
    return `${propertyNames(item)[element]} ${now}${now === full ? '' : ` of ${full}`}`;
  }).join(', ');
  if (item.kind === 'edge') return { name: item.name, detail: properties };
  const aim = `${ELEMENT_NAMES[item.master]} against ${ELEMENT_NAMES[item.target]}`;
  return {
    name: item.name,
    value: item.form,
    detail: [aim, properties, item.effect].filter(Boolean).join('. '),
  };
}
