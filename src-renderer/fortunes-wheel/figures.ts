import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
import type { Figure } from '@shared/fortunes-wheel/commands';
import { propertyNames, type Item, type Task } from '@shared/fortunes-wheel/sheets';
import type { CharacterView, FortunesView } from '@shared/fortunes-wheel/views';

/** A number that can be corrected by hand, and what it is now. */
export type NamedFigure = [label: string, figure: Figure, now: number];

export function sheetFigures(
  game: FortunesView,
  { id: character, elements, fortune }: CharacterView,
): NamedFigure[] {
  const figures = ELEMENTS.flatMap((element): NamedFigure[] => {
    const rating = elements[element];
    if (!rating) return [];
    return (['energy', 'score'] as const).map((of) => [
      `${ELEMENT_NAMES[element]} ${of}`,
      { of, character, element },
      rating[of],
    ]);
  });
  if (fortune) {
    figures.push(['Fortune', { of: 'fortune', character }, fortune.points]);
    figures.push(['Fortune ceiling', { of: 'ceiling', character }, fortune.ceiling]);
  }
  const fighter = game.conflict?.fighters.find((each) => each.character === character);
  if (fighter?.initiative !== undefined)
    figures.push(['Initiative', { of: 'initiative', character }, fighter.initiative]);
  return figures;
}

export function itemFigures(item: Item): NamedFigure[] {
  return ELEMENTS.flatMap((element): NamedFigure[] => {
    const name = propertyNames(item)[element];
    const { full, now } = item.properties[element];
    return [
      [`Full ${name}`, { of: 'full-property', item: item.id, element }, full],
      [`${name} left`, { of: 'property', item: item.id, element }, now],
    ];
  });
}

export function taskFigures({ id: task, product, aims, progress, time }: Task): NamedFigure[] {
  const figures = ELEMENTS.flatMap((element): NamedFigure[] => [
    [`${propertyNames(product)[element]} built`, { of: 'progress', task, element }, progress[element]],
    [`${propertyNames(product)[element]} aimed at`, { of: 'aim', task, element }, aims[element]],
  ]);
  return [...figures, ['Time spent', { of: 'time', task }, time]];
}
