import type { Marking, Order } from './marking';

export function arrangeWeb(marking: Marking, { cards }: Order<'arrange-web'>): void {
  const kept = marking.sight.web();
  const moved = cards.flatMap(({ subject, x, y }) => {
    const { id } = marking.subject(subject);
    return kept[id]?.x === x && kept[id].y === y ? [] : [[id, { x, y }] as const];
  });
  marking.play.label = 'Arrange the web';
  if (moved.length > 0) marking.emit({ type: 'web-arranged', cards: Object.fromEntries(moved) });
}

export function tidyWeb(marking: Marking): void {
  const subjects = Object.keys(marking.sight.web());
  marking.play.label = 'Tidy the web';
  if (subjects.length > 0) marking.emit({ type: 'web-tidied', subjects });
}
