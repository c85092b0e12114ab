import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { EDGE_PROPERTIES, TOP_SCORE } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, remark, say, strong, who, working } from '../campaign/lines';
import { dampeningHere } from './dampening';
import { mustBeStanding } from './elements';
import { FIXING_PRICE, pay } from './fortune';
import { addItem, describe, propertiesFrom, setProperty, sumOf } from './items';
import { edgeIn, heldCharacter } from './lookup';
import { isOn, type Settings } from './options';
import { report } from './report';
import type { FortunesPlay, FortunesState, Term } from './state';

const FINDING_PRICE = 2;
const STRENGTHENING_PRICE = 5;

export function mustAllowEnchanting(settings: Settings): void {
  if (!isOn(settings, 'enchanting')) {
    refuse('no-enchanting', 'This campaign’s settings do not allow enchanting the narrative.');
  }
}

/** Dampening is added once. Amplification leaves at least `least` to pay, and takes nothing off `extras`. */
export function priceHere(
  state: FortunesState,
  terms: Term[],
  least: number,
  extras: Term[] = [],
): { price: number; line: Line } {
  const total = (list: Term[]): number => list.reduce((sum, term) => sum + term.value, 0);
  const dampening = Math.max(dampeningHere(state), Math.min(0, least - total(terms)));
  const setting =
    dampening === 0 ? [] : [{ label: dampening > 0 ? 'dampening' : 'amplification', value: dampening }];
  const all = [...terms, ...setting, ...extras];
  const parts = all.map(
    ({ label, value }, index) => `${value < 0 ? '− ' : index > 0 ? '+ ' : ''}${label} ${Math.abs(value)}`,
  );
  return { price: total(all), line: working`Price: ${parts.join(' ')} = ${strong(`${total(all)} Fortune`)}` };
}

export function findEdge(play: FortunesPlay, command: CommandOf<'find-edge'>): void {
  const { name, fix } = command;
  mustAllowEnchanting(play.campaign);
  const finder = heldCharacter(play, command.by);
  mustBeStanding(finder);
  const points = sumOf(command.properties);
  if (points === 0) refuse('no-aim', 'Give the edge at least 1 in some Element.');
  const finding = { label: `${counted(points, 'point')} for`, value: points * FINDING_PRICE };
  const { price, line } = priceHere(
    play.game,
    [finding],
    points,
    fix ? [{ label: 'fixing', value: FIXING_PRICE }] : [],
  );
  const paid = pay(play, finder, price, `Found ${name}`);
  const properties = propertiesFrom(command.properties, () => false);
  addItem(play, { kind: 'edge', id: play.newId(), name, owner: finder.id, properties, fleeting: !fix });
  report(play, say`${who(finder)} enchants the narrative, and finds ${name}`, [
    describe('edge', command.properties),
    line,
    ...paid,
    ...(fix ? [] : [remark`Unless it is fixed, it is gone when the scene ends.`]),
  ]);
}

export function enchantEdge(play: FortunesPlay, command: CommandOf<'enchant-edge'>): void {
  const { element, points } = command;
  const edge = edgeIn(play.game, command.item);
  const payer = heldCharacter(play, command.by);
  mustBeStanding(payer);
  const { full, now } = edge.properties[element];
  const name = EDGE_PROPERTIES[element];
  if (full + points > TOP_SCORE) refuse('top-score', `An edge’s ${name} cannot go above ${TOP_SCORE}.`);
  const adding = { label: `${counted(points, 'point')} for`, value: points * STRENGTHENING_PRICE };
  const { price, line } = priceHere(play.game, [adding], points);
  const paid = pay(play, payer, price, `Enchanted ${edge.name}`);
  setProperty(play, edge.id, element, { full: full + points, now: now + points });
  report(play, say`${who(payer)} enchants ${edge.name}`, [
    line,
    ...paid,
    consequence`${edge.name}: ${name} ${now} → ${now + points}`,
  ]);
}
