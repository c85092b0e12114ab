import { current } from 'mutative';
import type { Command } from '@shared/commands';
import { subjectsIn, type SubjectCommand } from '@shared/subjects';
import { counted } from '@shared/words';
import type { Game } from '../game';
import type { Play } from '../play';
import { castOf } from '../screen';
import type { Seat } from '../seats';
import type { CampaignState } from '../state';
import { dismissAppearance } from './dismissing';
import { hide, reveal, setPrivateSheet } from './hiding';
import { subjectIn } from './lookup';
import { merge } from './merging';
import { tracesOf } from './presence';
import { emit } from './profiles';
import { changeKind, describe, giveSheet, makeSubject, removeSubject, setPresence } from './subjects';
import { changeTie, tie } from './ties';
import { worldView } from './view';

export function decideSubject(game: Game, play: Play, command: SubjectCommand): void {
  if ('tie' in command) return changeTie(game, play, command);
  const named = (id: string): ReturnType<typeof subjectIn> => subjectIn(game, play, id);
  switch (command.type) {
    case 'make':
      return void makeSubject(game, play, command);
    case 'make-many':
      play.quietly(() => command.subjects.forEach((each) => makeSubject(game, play, each)));
      play.label = `Add ${counted(command.subjects.length, 'name')} to the World`;
      return;
    case 'describe':
      return describe(game, play, command);
    case 'change-kind':
      return changeKind(game, play, named(command.subject), command.kind);
    case 'give-sheet':
      return giveSheet(game, play, named(command.subject));
    case 'merge':
      return merge(game, play, named(command.subject), named(command.into));
    case 'remove':
      return removeSubject(game, play, named(command.subject));
    case 'set-presence':
      return setPresence(game, play, named(command.subject), command.presence);
    case 'hide':
      return hide(game, play, named(command.subject));
    case 'reveal':
      return reveal(game, play, command.subject);
    case 'set-private-sheet':
      return setPrivateSheet(play, named(command.subject), command.private);
    case 'dismiss-appearance':
      return dismissAppearance(play, named(command.subject), command);
    case 'tie':
      return tie(game, play, command);
  }
}

/** Whether a command about the world concerns a secret, whichever side of the screen its seat is. Null for any other. */
export function concernsSecret(
  game: Game,
  campaign: CampaignState,
  given: Command,
  seat: Seat,
): boolean | null {
  const isSecret = (id: string): boolean =>
    subjectsIn(worldView(game, campaign, seat)).some((each) => each.id === id && each.secret);
  if (given.type === 'notebook') return 'topic' in given.command ? isSecret(given.command.topic) : null;
  if (given.type !== 'subject') return null;
  const { command } = given;
  if (command.type === 'reveal' || command.type === 'reveal-tie') return false;
  if (command.type === 'make-many') return seat.behindScreen;
  if (command.type === 'make') return command.secret ?? seat.behindScreen;
  if (command.type === 'dismiss-appearance' && command.secret) return true;
  if (command.type === 'tie')
    return (command.secret ?? seat.behindScreen) || isSecret(command.from) || isSecret(command.to);
  if ('tie' in command)
    return worldView(game, campaign, seat).ties.some(({ id, secret }) => id === command.tie && secret);
  return isSecret(command.subject);
}

function openIds(game: Game, { open, notebook }: CampaignState): string[] {
  return [...castOf(game, open), ...notebook.topics.map(({ id }) => id)];
}

/** Ends every command. What is done behind a screen leaves no trace on anyone who is known to all. */
export function leaveTraces(game: Game, play: Play): void {
  const { campaign, events, seat } = play;
  const engaged = events.some(({ type }) => type === 'game') ? game.engaged(current(campaign).game) : [];
  const traces = Object.entries(tracesOf(campaign, events, engaged));
  const open = traces.length > 0 && seat.behindScreen ? openIds(game, current(campaign)) : [];
  const changes = traces.filter(([id]) => !open.includes(id));
  if (changes.length > 0) emit(play, { type: 'profiles-changed', changes: Object.fromEntries(changes) });
}
