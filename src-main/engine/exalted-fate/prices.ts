import type { Use } from '@shared/exalted-fate/terms';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { consequence, fromSheets } from '../campaign/lines';
import { pick } from './lookup';
import type { Character, ExaltedPlay } from './state';
import { LIMITED, mustHaveUse, usesLeft, usesOf } from './uses';
import { changed, listed } from './wording';

export interface Price {
  fate?: number;
  essence?: number;
  /** A free tag of this scene Aspect. */
  tag?: string;
  /** The experience whose Held die is checked off. */
  held?: string;
  use?: Use;
  /** It is a secret Aspect, which using it openly tells. */
  secret?: boolean;
}

const sum = (prices: Price[], key: 'fate' | 'essence'): number =>
  prices.reduce((total, price) => total + (price[key] ?? 0), 0);

/** "1 FATE, 3 Essence" */
export function priceText(character: Character, prices: Price[]): string {
  const tags = prices.filter((price) => price.tag).length;
  return listed([
    sum(prices, 'fate') && `${sum(prices, 'fate')} FATE`,
    sum(prices, 'essence') && `${sum(prices, 'essence')} Essence`,
    tags && counted(tags, 'free tag'),
    prices.some(({ secret }) => secret) && 'tells the secret',
    ...prices.map(({ use }) => use && LIMITED[use].shown && usesLeft(character, use)),
  ]);
}

export function mustAfford(character: Character, prices: Price[]): void {
  const { name } = character.sheet;
  const [fate, essence] = [sum(prices, 'fate'), sum(prices, 'essence')];
  if (fate > character.fate) {
    refuse(
      'no-fate',
      `That costs ${counted(fate, 'FATE point')}, and ${name} has ${character.fate || 'none'}.`,
    );
  }
  if (essence > character.essence) {
    refuse('no-essence', `That costs ${essence} Essence, and ${name} has ${character.essence || 'none'}.`);
  }
  for (const { use } of prices) if (use) mustHaveUse(character, use);
}

export function pay(play: ExaltedPlay, character: Character, prices: Price[]): Line[] {
  mustAfford(character, prices);
  return [
    ...setFate(play, character, character.fate - sum(prices, 'fate')),
    ...setEssence(play, character, character.essence - sum(prices, 'essence')),
    ...prices.flatMap(({ tag, held, use }) => [
      ...(tag ? [spendTag(play, tag)] : []),
      ...(held ? [checkOff(play, character, held)] : []),
      ...(use ? countUse(play, character, use) : []),
    ]),
  ];
}

export function setFate(play: ExaltedPlay, character: Character, fate: number): Line[] {
  if (fate === character.fate) return [];
  const line = changed(character, 'FATE', character.fate, fate);
  play.emit({ type: 'fate-set', character: character.id, fate });
  return [line];
}

export function setEssence(play: ExaltedPlay, character: Character, essence: number): Line[] {
  if (essence === character.essence) return [];
  const line = changed(character, 'Essence', character.essence, essence);
  play.emit({ type: 'essence-set', character: character.id, essence });
  return [line];
}

function spendTag(play: ExaltedPlay, id: string): Line {
  const aspect = pick(play.game.aspects, id, 'That Aspect');
  const freeTags = aspect.freeTags - 1;
  if (freeTags === 0 && aspect.lasts === 'brief') {
    play.emit({ type: 'aspects-removed', ids: [id] });
    return consequence`“${aspect.name}” gives its last free tag, and is gone.`;
  }
  play.emit({ type: 'aspect-set', aspect: { ...aspect, freeTags } });
  return consequence`“${aspect.name}”: free tags ${aspect.freeTags} → ${freeTags}`;
}

function checkOff(play: ExaltedPlay, character: Character, id: string): Line {
  const experience = pick(character.experience, id, 'That Held die');
  play.emit({
    type: 'experience-set',
    character: character.id,
    experience: { ...experience, checked: true },
  });
  return fromSheets([character.id], consequence`The Held die for “${experience.text}” is checked off.`);
}

function countUse(play: ExaltedPlay, character: Character, use: Use): Line[] {
  play.emit({ type: 'uses-set', character: character.id, use, count: usesOf(character, use) + 1 });
  const left = LIMITED[use].shown && usesLeft(character, use);
  return left ? [fromSheets([character.id], consequence`${LIMITED[use].name}: ${left}`)] : [];
}
