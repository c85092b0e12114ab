import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Line, ResultCard } from '@shared/journal';
import { plainText } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { mustHold } from '../campaign/seats';
import { spendSpell } from './casting';
import { moveOn } from './conflicts';
import { blowOf, canShrug, elementHit, takeBlow } from './damage';
import { changeEnergy, drawIfUnknown } from './elements';
import { makeProgress } from './extended-tasks';
import { changeFortune } from './fortune';
import { characterIn } from './lookup';
import { isOn } from './options';
import type { Action, FortunesPlay, FortunesState } from './state';
import { marginOf } from './totals';
import { weaken, wear } from './wear-and-fixing';

export function unsettled({ action }: FortunesState): Action & { entry: string } {
  if (action?.stage !== 'settling' || !action.entry)
    refuse('nothing-to-settle', 'No result is waiting to be accepted.');
  return { ...action, entry: action.entry };
}

export function settle(play: FortunesPlay, { shrug, harm }: Omit<CommandOf<'settle'>, 'type'>): void {
  const action = unsettled(play.game);
  const standing = blowOf(play.game, action);
  const blow = blowOf(play.game, action, harm);
  if (canShrug(standing)) mustHold(play.seat, standing.character);
  if (canShrug(blow)) mustHold(play.seat, blow.character);
  const most = canShrug(blow) ? blow.mostShrugged : 0;
  if (shrug > most)
    refuse('cannot-shrug', most ? `At most ${most} can be shrugged off.` : 'Nothing can be shrugged off.');
  const lines: Line[] = [];
  const cards: ResultCard[] = [];
  const element = blow && elementHit(blow);
  if (blow && element) {
    const card = drawIfUnknown(play, blow.character, element);
    if (card) cards.push({ ...card, label: `${blow.character.name}’s ${ELEMENT_NAMES[element]}`, element });
    lines.push(...takeBlow(play, blow, element, shrug));
  }
  lines.push(...effects(play, action, (harm ?? action.harm) !== 'none'), ...spoils(play, action));
  for (const edge of action.sides.flatMap((side) => side.edges)) lines.push(...wear(play, edge, 'fire'));
  play.label ??= shrug > 0 ? 'Shrug off the damage' : 'Accept the result';
  if (lines.length > 0) play.amend(action.entry, { lines, cards });
  play.emit({ type: 'action-settled' });
  moveOn(play, { acted: action.sides[0].character ?? '' });
}

/** Carrying on with something else accepts a result, unless a real choice is still open. */
export function settleInPassing(play: FortunesPlay): void {
  const { action } = play.game;
  if (action?.stage === 'choosing') refuse('choosing', 'Choose a card for the action first, or withdraw it.');
  if (action?.stage !== 'settling') return;
  const blow = blowOf(play.game, action);
  if (canShrug(blow)) refuse('shrugging', `First take or shrug off the damage to ${blow.character.name}.`);
  const { label } = play;
  settle(play, { shrug: 0 });
  play.label = label;
}

function effects(play: FortunesPlay, action: Action, harmful: boolean): Line[] {
  const { attempt } = action;
  const margin = marginOf(action);
  if (attempt.type === 'work') return makeProgress(play, attempt.task, margin);
  if (attempt.type === 'heal') {
    return changeEnergy(play, characterIn(play.game, attempt.patient), attempt.element, Math.max(0, margin));
  }
  const { item } = action.sides[1];
  const lines: Line[] = [];
  if (item)
    lines.push(...(margin > 0 && harmful ? weaken(play, item, 'earth', margin) : wear(play, item, 'earth')));
  if (attempt.type === 'cast') lines.push(...spendSpell(play, attempt.spell));
  return lines;
}

/** House rule: an extended task's margins earn no Fortune, and nor does losing to yourself. */
function spoils(play: FortunesPlay, action: Action): Line[] {
  if (action.attempt.type === 'work') return [];
  const margin = marginOf(action);
  const [actor, opposition] = action.sides.map((side) => side.character);
  const stakes = [
    { id: actor, amount: margin },
    { id: opposition === actor ? null : opposition, amount: -margin },
  ];
  return stakes.flatMap(({ id, amount }) => {
    if (!id || (amount < 0 && !isOn(play.campaign, 'loserPays'))) return [];
    const reason = `${amount > 0 ? 'Won' : 'Lost'}: ${plainText(action.title)}`;
    return changeFortune(play, characterIn(play.game, id), amount, reason);
  });
}
