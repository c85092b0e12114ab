import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { Character, Spell } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, remark, say, who, working } from '../campaign/lines';
import { moveOn } from './conflicts';
import { dampeningHere } from './dampening';
import { changeEnergy, ratingOf } from './elements';
import { changeFighter, fighterIn } from './fighters';
import { claim, earn, mustAfford, pay } from './fortune';
import { loseItem, strengthsOf, sumOf } from './items';
import { characterIn, spellIn } from './lookup';
import { isOn } from './options';
import { report } from './report';
import { characterSide, opposingSide } from './sides';
import type { Action, Campaign, FortunesPlay, FortunesState } from './state';
import { wear } from './wear-and-fixing';

const FULL_DRAIN = 11;

export function drainOf(spell: Spell): number {
  return Math.max(0, FULL_DRAIN - spell.properties.water.now);
}

export function exhausts({ characters }: FortunesState, spell: Spell): boolean {
  const energy = characters.find(({ id }) => id === spell.owner)?.elements[spell.master]?.energy ?? 0;
  return energy > 0 && energy === drainOf(spell);
}

export function castingTime(spell: Spell): number {
  return spell.form === 'rote' ? 1 : Math.max(1, spell.properties.fire.now);
}

/** House rule: a caster who has no Fortune at all pays in energy only. */
function paysFortune(campaign: Campaign, caster: Character | undefined): boolean {
  return isOn(campaign, 'magicFortune') && Boolean(caster?.fortune);
}

export function priceOfCasting(campaign: Campaign, spell: Spell): number {
  if (
    !paysFortune(
      campaign,
      campaign.game.characters.find(({ id }) => id === spell.owner),
    )
  )
    return 0;
  return sumOf(strengthsOf(spell)) + Math.max(0, dampeningHere(campaign.game));
}

export function frameCasting(
  campaign: Campaign,
  attempt: CommandOf<'cast'>,
): Pick<Action, 'title' | 'sides'> {
  const spell = spellIn(campaign.game, attempt.spell);
  const caster = characterIn(campaign.game, attempt.actor.character);
  if (spell.owner !== caster.id) refuse('not-carried', `${caster.name} does not have ${spell.name}.`);
  const { full, now: power } = spell.properties.fire;
  if (full > 0 && power === 0)
    refuse('spent', `${spell.name} has no Power left, and must be repaired first.`);
  const { energy } = ratingOf(caster, spell.master);
  if (energy < drainOf(spell)) {
    const master = ELEMENT_NAMES[spell.master];
    refuse('drained', `${spell.name} drains ${drainOf(spell)} ${master}, and ${caster.name} has ${energy}.`);
  }
  if (paysFortune(campaign, caster)) mustAfford(caster, priceOfCasting(campaign, spell));
  const side = characterSide(campaign, attempt.actor, spell.master);
  const dampening = dampeningHere(campaign.game);
  const setting =
    dampening === 0 ? [] : [{ label: dampening > 0 ? 'dampening' : 'amplification', value: -dampening }];
  const actor = {
    ...side,
    base: { label: 'Power', value: power, card: null },
    modifiers: [...side.modifiers, ...setting],
  };
  return {
    title: say`${who(caster)} casts ${spell.name}`,
    sides: [actor, opposingSide(campaign, actor, attempt.opposition, spell.target)],
  };
}

/** In a conflict, each action of reading takes a turn. Says whether this turn went on reading. */
export function readOn(play: FortunesPlay, attempt: CommandOf<'cast'>): boolean {
  const spell = spellIn(play.game, attempt.spell);
  const caster = characterIn(play.game, attempt.actor.character);
  const fighter = fighterIn(play.game, caster.id);
  const actions = (fighter?.reading?.spell === spell.id ? fighter.reading.actions : 0) + 1;
  if (!fighter || actions >= castingTime(spell)) return false;
  changeFighter(play, caster.id, { reading: { spell: spell.id, actions }, lastAttempt: attempt });
  report(play, say`${who(caster)} reads ${spell.name}`, [
    remark`Action ${actions} of ${castingTime(spell)}.`,
  ]);
  moveOn(play, { acted: caster.id });
  return true;
}

export function payForCasting(play: FortunesPlay, attempt: CommandOf<'cast'>, sure: boolean): Line[] {
  const spell = spellIn(play.game, attempt.spell);
  const caster = characterIn(play.game, attempt.actor.character);
  const lines = [
    ...(castingTime(spell) > 1
      ? [remark`Read from a ${spell.form}, over ${castingTime(spell)} actions.`]
      : []),
    fromSheets(
      [caster.id],
      working`Drain: ${FULL_DRAIN} − ${spell.properties.water.now} = ${drainOf(spell)} ${ELEMENT_NAMES[spell.master]}`,
    ),
    ...changeEnergy(play, caster, spell.master, -drainOf(spell)),
  ];
  if (!paysFortune(play.campaign, caster)) return lines;
  const dampening = dampeningHere(play.game);
  const price = priceOfCasting(play.campaign, spell);
  const spent = sure && -dampening > price && claim(play, caster, 'amplification') === 0;
  const back = spent ? price : Math.max(0, -dampening);
  const dampened = dampening > 0 ? ` + dampening ${dampening}` : '';
  return [
    ...lines,
    fromSheets(
      [caster.id],
      working`Price: Elements ${sumOf(strengthsOf(spell))}${dampened} = ${price} Fortune`,
    ),
    ...pay(play, caster, price, `Cast ${spell.name}`),
    ...(back > 0 ? [working`Amplification gives back ${back}`] : []),
    ...earn(play, caster, back, 'Amplification'),
  ];
}

/** House rule: a scroll that is not fixed serves once. */
export function spendSpell(play: FortunesPlay, id: string): Line[] {
  const spell = spellIn(play.game, id);
  if (spell.form !== 'scroll' || spell.fixed) return wear(play, id, 'fire');
  loseItem(play, id);
  return [consequence`The scroll of ${spell.name} is used up.`];
}
