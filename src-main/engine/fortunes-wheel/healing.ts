import { ELEMENT_NAMES, ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Character } from '@shared/fortunes-wheel/sheets';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { say, strong, who, working } from '../campaign/lines';
import { changeEnergy, ratingOf } from './elements';
import { mustBeAtPeace } from './fighters';
import { pay } from './fortune';
import { characterIn, heldCharacter } from './lookup';
import { report } from './report';
import { characterSide, obstacle } from './sides';
import type { Action, Campaign, FortunesPlay } from './state';

const RESTORING_PRICE = 2;

/** The Element that most needs mending. */
export function woundOf({ elements }: Character): Element | undefined {
  const hurt = ELEMENTS.filter((each) => elements[each]?.energy !== elements[each]?.score);
  return hurt.find((each) => elements[each]?.energy === 0) ?? hurt[0];
}

function missing(character: Character, { element }: CommandOf<'heal' | 'restore'>): number {
  const { score, energy } = ratingOf(character, element);
  if (energy >= score) refuse('unhurt', `${character.name}’s ${ELEMENT_NAMES[element]} is already full.`);
  return score - energy;
}

/** House rule: healing is an action against the missing energy. */
export function frameHealing(
  campaign: Campaign,
  attempt: CommandOf<'heal'>,
): Pick<Action, 'title' | 'sides'> {
  const healer = characterIn(campaign.game, attempt.actor.character);
  const patient = characterIn(campaign.game, attempt.patient);
  mustBeAtPeace(campaign, patient);
  const name = ELEMENT_NAMES[attempt.element];
  return {
    title: say`${who(healer)} tries to heal ${healer === patient ? 'their own' : say`${who(patient)}’s`} ${name}`,
    sides: [
      characterSide(campaign, attempt.actor, attempt.actor.element),
      obstacle('', `missing ${name}`, missing(patient, attempt)),
    ],
  };
}

export function restore(play: FortunesPlay, command: CommandOf<'restore'>): void {
  const { element, points } = command;
  const character = characterIn(play.game, command.character);
  mustBeAtPeace(play.campaign, character);
  const name = ELEMENT_NAMES[element];
  const most = missing(character, command);
  if (points > most)
    refuse('over-score', `${character.name} is missing only ${counted(most, 'point')} of ${name}.`);
  const price = points * RESTORING_PRICE;
  report(play, say`Fortune restores ${who(character)}`, [
    working`${counted(points, 'point')} × ${RESTORING_PRICE} = ${strong(`${price} Fortune`)}`,
    ...pay(play, heldCharacter(play, command.by), price, `Restored ${points} ${name}`),
    ...changeEnergy(play, character, element, points),
  ]);
}

/** The table decides when enough time has passed. */
export function rest(play: FortunesPlay, command: CommandOf<'rest'>): void {
  const character = heldCharacter(play, command.character);
  mustBeAtPeace(play.campaign, character);
  const lines = ELEMENTS.flatMap((element) => {
    const rating = character.elements[element];
    return rating ? changeEnergy(play, character, element, rating.score) : [];
  });
  if (lines.length === 0) refuse('unhurt', `${character.name} has lost no energy.`);
  report(play, say`${who(character)} rests and recovers`, lines);
}
