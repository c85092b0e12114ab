import { ELEMENTS } from '@shared/cards';
import type { CheckedQuery } from '@shared/fortunes-wheel/commands';
import { byElement, type Character } from '@shared/fortunes-wheel/sheets';
import type {
  ActionView,
  CharacterView,
  ConflictView,
  Forecast,
  FortunesView,
} from '@shared/fortunes-wheel/views';
import { plainText } from '@shared/journal';
import { holds, seesHand, type Seat } from '../campaign/seats';
import { chooserOf } from './actions';
import { frame, toRepeat } from './attempts';
import { castingTime, drainOf, exhausts, priceOfCasting } from './casting';
import { ceilingAfter } from './character-creation';
import { blowOf, canShrug, leastToStand } from './damage';
import { dampeningHere } from './dampening';
import { edgesToHand, isBroken } from './edges';
import { isAtOdds, isIncapacitated } from './elements';
import { enchantable } from './enchanting-cards';
import { building, priceOfMaking } from './extended-tasks';
import { rivalsOf } from './fighters';
import { handIn } from './hands';
import { woundOf } from './healing';
import { edgesIn, spellsIn } from './lookup';
import { oddsOf } from './odds';
import { isOn } from './options';
import { permissions } from './permissions';
import { rescueFor } from './rescue';
import { hindering } from './sides';
import { unspentSkillPoints } from './skills';
import { memoryOf } from './spells';
import type { Action, Campaign, Conflict } from './state';
import { sumText, totalOf } from './totals';
import { fixesFor, isWorn } from './wear-and-fixing';

/** This game's only secrets are the hands, which are in the deck and not in its state. */
export function view(campaign: Campaign, seat: Seat): FortunesView {
  const { game } = campaign;
  const { creation, action, conflict, setting } = game;
  return {
    characters: game.characters.map((character) => characterView(campaign, seat, character)),
    edges: edgesIn(game).map((edge) => ({
      ...edge,
      worn: isWorn(edge),
      fixes: fixesFor(edge),
      broken: isBroken(edge),
    })),
    spells: spellsIn(game).map((spell) => ({
      ...spell,
      worn: isWorn(spell),
      fixes: fixesFor(spell),
      drain: drainOf(spell),
      exhausts: exhausts(game, spell),
      actions: castingTime(spell),
      price: priceOfCasting(campaign, spell),
    })),
    distractions: game.distractions,
    tasks: game.tasks.map((task) => ({
      ...task,
      building: building(task),
      price: priceOfMaking(game, task),
    })),
    dampening: { world: setting.dampening, here: dampeningHere(game) },
    place: setting.place,
    creation: creation && { character: creation.character, ceiling: ceilingAfter(creation) },
    action: action && actionView(campaign, seat, action),
    conflict: conflict && conflictView(campaign, conflict),
    lastAttempt: toRepeat(game),
    enchantingAllowed: isOn(campaign, 'enchanting'),
    enchantable: enchantable(campaign),
    rescue: rescueFor(campaign, seat),
    ...permissions(campaign, seat),
  };
}

export function answer(campaign: Campaign, { attempt }: CheckedQuery, seat: Seat): Forecast {
  const action = frame(campaign, attempt);
  return {
    type: 'odds',
    sums: [sumText(action.sides[0]), sumText(action.sides[1])],
    odds: oddsOf(campaign, seat, action, 0),
  };
}

const idsOf = (things: { id: string }[]): string[] => things.map(({ id }) => id);

function characterView(campaign: Campaign, seat: Seat, character: Character): CharacterView {
  const held = holds(seat, character.id);
  const hand = handIn(campaign, character.id);
  const wound = woundOf(character) ?? null;
  return {
    ...character,
    held,
    hasHand: hand.length > 0,
    hand: seesHand(seat, character.id) ? [...hand] : [],
    incapacitated: isIncapacitated(character),
    unspentSkillPoints: byElement((element) => unspentSkillPoints(character, element)),
    atOdds: ELEMENTS.filter((element) => isAtOdds(character, element)),
    memory: memoryOf(campaign.game, character),
    wound,
    resists: character.nature === 'person' || character.nature === 'force',
    bearing: {
      edges: idsOf(edgesToHand(campaign.game, character.id)),
      acting: idsOf(hindering(campaign, character.id, true)),
      resisting: idsOf(hindering(campaign, character.id, false)),
    },
    whyNot: { recover: wound ? null : `${character.name} has lost no energy.` },
  };
}

function actionView(campaign: Campaign, seat: Seat, action: Action): ActionView {
  const { stage, sides, attempt } = action;
  const title = plainText(action.title);
  if (stage === 'settled') return { title, stage, task: attempt.type === 'work' ? attempt.task : null };
  if (stage === 'settling') {
    const blow = blowOf(campaign.game, action);
    const totals: [number, number] = [totalOf(sides[0]), totalOf(sides[1])];
    const elsewhere = canShrug(blow) && !holds(seat, blow.character.id) && !seat.behindScreen;
    return {
      title,
      stage,
      totals,
      blow: blow && { ...blow, character: blow.character.id, toStand: leastToStand(blow), elsewhere },
    };
  }
  const side = chooserOf(action);
  const { character, skill } = sides[side];
  const chooser = character ?? '';
  const odds = holds(seat, chooser) && seesHand(seat, chooser) ? oddsOf(campaign, seat, action, side) : null;
  const mayWithdraw = !sides[0].played && holds(seat, sides[0].character ?? '');
  return { title, stage, chooser, mayWithdraw, skill: skill?.name ?? '', reach: skill?.points ?? 0, odds };
}

function conflictView({ game }: Campaign, { round, turn, fighters }: Conflict): ConflictView {
  return {
    round,
    turn,
    fighters: fighters.map(({ character, side, element, edge, initiative, reading, lastAttempt }) => ({
      character,
      element,
      edge,
      initiative,
      rivals: rivalsOf(game, { character, side }),
      hasActed: lastAttempt !== null,
      skill:
        (lastAttempt?.type === 'act' && lastAttempt.actor.element === element && lastAttempt.actor.skill) ||
        '',
      reading,
    })),
  };
}
