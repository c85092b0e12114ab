import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import type { Standing } from '@shared/display';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { isIncapacitated } from './elements';
import { isWon, sideOf } from './fighters';
import { characterIn } from './lookup';
import type { FortunesState } from './state';

/** Those in the conflict, in the order that they act, and then the rest of the party. */
export function roster(game: FortunesState): Standing[] {
  const { conflict, characters } = game;
  const now = conflict?.fighters.findIndex(({ character }) => character === conflict.turn) ?? 0;
  const fallen = (conflict?.out ?? []).filter((each) => isIncapacitated(characterIn(game, each.character)));
  const fighting = [...(conflict?.fighters ?? []), ...fallen].map((fighter, index): Standing => {
    const { down, ...state } = standing(characterIn(game, fighter.character), fighter.element);
    const turn = index < now ? 'acted' : index === now && !isWon(game) ? 'now' : 'waiting';
    return { ...state, side: sideOf(game, fighter), turn: down ? 'down' : turn };
  });
  const others = characters.filter(({ id, player }) => player && !fighting.some((each) => each.id === id));
  return [
    ...fighting,
    ...others.map((character): Standing => {
      const { down, ...state } = standing(character);
      return { ...state, side: 'party', turn: down ? 'down' : null };
    }),
  ];
}

/** The Element that they fight with, and any other that is hurt. */
function standing(
  character: Character,
  fought?: Element,
): Omit<Standing, 'side' | 'turn'> & { down: boolean } {
  const { id, name, elements, fortune } = character;
  const shown = ELEMENTS.flatMap((element) => {
    const rating = elements[element];
    return rating && (element === fought || rating.energy < rating.score) ? { element, ...rating } : [];
  });
  const words = shown.map(({ element, energy, score }) => `${ELEMENT_NAMES[element]} ${energy} of ${score}`);
  return {
    id,
    name,
    state: words.join(', ') || 'Unhurt',
    means: fortune ? `Fortune ${fortune.points}` : '',
    left: Math.max(0, Math.min(1, ...shown.map(({ energy, score }) => energy / Math.max(score, 1)))),
    down: isIncapacitated(character),
  };
}

/** The journal says "Lost by 8", of whoever acted. */
export function outcomeFor(words: string, actor: string, opponent: string | undefined): string {
  return words.replace(/^(Won|Lost)(?= by \d)/, (word) =>
    word === 'Won' ? `${actor} wins` : opponent ? `${opponent} wins` : `${actor} loses`,
  );
}
