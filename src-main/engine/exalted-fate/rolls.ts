import type { RollRequest, Side, Source } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';
import { putReadingAway } from '../campaign/oracle';
import type { DiceAsked } from '../campaign/play';
import { holds } from '../campaign/seats';
import { isWithheld } from '../campaign/world/private-sheets';
import { carryOn, settle } from './aftermath';
import { setMarked } from './aspects';
import { charmUse, takeEffect } from './charms';
import { noteTurn } from './conflict';
import { defenceOf, noteHabits, threatOf } from './habits';
import { forgetHanded } from './handing-over';
import { characterIn } from './lookup';
import {
  isAnswer,
  mustBeReady,
  mustFitTheTable,
  planRoll,
  pricesOf,
  sidesOf,
  type PlannedSide,
} from './plan';
import { pay } from './prices';
import { asMet } from './private-sheets';
import { partsLine, resultLines, rollTitle } from './roll-report';
import type { ExaltedPlay, Handful, Roll } from './state';
import { askFor, throwHandful } from './throws';
import { downAs } from './traits';
import { listed } from './wording';

/** One key should never spend these a second time. */
const NOT_REPEATED: Source['kind'][] = [
  'aspect',
  'charm',
  'held',
  'decadence',
  'wood',
  'vermilion-master',
  'irresistible-commentary',
];

export function roll(play: ExaltedPlay, asked: RollRequest): void {
  settle(play);
  const plan = planRoll(play.game, asMet(play.campaign, play.seat, asked));
  mustFitTheTable(plan);
  mustBeReady(play.game, plan, play.seat);
  putReadingAway(play);
  if (isAnswer(play.game, plan.request)) forgetHanded(play);
  const { request, spell, terms } = plan;
  const sides = sidesOf<PlannedSide>(plan);
  const paid = sides.flatMap((side) => (side.character ? pay(play, side.character, pricesOf(side)) : []));
  for (const { character } of sides) {
    const side = character === plan.actor.character ? request.actor : request.against;
    const charm = 'sources' in side && side.sources.find((source) => source.kind === 'charm');
    if (character && charm)
      takeEffect(play, character, charmUse(character.sheet, charm.id, charm.strength), []);
  }
  const title = rollTitle(play.game, request);
  // Whoever is asked for real dice is named above this, so it names only the other side.
  const against = (other: string | number): string =>
    listed([`Against ${other}`, spell?.name, request.purpose], ' · ');
  const own = plan.actor.handful;
  const other = typeof plan.opposition === 'number' ? plan.opposition : plan.opposition.handful;
  // A monk rolls their own stress.
  const theirs = (handful: Handful): DiceAsked =>
    askFor(handful, against(own.name), request.against.kind === 'stress' ? own.character : handful.character);
  // A private foe's dice are not asked for until this side's are in, so that opening the dialog shows none of its sheet.
  const alongside = (handful: Handful): DiceAsked | undefined =>
    isWithheld(play.campaign, play.seat, handful.character) ? undefined : theirs(handful);
  const actor =
    typeof other === 'number'
      ? throwHandful(play, own, askFor(own, against(other)))
      : throwHandful(play, own, askFor(own, against(other.name)), alongside(other));
  const opposition = typeof other === 'number' ? other : throwHandful(play, other, theirs(other));
  const made: Roll = { entry: '', request, spell, actor, opposition, terms, recaptured: 0, waiting: null };
  play.label = null;
  made.entry = play.record({
    kind: 'roll',
    title,
    dice: sidesOf(made).flatMap(({ name, dice }) => (dice.length > 0 ? { label: name, dice } : [])),
    lines: [...sides.map(partsLine), ...paid, ...resultLines(play.game, made)],
  });
  play.emit({ type: 'rolled', roll: made });
  if (!play.seat.behindScreen) setMarked(play, plan.actor.character, 'offered', []);
  noteTurn(play, request);
  noteHabits(play, plan);
  carryOn(play, null);
}

export function repeatRoll(play: ExaltedPlay): void {
  const last = play.game.lastRoll ?? refuse('no-roll', 'There is no roll to repeat yet.');
  settle(play);
  const opponent = last.against.kind === 'opponent' && characterIn(play.game, last.against.character);
  if (opponent && downAs(opponent)) refuse('taken-out', `${opponent.sheet.name} is already taken out.`);
  const plain = <Each extends Side>(side: Each): Each => ({
    ...side,
    sources: side.sources.filter(({ kind }) => !NOT_REPEATED.includes(kind)),
  });
  let against = last.against.kind === 'opponent' ? plain(last.against) : last.against;
  // Another seat's character defends as that seat last chose.
  if (opponent && !holds(play.seat, opponent.id)) {
    const spell = characterIn(play.game, last.actor.character).sheet.spells.find(
      ({ id }) => id === last.spell,
    );
    against = { kind: 'opponent', ...defenceOf(play.game, opponent, threatOf(last.actor, spell)) };
  }
  roll(play, { ...last, actor: plain(last.actor), against });
}
