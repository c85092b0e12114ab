import type { RollRequest, Side, Source } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';
import { putReadingAway } from '../campaign/oracle';
import { carryOn, settle } from './aftermath';
import { charmUse, takeEffect } from './charms';
import { forgetHanded } from './handing-over';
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
import { partsLine, resultLines, rollTitle } from './roll-report';
import type { ExaltedPlay, Roll } from './state';
import { throwHandful } from './throws';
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
  const plan = planRoll(play.game, asked);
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
  const actor = throwHandful(
    play,
    plan.actor.handful,
    against(typeof plan.opposition === 'number' ? plan.opposition : plan.opposition.handful.name),
  );
  const opposition =
    typeof plan.opposition === 'number'
      ? plan.opposition
      : throwHandful(play, plan.opposition.handful, against(actor.name));
  const made: Roll = { entry: '', request, spell, actor, opposition, terms, recaptured: 0, waiting: null };
  play.label = null;
  made.entry = play.record({
    kind: 'roll',
    title,
    dice: sidesOf(made).map(({ name, dice }) => ({ label: name, dice })),
    lines: [...sides.map(partsLine), ...paid, ...resultLines(play.game, made)],
  });
  play.emit({ type: 'rolled', roll: made });
  carryOn(play, null);
}

export function repeatRoll(play: ExaltedPlay): void {
  const last = play.game.lastRoll ?? refuse('no-roll', 'There is no roll to repeat yet.');
  const plain = <Each extends Side>(side: Each): Each => ({
    ...side,
    sources: side.sources.filter(({ kind }) => !NOT_REPEATED.includes(kind)),
  });
  const against = last.against.kind === 'opponent' ? plain(last.against) : last.against;
  roll(play, { ...last, actor: plain(last.actor), against });
}
