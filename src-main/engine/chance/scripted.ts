import { parseCard } from '@shared/card-names';
import { cardName, type Card } from '@shared/cards';
import { unwrap } from '@shared/outcome';
import type { Chance } from './chance';

/** Cards in short codes and die faces, each in the order they fall: `{ cards: '3Cur M20', dice: [6, 2] }`. */
export interface Script {
  cards?: string;
  dice?: number[];
}

interface ScriptedChance extends Chance {
  unused(): number;
}

export function scriptedChance(script: Script): ScriptedChance {
  const cards = (script.cards?.match(/\S+/g) ?? []).map((code) => unwrap(parseCard(code)));
  const faces = [...(script.dice ?? [])];
  return {
    card(pile): Card {
      const card = cards.shift();
      if (!card) throw new Error('The script has run out of cards.');
      if (!pile.includes(card.id)) throw new Error(`The ${cardName(card.id)} is not in the deck.`);
      return card;
    },
    face(sides): number {
      const face = faces.shift();
      if (face === undefined) throw new Error('The script has run out of dice.');
      if (face < 1 || face > sides) throw new Error(`A d${sides} has no ${face}.`);
      return face;
    },
    unused: () => cards.length + faces.length,
  };
}
