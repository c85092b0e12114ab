import type { Standing } from '@shared/display';
import { isPlayers } from '@shared/exalted-fate/sheet';
import { capitalised } from '@shared/words';
import { conflictView } from './conflict';
import { characterIn } from './lookup';
import type { Character, ExaltedState } from './state';
import { hurtOf } from './story';
import { downAs, shareLeft } from './traits';

/** Those in the conflict, in the order that they act, and then the rest of the party. */
export function roster(game: ExaltedState): Standing[] {
  const { fighters = [], turn, decided } = conflictView(game) ?? {};
  const others = game.characters.filter(
    ({ id, sheet }) => isPlayers(sheet) && !fighters.some((each) => each.id === id),
  );
  return [
    ...fighters.map(({ id, side, acted }) =>
      standing(characterIn(game, id), side, id === turn && !decided ? 'now' : acted ? 'acted' : 'waiting'),
    ),
    ...others.map((character) => standing(character, 'party', null)),
  ];
}

function standing(character: Character, side: Standing['side'], turn: Standing['turn']): Standing {
  const { id, sheet, essence, fate } = character;
  return {
    id,
    name: sheet.name,
    side,
    turn: downAs(character) ? 'down' : turn,
    state: capitalised(hurtOf(character) || 'unhurt'),
    means: isPlayers(sheet) ? `${sheet.chosen ? `Essence ${essence} · ` : ''}FATE ${fate}` : '',
    left: shareLeft(character),
  };
}
