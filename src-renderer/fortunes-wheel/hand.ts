import type { CharacterView, Odds } from '@shared/fortunes-wheel/views';
import type { Hand } from '@shared/table';
import { counted, percent } from '@shared/words';

function prospectOf({ win, certain }: Odds['cards'][number]): string {
  if (!certain) return `${percent(win)} to win`;
  const { total, margin } = certain;
  return `${total} · ${margin === 0 ? 'a tie' : `${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}`}`;
}

/** With odds, the cards that have none are out of the skill's reach. */
export function handOf(
  character: CharacterView | undefined,
  skill = '',
  odds: Odds | null = null,
): Hand | null {
  if (!character || character.hand.length === 0) return null;
  const label = `${character.name}’s hand`;
  if (!odds?.cards.length) return { label, cards: character.hand };
  const reach = `${skill} reaches ${counted(odds.cards.length, 'card')}`;
  const cards = character.hand.map((card) => {
    const chances = odds.cards.find((each) => each.card === card.id);
    return chances
      ? { ...card, badge: percent(chances.win), prospect: prospectOf(chances) }
      : { ...card, outOfReach: `${reach} from the left.` };
  });
  return { label, caption: `${reach}, with these chances to win`, cards };
}
