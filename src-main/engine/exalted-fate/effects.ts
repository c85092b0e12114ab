import { ELEMENT_TERMS, POOL_TERMS } from '@shared/exalted-fate/terms';
import type { EffectView } from '@shared/exalted-fate/views';
import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, fromSheets, say } from '../campaign/lines';
import { pick } from './lookup';
import { addsOf } from './parts';
import type { Character, Duration, Effect, ExaltedPlay, ExaltedState } from './state';
import { resetUses } from './uses';
import { listed, named } from './wording';

type WithoutId<Each> = Each extends unknown ? Omit<Each, 'id'> : never;

export function begin(play: ExaltedPlay, character: Character, effect: WithoutId<Effect>): Effect {
  const begun = { ...effect, id: play.newId() };
  play.emit({ type: 'effect-set', character: character.id, effect: begun });
  return begun;
}

export function endEffects(play: ExaltedPlay, character: Character, until: Duration): Effect[] {
  const ending = character.effects.filter((effect) => effect.until === until);
  if (ending.length > 0)
    play.emit({ type: 'effects-ended', character: character.id, ids: ending.map(({ id }) => id) });
  return ending;
}

export function endEffect(play: ExaltedPlay, character: Character, id: string): void {
  const effect = pick(character.effects, id, 'That effect');
  if (effect.kind === 'invocation' && effect.until === 'refresh') {
    // The lock outlasts what it kept, or the Aspect would never be used up.
    if (effect.ended) refuse('locked', `“${effect.name}” stays used up until the next FATE refresh.`);
    play.emit({ type: 'effect-set', character: character.id, effect: { ...effect, ended: true } });
  } else play.emit({ type: 'effects-ended', character: character.id, ids: [id] });
  const keeper = play.campaign.world.profiles[character.id]?.sheetKeeper ?? undefined;
  play.record({ kind: 'change', title: say`${effect.name} ends for ${named(character)}` }, keeper);
}

export function effectView(state: ExaltedState, character: Character, effect: Effect): EffectView {
  const round = state.round === null ? 'for the next roll' : 'this round';
  return {
    id: effect.id,
    name: effect.name,
    does: whatItDoes(effect),
    lasts: { round, scene: 'this scene', refresh: 'locked until the next refresh' }[effect.until],
    lockable:
      effect.kind === 'invocation' && effect.until === 'scene' && effect.aspect?.owner === character.id,
  };
}

function whatItDoes(effect: Effect): string {
  switch (effect.kind) {
    case 'charm':
      return listed([addsOf(effect), effect.pool && `on ${POOL_TERMS[effect.pool].name} rolls`], ' ');
    case 'anima':
      return ELEMENT_TERMS[effect.element].anima;
    case 'scarlet-invocation':
      return 'Scarlet dice explode in Sorcery rolls';
    case 'words-of-power':
      return 'Mind is doubled';
    case 'decadence':
      return effect.own ? 'Adds a d4 and 1' : 'Adds a d4';
    case 'invocation':
      return effect.ended ? 'It has ended, but the Aspect is still used up' : effect.text;
  }
}

export function endRoundFor(play: ExaltedPlay, character: Character): Line[] {
  resetUses(play, character, 'round');
  return endEffects(play, character, 'round').map(({ name }) =>
    fromSheets([character.id], consequence`${name} ends for ${named(character)}.`),
  );
}
