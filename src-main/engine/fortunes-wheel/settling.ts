import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Line, ResultCard } from '@shared/journal';
import { plainText } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { remark } from '../campaign/lines';
import { mustHold } from '../campaign/seats';
import { spendSpell } from './casting';
import { moveOn } from './conflicts';
import { blowOf, canShrug, elementHit, isBeaten, takeBlow } from './damage';
import { changeEnergy, drawIfUnknown, ratingOf } from './elements';
import { makeProgress } from './extended-tasks';
import { claim, earn } from './fortune';
import { characterIn } from './lookup';
import { isOn } from './options';
import type { Action, FortunesPlay, FortunesState } from './state';
import { isSure, marginOf, nameOf } from './totals';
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
  const beaten = isBeaten(play.game, action);
  let blood = 0;
  if (blow && element) {
    const card = drawIfUnknown(play, blow.character, element);
    if (card) cards.push({ ...card, label: `${blow.character.name}’s ${ELEMENT_NAMES[element]}`, element });
    if (element === 'earth') blood = Math.min(blow.damage - shrug, ratingOf(blow.character, element).energy);
    lines.push(...takeBlow(play, blow, element, shrug));
  }
  lines.push(
    ...effects(play, action, (harm ?? action.harm) !== 'none'),
    ...spoils(play, action, beaten, blood),
  );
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

/** House rule: making and healing earn no Fortune, and nor does losing to yourself. */
function spoils(play: FortunesPlay, action: Action, beaten: boolean, blood: number): Line[] {
  const { attempt, sides } = action;
  if (attempt.type === 'work') return [];
  const margin = marginOf(action);
  const stakes = [
    { id: sides[0].character, amount: margin },
    { id: sides[1].character === sides[0].character ? null : sides[1].character, amount: -margin },
  ];
  return stakes.flatMap(({ id, amount }, index) => {
    const character = id && characterIn(play.game, id);
    if (!character || !character.fortune || amount === 0) return [];
    const reason = `${amount > 0 ? 'Won' : 'Lost'}: ${plainText(action.title)}`;
    if (amount < 0) return isOn(play.campaign, 'loserPays') ? earn(play, character, amount, reason) : [];
    if (attempt.type === 'heal') return [];
    if (beaten) return index === 0 ? [remark`There is no Fortune in beating ${nameOf(sides[1])} now.`] : [];
    if (isSure(action) && claim(play, character, 'win') === 0)
      return [remark`A win with no card turned earns Fortune only once in a scene.`];
    const bled = index === 0 && attempt.type === 'act' && attempt.sacrifice;
    return bled ? earn(play, character, blood, 'Blood sacrifice') : earn(play, character, amount, reason);
  });
}
