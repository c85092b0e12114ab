import type { CommandOf } from '@shared/exalted-fate/commands';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, outcome, say } from '../campaign/lines';
import { optionValue } from '../campaign/options';
import type { CampaignState } from '../campaign/state';
import { aspectName, aspectsOf, invocation, isLocked, marked, setMarked } from './aspects';
import { begin, effectView, endEffects } from './effects';
import { breed } from './essence';
import { pick } from './lookup';
import { FATE_REFRESH } from './options';
import { pay, setFate } from './prices';
import type { Character, Effect, ExaltedPlay } from './state';
import { named } from './wording';

export function refreshOf(
  campaign: Pick<CampaignState, 'options'>,
  { sheet }: Pick<Character, 'sheet'>,
): number {
  return sheet.chosen ? Number(optionValue(campaign, FATE_REFRESH)) : 0;
}

export function declare(
  play: ExaltedPlay,
  character: Character,
  { aspect, text }: CommandOf<'declare'>,
): void {
  const { name, price } = invocation(play.game, aspect);
  play.record({
    kind: 'action',
    title: say`${named(character)} invokes “${name}” to declare a fact`,
    lines: [outcome`${text}`, ...pay(play, character, [price])],
  });
}

export function invokeDramatically(
  play: ExaltedPlay,
  character: Character,
  { aspect, text, lock }: CommandOf<'invoke-dramatically'>,
): void {
  const { name, price } = invocation(play.game, aspect);
  if (aspect.owner !== character.id)
    refuse(
      'not-own-aspect',
      `Only an Aspect on ${character.sheet.name}’s own sheet can be invoked dramatically.`,
    );
  const paid = pay(play, character, [price]);
  const effect = begin(play, character, { kind: 'invocation', name, until: 'scene', aspect, text });
  play.record({
    kind: 'action',
    title: say`${named(character)} dramatically invokes “${name}”`,
    lines: [outcome`${text}`, ...paid, ...(lock ? locking(play, character, effect) : [])],
  });
}

export function lock(play: ExaltedPlay, character: Character, id: string): void {
  const effect = pick(character.effects, id, 'That effect');
  play.record({
    kind: 'action',
    title: say`${named(character)} locks “${effect.name}”`,
    lines: locking(play, character, effect),
  });
}

/** House rule: an accepted compel earns a FATE point, once a scene for each Aspect on one's own sheet. */
export function compel(play: ExaltedPlay, character: Character, { aspect, text }: CommandOf<'compel'>): void {
  const name = aspectName(play.game, aspect);
  // The rest share one between them, since a new one can be made for nothing.
  const own = aspect.owner === character.id;
  const [key, before] = [own ? `${aspect.owner} ${aspect.id}` : 'scene', marked(character, 'compelled')];
  if (before.includes(key))
    refuse(
      'used-up',
      `${own ? `“${name}”` : 'A scene Aspect'} has already compelled ${character.sheet.name} in this scene.`,
    );
  setMarked(play, character, 'compelled', [...before, key]);
  play.record({
    kind: 'action',
    title: say`${named(character)} is compelled by “${name}”`,
    lines: [outcome`${text}`, ...setFate(play, character, character.fate + 1)],
  });
}

/** Releases every lock. Points above the refresh are kept. */
export function refreshFate(play: ExaltedPlay, character: Character): Line[] {
  return [
    ...setFate(play, character, Math.max(character.fate, refreshOf(play.campaign, character))),
    ...endEffects(play, character, 'refresh').map(({ name }) => consequence`“${name}” is unlocked.`),
  ];
}

/** House rule: a lock keeps the effect, and uses up the Aspect, until the next refresh. */
function locking(play: ExaltedPlay, character: Character, effect: Effect): Line[] {
  if (effect.kind !== 'invocation' || !effect.aspect || !effectView(play.game, character, effect).lockable) {
    refuse(
      'not-lockable',
      `Only a dramatic invocation of one of ${character.sheet.name}’s own Aspects can be locked.`,
    );
  }
  const { id, name, breeding } = pick(aspectsOf(character.sheet), effect.aspect.id, 'That Aspect');
  if (isLocked(character, id)) refuse('locked', `“${name}” is already locked.`);
  play.emit({ type: 'effect-set', character: character.id, effect: { ...effect, until: 'refresh' } });
  return [
    consequence`“${name}” is locked: the effect stays, and the Aspect is used up, until the next FATE refresh.`,
    ...(breeding ? breed(play, character, id) : []),
  ];
}
