import type { RollRequest, Side } from '@shared/exalted-fate/rolls';
import type { Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { isWithheld } from '../campaign/world/private-sheets';
import { defenceOf, threatOf } from './habits';
import { characterIn } from './lookup';
import { isAnswer } from './plan';
import type { Character, ExaltedState } from './state';
import { plainSheet } from './story';

type Campaign = CampaignState<ExaltedState>;

/** What stands in for a private sheet: a name and a face. */
export function blank({ id, sheet }: Character): Character {
  return {
    id,
    sheet: { ...plainSheet(sheet.name), portrait: sheet.portrait },
    ...{ fate: 0, essence: 0, stress: { body: 0, mind: 0, spirit: 0 } },
    ...{ effects: [], uses: {}, experience: [], unwritten: null, gains: {} },
  };
}

export function withBlanks(campaign: Campaign, seat: Seat): ExaltedState {
  const { game } = campaign;
  return {
    ...game,
    characters: game.characters.map((each) => (isWithheld(campaign, seat, each.id) ? blank(each) : each)),
    handed: game.handed && asOffered(campaign, seat, game.handed),
  };
}

/** A roll as it is offered to a seat, which is not told what dice a private sheet would bring. */
export function asOffered<Roll extends RollRequest>(campaign: Campaign, seat: Seat, roll: Roll): Roll {
  const known = <One extends Side>(side: One): One =>
    isWithheld(campaign, seat, side.character) ? { ...side, trait: roll.actor.trait, sources: [] } : side;
  const { actor, against } = roll;
  const spell = isWithheld(campaign, seat, actor.character) ? null : roll.spell;
  return {
    ...roll,
    spell,
    actor: known(actor),
    against: against.kind === 'opponent' ? known(against) : against,
  };
}

/** Nobody can choose dice from a sheet that they cannot read, so it meets them with its usual defence. */
export function asMet(campaign: Campaign, seat: Seat, roll: RollRequest): RollRequest {
  const { game } = campaign;
  const { actor, against } = roll;
  // Whoever answers a private sheet's roll was not told what it brings.
  if (
    game.handed &&
    isWithheld(campaign, seat, actor.character) &&
    isAnswer(withBlanks(campaign, seat), roll)
  )
    return { ...game.handed, against };
  if (against.kind !== 'opponent' || !isWithheld(campaign, seat, against.character)) return roll;
  const spell = characterIn(game, actor.character).sheet.spells.find(({ id }) => id === roll.spell);
  const defence = defenceOf(game, characterIn(game, against.character), threatOf(actor, spell));
  return { ...roll, against: { kind: 'opponent', ...defence } };
}
