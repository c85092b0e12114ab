import { ELEMENTS, type Element } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, propertyNames, type Item, type Task } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, remark, say, strong, who, working } from '../campaign/lines';
import { mustBeStanding } from './elements';
import { mustBeAtPeace } from './fighters';
import { pay } from './fortune';
import { addItem, describe, propertiesFrom, setProperty, strengthsOf, sumOf } from './items';
import { characterIn, heldCharacter, itemIn, mustHaveRoom, taskIn } from './lookup';
import { report } from './report';
import { characterSide, distractionsOn, obstacle } from './sides';
import type { Action, Campaign, FortunesPlay, FortunesState } from './state';
import { isWorn } from './wear-and-fixing';

/** Each Element is built in turn, round the Wheel. */
export function building({ aims, progress }: Task): Element | null {
  return ELEMENTS.find((element) => progress[element] < aims[element]) ?? null;
}

/** One Fortune a point. House rule: a repair pays only for the points that it puts back. */
export function priceOfMaking(state: FortunesState, { aims, repairs }: Task): number {
  if (repairs === null) return sumOf(aims);
  const { properties } = itemIn(state, repairs);
  return sumOf(byElement((element) => Math.max(0, aims[element] - properties[element].now)));
}

export function beginTask(play: FortunesPlay, command: CommandOf<'begin-task'>): void {
  const { name, maker, product, aims, unit } = command;
  if (sumOf(aims) === 0) refuse('no-aim', 'Aim for at least 1 in some Element.');
  begin(play, { name, maker, product, repairs: null, aims, progress: byElement(() => 0), unit });
}

export function beginRepair(play: FortunesPlay, { item: id, maker, unit }: CommandOf<'begin-repair'>): void {
  const item = itemIn(play.game, id);
  if (!isWorn(item)) refuse('not-worn', `${item.name} needs no repair.`);
  if (play.game.tasks.some(({ repairs }) => repairs === id))
    refuse('twice', `${item.name} is already being repaired.`);
  const product: Task['product'] =
    item.kind === 'edge'
      ? { kind: 'edge' }
      : { kind: 'spell', effect: item.effect, master: item.master, target: item.target };
  const [aims, progress] = [strengthsOf(item, 'full'), strengthsOf(item)];
  begin(play, { name: item.name, maker, product, repairs: id, aims, progress, unit });
}

function begin(play: FortunesPlay, plan: Omit<Task, 'id' | 'time'>): void {
  mustHaveRoom(play.game.tasks, 'extended tasks');
  const maker = heldCharacter(play, plan.maker);
  mustBeStanding(maker);
  const task = { ...plan, id: play.newId(), time: 0 };
  play.emit({ type: 'task-set', task });
  report(play, say`${who(maker)} sets out to ${task.repairs ? 'repair' : 'make'} ${task.name}`, [
    describe(task.product.kind, task.aims),
    remark`Each draw takes one ${task.unit}. Finishing will cost ${priceOfMaking(play.game, task)} Fortune.`,
  ]);
}

/** The work takes no card. It resists with its aim, what has been built so far, and any distractions. */
export function frameWork(campaign: Campaign, attempt: CommandOf<'work'>): Pick<Action, 'title' | 'sides'> {
  const task = taskIn(campaign.game, attempt.task);
  const element =
    building(task) ?? refuse('built', `Every Element of ${task.name} is built. It only needs finishing.`);
  const worker = characterIn(campaign.game, attempt.actor.character);
  const hindrances = distractionsOn(campaign, attempt.actor, true).map((term) => ({
    ...term,
    value: -term.value,
  }));
  return {
    title: say`${who(worker)} works on the ${propertyNames(task.product)[element]} of ${task.name}`,
    sides: [
      characterSide(campaign, attempt.actor, attempt.actor.element ?? element, []),
      {
        ...obstacle(task.name, 'aim', task.aims[element]),
        modifiers: [{ label: 'built so far', value: task.progress[element] }, ...hindrances],
      },
    ],
  };
}

export function makeProgress(play: FortunesPlay, id: string, margin: number): Line[] {
  const task = taskIn(play.game, id);
  const element = building(task) ?? 'fire';
  const [before, aim] = [task.progress[element], task.aims[element]];
  const after = Math.max(0, Math.min(aim, before + margin));
  const broken = before > 0 && after === 0;
  const progress = broken ? byElement(() => 0) : { ...task.progress, [element]: after };
  const time = task.time + 1;
  play.emit({ type: 'task-set', task: { ...task, progress, time } });
  const spent = remark`${counted(time, task.unit)} so far.`;
  if (broken) {
    if (task.repairs) for (const each of ELEMENTS) setProperty(play, task.repairs, each, { now: 0 });
    return [consequence`${task.name} ${strong('breaks')}, and every Element must be built again.`, spent];
  }
  if (after === before) return [spent];
  const name = propertyNames(task.product)[element];
  return [consequence`${name} ${before} → ${after} of ${aim}${after === aim ? ', complete' : ''}`, spent];
}

export function finishTask(play: FortunesPlay, command: CommandOf<'finish-task'>): void {
  const task = taskIn(play.game, command.task);
  const maker = heldCharacter(play, task.maker);
  mustBeStanding(maker);
  if (task.repairs) mustBeAtPeace(play.campaign, maker);
  const unbuilt = building(task);
  if (unbuilt)
    refuse('unfinished', `The ${propertyNames(task.product)[unbuilt]} of ${task.name} is not built yet.`);
  const price = priceOfMaking(play.game, task);
  const paid = pay(play, maker, price, `${task.repairs ? 'Repaired' : 'Made'} ${task.name}`);
  if (task.repairs === null) addItem(play, productOf(task, play.newId()));
  else {
    const { properties } = itemIn(play.game, task.repairs);
    for (const element of ELEMENTS) {
      const now = Math.max(properties[element].now, task.aims[element]);
      setProperty(play, task.repairs, element, { now, full: Math.max(now, properties[element].full) });
    }
  }
  play.emit({ type: 'task-ended', task: task.id });
  report(play, say`${who(maker)} ${task.repairs ? 'repairs' : 'finishes'} ${task.name}`, [
    describe(task.product.kind, task.aims),
    working`${counted(task.time, task.unit)} of work, and ${strong(`${price} Fortune`)} at 1 a point`,
    ...paid,
  ]);
}

/** House rule: of a made spell's Elements, casting wears only its Power. */
function productOf({ name, maker: owner, product, aims }: Task, id: string): Item {
  const properties = propertiesFrom(aims, (element) => product.kind === 'edge' || element === 'fire');
  const made = { id, name, owner, properties };
  return product.kind === 'edge'
    ? { ...made, ...product, fleeting: false }
    : { ...made, ...product, form: 'tome', fixed: false };
}

export function abandonTask(play: FortunesPlay, command: CommandOf<'abandon-task'>): void {
  const task = taskIn(play.game, command.task);
  report(play, say`${who(heldCharacter(play, task.maker))} gives up work on ${task.name}`);
  play.emit({ type: 'task-ended', task: task.id });
}
