import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf, Figure } from '@shared/fortunes-wheel/commands';
import { MOST, MOST_FORTUNE } from '@shared/fortunes-wheel/fields';
import { propertyNames, TOP_SCORE } from '@shared/fortunes-wheel/sheets';
import { idsIn, type Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, say, who } from '../campaign/lines';
import { moveOn } from './conflicts';
import { revalueDistraction } from './distractions';
import { ratingOf } from './elements';
import { changeFighter, conflictIn, mustBeFighting } from './fighters';
import { changeFortune, fortuneOf } from './fortune';
import { setProperty } from './items';
import { distractionIn, heldCharacter, heldItem, itemIn, taskIn } from './lookup';
import { report } from './report';
import { unsettled } from './settling';
import type { FortunesPlay } from './state';
import { nameOf, reckoning, totalOf } from './totals';

interface Correctable {
  what: Span[];
  now: number;
  range: [least: number, most: number];
  set(value: number): void;
}

/** The table has the last word on any number, and the journal says that it was used. */
export function correct(play: FortunesPlay, { figure, value }: CommandOf<'correct'>): void {
  const { what, now, range, set } = correctable(play, figure);
  const [least, most] = range;
  if (value < least || value > most) refuse('out-of-range', `That number must be from ${least} to ${most}.`);
  if (value === now) refuse('unchanged', `It is already ${now}.`);
  const line = consequence`${what} ${now} → ${value}`;
  set(value);
  if (figure.of === 'total') {
    const action = unsettled(play.game);
    return play.amend(action.entry, {
      lines: [consequence`Corrected by hand: ${line.text}`, ...reckoning(action)],
    });
  }
  const owner = 'item' in figure ? itemIn(play.game, figure.item).owner : null;
  report(play, say`Corrected by hand`, [fromSheets([...idsIn(what), owner], line)]);
  if (figure.of === 'energy') moveOn(play);
}

function correctable(play: FortunesPlay, figure: Figure): Correctable {
  if ('character' in figure) return onSheet(play, figure);
  if ('task' in figure) return onTask(play, figure);
  if ('item' in figure) {
    const item = heldItem(play, figure.item);
    const { full, now } = item.properties[figure.element];
    const whole = figure.of === 'full-property';
    return {
      what: say`${item.name}: ${whole ? 'full ' : ''}${propertyNames(item)[figure.element]}`,
      now: whole ? full : now,
      range: [0, whole ? TOP_SCORE : full],
      set: (value) =>
        setProperty(
          play,
          item.id,
          figure.element,
          whole ? { full: value, now: following(now, full, value) } : { now: value },
        ),
    };
  }
  if (figure.of === 'distraction') {
    const distraction = distractionIn(play.game, figure.distraction);
    const set = (value: number): void => void revalueDistraction(play, distraction.id, value);
    return { what: say`${distraction.name}`, now: distraction.value, range: [0, MOST], set };
  }
  const side = figure.side === 'actor' ? 0 : 1;
  const contender = unsettled(play.game).sides[side];
  const now = totalOf(contender);
  return {
    what: say`${contender.name ? nameOf(contender) : 'the opposition'}’s total`,
    now,
    range: [-MOST_FORTUNE, MOST_FORTUNE],
    set: (value) => {
      const modifiers = [...contender.modifiers, { label: 'correction', value: value - now }];
      play.emit({ type: 'side-changed', side, changes: { modifiers } });
    },
  };
}

/** What was full stays full when its limit moves, and nothing stays above it. */
function following(now: number, limit: number, newLimit: number): number {
  return now === limit ? newLimit : Math.min(now, newLimit);
}

function onSheet(play: FortunesPlay, figure: Extract<Figure, { character: string }>): Correctable {
  const character = heldCharacter(play, figure.character);
  const { id } = character;
  const named = (label: string): Span[] => say`${who(character)}: ${label}`;
  if ('element' in figure) {
    const { element } = figure;
    const rating = ratingOf(character, element);
    const what = named(`${ELEMENT_NAMES[element]} ${figure.of}`);
    if (figure.of === 'energy') {
      const set = (energy: number): void =>
        play.emit({ type: 'energy-changed', character: id, element, energy });
      return { what, now: rating.energy, range: [0, rating.score], set };
    }
    const set = (score: number): void => {
      const energy = following(rating.energy, rating.score, score);
      play.emit({ type: 'element-rated', character: id, element, rating: { ...rating, score, energy } });
    };
    return { what, now: rating.score, range: [1, MOST], set };
  }
  if (figure.of === 'initiative') {
    const fighter = mustBeFighting(play.game, character);
    const set = (initiative: number): void => {
      changeFighter(play, id, { initiative, speed: fighter.speed + initiative - fighter.initiative });
      reorderWaiting(play);
    };
    return { what: named('initiative'), now: fighter.initiative, range: [0, MOST], set };
  }
  const { points, ceiling } = fortuneOf(character);
  const setPoints = (value: number): void =>
    void changeFortune(play, character, value - points, 'Corrected by hand');
  if (figure.of === 'fortune')
    return { what: named('Fortune'), now: points, range: [0, ceiling], set: setPoints };
  const set = (value: number): void => {
    setPoints(Math.min(points, value));
    play.emit({ type: 'ceiling-changed', character: id, ceiling: value });
  };
  return { what: named('Fortune ceiling'), now: ceiling, range: [1, MOST_FORTUNE], set };
}

/** Those who have acted this round keep their places. */
function reorderWaiting(play: FortunesPlay): void {
  const conflict = conflictIn(play.game);
  const index = conflict.fighters.findIndex(({ character }) => character === conflict.turn);
  const waiting = conflict.fighters.slice(index).sort((one, other) => other.initiative - one.initiative);
  const fighters = [...conflict.fighters.slice(0, index), ...waiting];
  play.emit({
    type: 'conflict-set',
    conflict: { ...conflict, fighters, turn: waiting[0]?.character ?? conflict.turn },
  });
}

function onTask(play: FortunesPlay, figure: Extract<Figure, { task: string }>): Correctable {
  const task = taskIn(play.game, figure.task);
  heldCharacter(play, task.maker);
  if (figure.of === 'time') {
    const set = (time: number): void => play.emit({ type: 'task-set', task: { ...task, time } });
    return { what: say`${task.name}: ${task.unit}s spent`, now: task.time, range: [0, MOST_FORTUNE], set };
  }
  const { element } = figure;
  const [aim, built] = [task.aims[element], task.progress[element]];
  const change = (newAim: number, newBuilt: number): void => {
    const aims = { ...task.aims, [element]: newAim };
    const progress = { ...task.progress, [element]: Math.min(newAim, newBuilt) };
    play.emit({ type: 'task-set', task: { ...task, aims, progress } });
  };
  const what = say`${task.name}: ${propertyNames(task.product)[element]} ${figure.of}`;
  return figure.of === 'aim'
    ? { what, now: aim, range: [0, TOP_SCORE], set: (value) => change(value, built) }
    : { what, now: built, range: [0, aim], set: (value) => change(aim, value) };
}
