import { CARD_IDS, ELEMENTS } from '@shared/cards';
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
import { holds, seesHand, speaksFor, type Seat } from '../campaign/seats';
import { isWithheld } from '../campaign/world/private-sheets';
import { isHeld } from '../chance/deck';
import { frame, toRepeat } from './attempts';
import { cardValue } from './card-values';
import { castingTime, drainOf, exhausts, priceOfCasting } from './casting';
import { ceilingAfter } from './character-creation';
import { blowOf, canShrug, leastToStand } from './damage';
import { dampeningHere } from './dampening';
import { defenceIn } from './defending';
import { edgesToHand, isBroken } from './edges';
import { isAtOdds, isIncapacitated } from './elements';
import { enchantable } from './enchanting-cards';
import { building, priceOfMaking } from './extended-tasks';
import { IN_CONFLICT, isConflictOn, isWon, rivalsOf, sideOf } from './fighters';
import { drawing, handIn, hasHand } from './hands';
import { woundOf } from './healing';
import { characterIn, edgesIn, spellsIn } from './lookup';
import { oddsOf } from './odds';
import { isOn } from './options';
import { permissions } from './permissions';
import { actionAsKnown, asKnownTo, attemptAsKnown } from './private-sheets';
import { rescueFor } from './rescue';
import { hindering } from './sides';
import { unspentSkillPoints } from './skills';
import { memoryOf } from './spells';
import { hasChoice, resists, stillPossible, usualAttack, usualDefence, usualTarget } from './stances';
import type { Action, Campaign, Conflict } from './state';
import { chooserOf, sumText, totalOf } from './totals';
import { fixesFor, isWorn } from './wear-and-fixing';

/** This game's secrets are the hands, which are in the deck and not in its state, and private sheets. */
export function view(whole: Campaign, seat: Seat): FortunesView {
  const campaign = asKnownTo(whole, seat);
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
      price: priceOfMaking(whole.game, task),
    })),
    dampening: { world: setting.dampening, here: dampeningHere(game) },
    place: setting.place,
    creation: creation && { character: creation.character, ceiling: ceilingAfter(creation) },
    action: action && actionView(whole, seat, actionAsKnown(whole, seat, action)),
    conflict: conflict && conflictView(campaign, seat, conflict),
    drawing: drawing(game),
    lastAttempt: attemptAsKnown(whole, seat, toRepeat(whole.game)),
    enchantingAllowed: isOn(campaign, 'enchanting'),
    enchantable: enchantable(whole),
    rescue: rescueFor(whole, seat),
    ...permissions(whole, seat),
  };
}

export function answer(whole: Campaign, { attempt }: CheckedQuery, seat: Seat): Forecast {
  const campaign = asKnownTo(whole, seat);
  const action = frame(campaign, attempt);
  const againstPrivate = isWithheld(whole, seat, action.sides[1].character);
  return {
    type: 'odds',
    sums: [sumText(action.sides[0]), sumText(action.sides[1])],
    odds: againstPrivate ? null : oddsOf(campaign, seat, action, 0),
  };
}

const idsOf = (things: { id: string }[]): string[] => things.map(({ id }) => id);

function characterView(campaign: Campaign, seat: Seat, character: Character): CharacterView {
  const held = holds(seat, character.id);
  const hand = handIn(campaign, character.id);
  const swap = isConflictOn(campaign, character.id) ? IN_CONFLICT : null;
  const wound = woundOf(character) ?? null;
  const unhurt = isWithheld(campaign, seat, character.id)
    ? '’s statistics are private.'
    : ' has lost no energy.';
  return {
    ...character,
    held,
    hasHand: hasHand(campaign, character.id),
    realHand: isHeld(campaign.deck, character.id),
    hand: seesHand(seat, character.id) ? [...hand] : [],
    incapacitated: isIncapacitated(character),
    unspentSkillPoints: byElement((element) => unspentSkillPoints(character, element)),
    atOdds: ELEMENTS.filter((element) => isAtOdds(character, element)),
    memory: memoryOf(campaign.game, character),
    wound,
    resists: resists(character),
    chooses: hasChoice(campaign.game, character, hasHand(campaign, character.id)),
    bearing: {
      edges: idsOf(edgesToHand(campaign.game, character.id)),
      acting: idsOf(hindering(campaign, character.id, true)),
      resisting: idsOf(hindering(campaign, character.id, false)),
    },
    whyNot: { recover: wound ? swap : character.name + unhurt, swap },
  };
}

function actionView(campaign: Campaign, seat: Seat, action: Action): ActionView {
  const { stage, sides, attempt } = action;
  const title = plainText(action.title);
  if (stage === 'settled') return { title, stage, task: attempt.type === 'work' ? attempt.task : null };
  if (stage === 'settling') {
    const blow = blowOf(campaign.game, action);
    const totals: [number, number] = [totalOf(sides[0]), totalOf(sides[1])];
    const elsewhere = canShrug(blow) && !speaksFor(seat, blow.character.id) && !seat.behindScreen;
    const known = blowOf(asKnownTo(campaign, seat).game, action);
    return {
      title,
      stage,
      totals,
      bystander: !sides.some(({ character }) => character && speaksFor(seat, character)),
      blow: known && { ...known, character: known.character.id, toStand: leastToStand(known), elsewhere },
    };
  }
  const side = chooserOf(action);
  const { character, skill } = sides[side];
  const chooser = character ?? '';
  const real = isHeld(campaign.deck, chooser);
  const mayChoose =
    seat.calls.includes(chooser) || (holds(seat, chooser) && (real || seesHand(seat, chooser)));
  const other = sides[side === 0 ? 1 : 0];
  // Until a private side's total is on the table, any odds would be those against a blank sheet.
  const unknown = isWithheld(campaign, seat, other.character) && other.base.value === null;
  const odds = mayChoose && !unknown ? oddsOf(campaign, seat, action, side) : null;
  const mayWithdraw = !sides[0].played && speaksFor(seat, sides[0].character ?? '');
  const met = side === 1 && !isWithheld(campaign, seat, character) ? defenceIn(action) : null;
  const defence = met && {
    stance: met.stance,
    fixed: Boolean(met.fixed),
    attacker: sides[0].name,
    total: totalOf(sides[0]),
  };
  return {
    title,
    stage,
    chooser,
    mayWithdraw,
    skill: skill?.name ?? '',
    reach: skill?.points ?? 0,
    odds,
    naming: mayChoose && skill !== null && (real || !seesHand(seat, chooser)),
    toWin: met && toWin(campaign, action),
    defence,
  };
}

function toWin(campaign: Campaign, { sides: [actor, defender] }: Action): number | 'no card' | null {
  if (defender.base.value === null) return null;
  const least = totalOf(actor) - totalOf(defender) + 1;
  return CARD_IDS.some((id) => cardValue(id, campaign) >= least) ? least : 'no card';
}

function conflictView(campaign: Campaign, seat: Seat, conflict: Conflict): ConflictView {
  const { game } = campaign;
  const { round, turn, fighters, out = [] } = conflict;
  const now = fighters.findIndex(({ character }) => character === turn);
  return {
    round,
    turn,
    fighters: fighters.map((fighter, index) => {
      const { character, element, edge, initiative, reading, lastAttempt } = fighter;
      const last = lastAttempt?.type === 'act' ? lastAttempt.actor : null;
      return {
        character,
        element,
        ...(isWithheld(campaign, seat, character) ? { edge: null } : { edge, initiative }),
        side: sideOf(game, fighter),
        hasActed: lastAttempt !== null,
        turnIsOver: index < now,
        rivals: rivalsOf(game, fighter),
        target: usualTarget(game, fighter)?.character ?? null,
        attack: usualAttack(game, character),
        defence: usualDefence(game, character, element, true),
        skill: (last?.element === element && stillPossible(game, last, element).skill) || '',
        reading,
      };
    }),
    fallen: out
      .filter(({ character }) => isIncapacitated(characterIn(game, character)))
      .map((each) => ({ character: each.character, element: each.element, side: sideOf(game, each) })),
    won: isWon(game),
  };
}
