import type { CharacterView, Odds } from '@shared/fortunes-wheel/views';
import type { Hand } from '@shared/table';
import { counted, percent } from '@shared/words';

function prospectOf({ win, certain }: Odds['cards'][number]): string {
  if (!certain) return `${percent(win)} to win`;
  const { total, margin } = certain;
  return `${total} · ${margin === 0 ? 'a tie' : `${margin > 0 ? 'wins' : 'loses'} by ${Math.abs(margin)}`}`;
}

/** `reach` is how many cards the skill can play, from the left. */
export function handOf(
  character: CharacterView | undefined,
  skill = '',
  odds: Odds | null = null,
  reach = odds?.cards.length ?? 0,
): Hand | null {
  if (!character || character.hand.length === 0) return null;
  const label = `${character.name}’s hand`;
  if (reach === 0) return { label, cards: character.hand };
  const reaches = `${skill} reaches ${counted(Math.min(reach, character.hand.length), 'card')}`;
  const cards = character.hand.map((card, index) => {
    if (index >= reach) return { ...card, outOfReach: `${reaches} from the left.` };
    const chances = odds?.cards.find((each) => each.card === card.id);
    return chances ? { ...card, badge: percent(chances.win), prospect: prospectOf(chances) } : card;
  });
  return { label, caption: odds ? `${reaches}, with these chances to win` : reaches, cards };
}
