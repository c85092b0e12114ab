import { ELEMENT_NAMES } from '@shared/cards';
import type { Attempt } from '@shared/fortunes-wheel/attempts';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { clone } from '@shared/plain-data';
import { say, who } from '../campaign/lines';
import { frameCasting } from './casting';
import { edgesToHand } from './edges';
import { isIncapacitated } from './elements';
import { building, frameWork } from './extended-tasks';
import { fighterIn } from './fighters';
import { frameHealing } from './healing';
import { characterIn, sameName } from './lookup';
import { characterSide, opposingSide } from './sides';
import type { Action, Campaign, FortunesState } from './state';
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
  const opposition = opposingSide(campaign, actor, attempt.opposition);
  const sides: Action['sides'] = [actor, opposition];
  if (attempt.sacrifice) return { title: say`${character} tries to sacrifice ${nameOf(opposition)}`, sides };
  if (attempt.purpose) return { title: say`${character} tries to ${attempt.purpose}`, sides };
  if (opposition.character === actor.character) return { title: say`${character} struggles within`, sides };
  if (opposition.name) return { title: say`${character} takes on ${nameOf(opposition)}`, sides };
  return { title: say`${character} tests their ${ELEMENT_NAMES[attempt.actor.element]}`, sides };
}

/** The last attempt, or in a conflict the last of whoever's turn it is, less whatever no longer applies. */
export function toRepeat(state: FortunesState): Attempt | null {
  const last = state.conflict ? fighterIn(state, state.conflict.turn)?.lastAttempt : state.lastAttempt;
  const character = state.characters.find(({ id }) => id === last?.actor.character);
  if (!last || !character) return null;
  const attempt = clone(last);
  const { actor } = attempt;
  const resisting =
    'opposition' in attempt && attempt.opposition.kind === 'character' ? [attempt.opposition] : [];
  const fallen = state.characters.some(
    (each) => each.id === resisting[0]?.character && isIncapacitated(each),
  );
  if (state.conflict && fallen) return null;
  for (const side of [actor, ...resisting]) {
    side.edges = side.edges.filter((id) => edgesToHand(state, side.character).some((edge) => edge.id === id));
  }
  if (attempt.type !== 'work') return attempt;
  const task = state.tasks.find(({ id }) => id === attempt.task);
  const next = task && building(task);
  if (!next) return null;
  const element = attempt.actor.element ?? next;
  const has = (list: { name: string; element: string }[], name = ''): boolean =>
    list.some((each) => each.element === element && sameName(each.name, name));
  if (!has(character.skills, actor.skill)) delete actor.skill;
  if (!has(character.facets, actor.facet)) delete actor.facet;
  return attempt;
}
