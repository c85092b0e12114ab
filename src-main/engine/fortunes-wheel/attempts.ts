import { ELEMENT_NAMES, type Element } from '@shared/cards';
import type { Attempt } from '@shared/fortunes-wheel/attempts';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { say, who } from '../campaign/lines';
import { frameCasting } from './casting';
import { isIncapacitated } from './elements';
import { building, frameWork } from './extended-tasks';
import { fighterIn } from './fighters';
import { frameHealing } from './healing';
import { characterIn, spellsIn } from './lookup';
import { characterSide, opposingSide } from './sides';
import { defenderIn, stillPossible, usualDefence, usualTarget } from './stances';
import type { Action, Campaign, Fighter, FortunesState } from './state';
import { nameOf } from './totals';

/** An attempt as the two sides that it sets against each other, before any card. */
export function frame(campaign: Campaign, attempt: Attempt): Action {
  const harm = 'harm' in attempt ? attempt.harm : 'none';
  return { attempt, ...framing(campaign, attempt), harm, stage: 'choosing', entry: null };
}

function framing(campaign: Campaign, attempt: Attempt): Pick<Action, 'title' | 'sides'> {
  switch (attempt.type) {
    case 'act':
      return frameAct(campaign, attempt);
    case 'heal':
      return frameHealing(campaign, attempt);
    case 'work':
      return frameWork(campaign, attempt);
    case 'cast':
      return frameCasting(campaign, attempt);
  }
}

function frameAct(campaign: Campaign, attempt: CommandOf<'act'>): Pick<Action, 'title' | 'sides'> {
  const character = who(characterIn(campaign.game, attempt.actor.character));
  const actor = characterSide(campaign, attempt.actor, attempt.actor.element);
  const opposition = opposingSide(
    campaign,
    actor,
    attempt.opposition,
    attempt.sacrifice ? 'earth' : undefined,
  );
  const sides: Action['sides'] = [actor, opposition];
  if (attempt.sacrifice) return { title: say`${character} tries to sacrifice ${nameOf(opposition)}`, sides };
  if (attempt.purpose) return { title: say`${character} tries to ${attempt.purpose}`, sides };
  if (opposition.character === actor.character) return { title: say`${character} struggles within`, sides };
  if (opposition.name) return { title: say`${character} takes on ${nameOf(opposition)}`, sides };
  return { title: say`${character} tests their ${ELEMENT_NAMES[attempt.actor.element]}`, sides };
}

/** The last attempt, or in a conflict the last of whoever's turn it is, less whatever no longer applies. */
export function toRepeat(state: FortunesState): Attempt | null {
  const last = state.conflict ? lastTurnOf(fighterIn(state, state.conflict.turn)) : state.lastAttempt;
  if (!last || !state.characters.some(({ id }) => id === last.actor.character)) return null;
  if (last.type === 'work') {
    const task = state.tasks.find(({ id }) => id === last.task);
    const next = task && building(task);
    return next ? { ...last, actor: stillPossible(state, last.actor, last.actor.element ?? next) } : null;
  }
  if (last.type !== 'cast')
    return aimed(state, { ...last, actor: stillPossible(state, last.actor, last.actor.element) });
  const spell = spellsIn(state).find(({ id }) => id === last.spell);
  return spell
    ? aimed(state, { ...last, actor: stillPossible(state, last.actor, spell.master) }, spell.target)
    : null;
}

/** A one-off edge or distraction was for that turn alone, unless its spell is still being read. */
function lastTurnOf(fighter: Fighter | undefined): Attempt | null {
  const last = fighter?.lastAttempt ?? null;
  if (!last || fighter?.reading || !('opposition' in last)) return last;
  return Object.assign({}, last, {
    actor: { ...last.actor, modifier: 0 },
    opposition: { ...last.opposition, modifier: 0 },
  });
}

/** Never again at the beaten, or at someone who has left the conflict or become an ally. The next rival takes their place. */
function aimed(state: FortunesState, attempt: Attempt, element?: Element): Attempt | null {
  const defender = defenderIn(attempt);
  if (!defender || !('opposition' in attempt)) return attempt;
  const id = defender.character;
  const fighter = fighterIn(state, attempt.actor.character);
  const next = fighter && usualTarget(state, fighter);
  const involved = fighterIn(state, id) ?? state.conflict?.out?.some(({ character }) => character === id);
  const fair = !involved || id === next?.character || id === attempt.actor.character;
  if (fair && state.characters.some((each) => each.id === id && !isIncapacitated(each)))
    return { ...attempt, opposition: stillPossible(state, defender, element ?? defender.element) };
  if (!next) return null;
  const opposition = {
    ...usualDefence(state, next.character, next.element),
    element: next.element,
    kind: 'character' as const,
    chooses: true,
  };
  return attempt.type === 'act' ? { ...attempt, opposition, purpose: '' } : { ...attempt, opposition };
}
