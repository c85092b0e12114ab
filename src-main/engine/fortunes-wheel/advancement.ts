import { cardTitle, ELEMENT_NAMES, rankOf, suitOf, type Card } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { TOP_SCORE } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { asRead } from '@shared/table';
import { consequence, remark, say, strong, who, working } from '../campaign/lines';
import { mustBeStanding, raised, ratingOf } from './elements';
import { mustBeAtPeace } from './fighters';
import { pay } from './fortune';
import { heldCharacter } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';

const BASE_PRICE = 10;
const CHANGE_PRICE = 5;

export function advance(play: FortunesPlay, command: CommandOf<'advance'>): void {
  const { element } = command;
  const character = heldCharacter(play, command.character);
  mustBeAtPeace(play.campaign, character);
  mustBeStanding(character);
  const name = ELEMENT_NAMES[element];
  const { score } = ratingOf(character, element);
  if (score >= TOP_SCORE) refuse('top-score', `${name} cannot be advanced past ${TOP_SCORE}.`);
  const rating = raised(ratingOf(character, element));
  const stepped = rating.card && asRead(rating.card);
  const card = changed(stepped, command);
  const extras = [
    ...(card?.id === stepped?.id ? [] : ['suit']),
    ...(card?.orientation === stepped?.orientation ? [] : ['orientation']),
  ];
  const price = score + BASE_PRICE + CHANGE_PRICE * extras.length;
  const paid = pay(play, character, price, `Advanced ${name}`);
  play.emit({ type: 'element-rated', character: character.id, element, rating: { ...rating, card } });
  const parts = extras.map((extra) => ` + ${extra} ${CHANGE_PRICE}`).join('');
  const lines = [
    working`Price: score ${score} + ${BASE_PRICE}${parts} = ${strong(`${price} Fortune`)}`,
    ...paid,
    consequence`${name} ${score} → ${rating.score}, with a point to spend on skills`,
    ...(card ? [remark`Its card is now ${cardTitle(card)}.`] : []),
  ];
  report(play, say`${who(character)} advances in ${name}`, lines, card ? [card] : []);
}

function changed(card: Card | null, { suit, orientation }: CommandOf<'advance'>): Card | null {
  if ((suit && !(card && suitOf(card.id))) || (orientation && !card)) {
    refuse('no-card', 'This Element has no card that can be changed in that way.');
  }
  return (
    card && {
      id: suit ? `${suit}-${rankOf(card.id)}` : card.id,
      orientation: orientation ?? card.orientation,
    }
  );
}
