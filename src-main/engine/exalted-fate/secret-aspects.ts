import type { ExaltedCommand } from '@shared/exalted-fate/commands';
import type { AspectRef } from '@shared/exalted-fate/rolls';
import { refuse } from '@shared/outcome';
import { consequence, say, strong } from '../campaign/lines';
import { knows, type Seat } from '../campaign/seats';
import { aspectNote } from './aspects';
import { pick } from './lookup';
import type { ExaltedPlay, ExaltedState } from './state';

/** Views and queries are answered from this, so they have no secret to leave out. */
export function asKnownTo(state: ExaltedState, seat: Seat): ExaltedState {
  return { ...state, aspects: state.aspects.filter(({ keeper }) => knows(seat, keeper)) };
}

/** A command can name only the secrets that its seat knows, and using one in the open tells it. */
export function guardSecrets(play: ExaltedPlay, command: ExaltedCommand): void {
  const known = asKnownTo(play.game, play.seat).aspects;
  if (command.type === 'change-aspect' || command.type === 'remove-aspect' || command.type === 'tell-secret')
    pick(known, command.id, 'That Aspect');
  for (const { owner, id } of aspectsUsed(command)) {
    if (!owner && pick(known, id, 'That Aspect').keeper && !play.seat.behindScreen) tellSecret(play, id);
  }
}

export function tellSecret(play: ExaltedPlay, id: string): void {
  if (play.seat.behindScreen) refuse('not-in-secret', 'That tells everyone. Lower the screen first.');
  const secret = pick(play.game.aspects, id, 'That Aspect');
  if (!secret.keeper) return;
  const aspect = { ...secret, origin: 'Once a secret', keeper: undefined, knownTo: undefined };
  play.emit({ type: 'aspect-set', aspect });
  play.record({
    kind: 'change',
    title: say`A secret comes out`,
    lines: [consequence`${strong(aspect.name)} (${aspectNote(play.game, { ...aspect, origin: '' })})`],
  });
}

function aspectsUsed(command: ExaltedCommand): AspectRef[] {
  if ('aspect' in command) return [command.aspect];
  if (!('actor' in command)) return [];
  return [command.actor, command.against]
    .flatMap((side) => ('sources' in side ? side.sources : []))
    .filter((source) => source.kind === 'aspect');
}
