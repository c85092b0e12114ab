import { AWARDS } from '@shared/fortunes-wheel/awards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { signed, type Character, type Fortune } from '@shared/fortunes-wheel/sheets';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, remark, say, who } from '../campaign/lines';
import { isIncapacitated } from './elements';
import { characterIn } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';

export const FIXING_PRICE = 5;

export function fortuneOf(character: Character): Fortune {
  return (
    character.fortune ??
    refuse('no-fortune', `${character.name} has no Fortune. It can be drawn on their sheet.`)
  );
}

export function openLedger(play: FortunesPlay, character: Character, points: number, ceiling: number): void {
  const ledger = [{ amount: points, reason: 'Starting Fortune' }];
  const fortune = { points, ceiling, broughtForward: 0, ledger };
  play.emit({ type: 'character-changed', character: character.id, changes: { fortune } });
}

/** A gain stops at the ceiling and a loss at 0. Someone without Fortune has neither. */
export function changeFortune(play: FortunesPlay, character: Character, by: number, reason: string): Line[] {
  if (!character.fortune || by === 0) return [];
  const { points, ceiling } = character.fortune;
  const after = Math.max(0, Math.min(ceiling, points + by));
  if (after === points) {
    const line = remark`${who(character)}’s Fortune is already ${by > 0 ? 'at its ceiling of ' : ''}${points}.`;
    return [fromSheets([character.id], line)];
  }
  play.emit({ type: 'fortune-changed', character: character.id, amount: after - points, reason });
  const capped = points + by > ceiling ? ', the ceiling' : '';
  const line = consequence`${who(character)}: Fortune ${points} → ${after} (${signed(after - points)}${capped})`;
  return [fromSheets([character.id], line)];
}

/** House rule: the incapacitated gain nothing. */
export function earn(play: FortunesPlay, character: Character, by: number, reason: string): Line[] {
  return by > 0 && character.fortune && isIncapacitated(character)
    ? [remark`${who(character)} is incapacitated, and gains no Fortune.`]
    : changeFortune(play, character, by, reason);
}

type Source = keyof NonNullable<Character['sureGains']>['paid'];

/**
 * House rule: Fortune that comes with no card turned could be had over and over, so each source pays only up to
 * `most` in a scene. Gives how much of `wanted` is still there to be had.
 */
export function claim(play: FortunesPlay, from: Character, source: Source, wanted = 1, most = 1): number {
  const scene = `${play.campaign.session}.${play.campaign.scene}`;
  const paid = from.sureGains?.scene === scene ? from.sureGains.paid : {};
  const before = paid[source] ?? 0;
  const allowed = Math.max(0, Math.min(wanted, most - before));
  const sureGains = { scene, paid: { ...paid, [source]: before + allowed } };
  if (allowed > 0) play.emit({ type: 'character-changed', character: from.id, changes: { sureGains } });
  return allowed;
}

export function mustAfford(character: Character, price: number): void {
  const { points } = fortuneOf(character);
  if (points < price) refuse('too-dear', `That costs ${price} Fortune, and ${character.name} has ${points}.`);
}

/** A price is paid in full or refused. */
export function pay(play: FortunesPlay, character: Character, price: number, reason: string): Line[] {
  mustAfford(character, price);
  return changeFortune(play, character, -price, reason);
}

export function award(play: FortunesPlay, command: CommandOf<'award'>): void {
  const character = characterIn(play.game, command.character);
  const { amount, reason } = AWARDS[command.award];
  fortuneOf(character);
  report(play, say`${who(character)}: ${reason.toLowerCase()}`, earn(play, character, amount, reason));
}
