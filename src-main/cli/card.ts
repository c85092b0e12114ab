import { Command } from 'commander';
import { parseCard } from '@shared/card-names';
import { cardName, cardTitle, elementOf, ELEMENT_NAMES } from '@shared/cards';
import { meaningOf } from '@shared/meanings';
import { unwrap } from '@shared/outcome';
import { cardValue } from '../engine/fortunes-wheel/card-values';

export function cardCommand(): Command {
  return new Command('card')
    .description('read a typed card and give its meaning')
    .argument('<text...>', 'such as "8 of Swords (Night)" or M16r')
    .option('--json', 'print one JSON value')
    .action((words: string[], { json }: { json?: boolean }) => {
      const card = unwrap(parseCard(words.join(' ')));
      const { keywords, text } = meaningOf(card);
      const value = cardValue(card.id);
      const element = elementOf(card.id);
      if (json) {
        const { id, orientation } = card;
        console.log(
          JSON.stringify({
            card: id,
            orientation,
            value,
            name: cardName(id),
            element,
            keywords,
            meaning: text,
          }),
        );
      } else {
        const facts = element ? `${ELEMENT_NAMES[element]}, value ${value}` : `value ${value}`;
        console.log(`${cardTitle(card)} (${facts})\n${keywords.join(' · ')}\n${text}`);
      }
    });
}
