import { current } from 'mutative';
import { aboutKey, canBeSettled, type TopicKind } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { privateNoteKey } from '@shared/seats';
import {
  isLoss,
  isTangible,
  PRESENCE_NAMES,
  SUBJECT_KIND_NAMES,
  walksIn,
  type Presence,
  type SubjectCommandOf,
  type SubjectKind,
} from '@shared/subjects';
import { folded } from '@shared/words';
import { gatherHand, puttingBack } from '../held-hands';
import { writeNote } from '../character-files';
import type { Game } from '../game';
import { say, who } from '../lines';
import { present } from '../lists';
import { castOf } from '../screen';
import type { Play } from '../play';
import { addTopic, STANDARD_SEGMENTS } from '../topics';
import { mustHoldSheet, subjectIn, type Found } from './lookup';
import { momentOf } from './presence';
import { changeProfile } from './profiles';
import { addTopicRecord, changeTopicRecord, removeTopicRecord } from './topic-records';

/** Gives its id. A person comes with the game's plainest sheet, so that they can be played against at once. */
export function makeSubject(game: Game, play: Play, command: Omit<SubjectCommandOf<'make'>, 'type'>): string {
  const { kind, name, aliases = [], about, card, picture = null } = command;
  const id = kind === 'person' ? introduce(game, play, name) : addTopic(play, kind, name, command.segments);
  changeProfile(play, id, { aliases: distinct(aliases, [name]), about, card });
  if (kind !== 'person') changeProfile(play, id, { picture });
  else if (picture) play.quietly(() => game.sheetEdits.change(play, id, { picture }));
  writeNote(play, aboutKey(id), command.description ?? '');
  writeNote(play, privateNoteKey(play.seat.id, id), command.privateNotes ?? '');
  return id;
}

function introduce(game: Game, play: Play, name: string): string {
  game.decide(play, game.introduce(name));
  return present(castOf(game, current(play.campaign).game).at(-1));
}

/** Each name once, and none of those `taken`. */
export function distinct(names: string[], taken: string[]): string[] {
  const seen = new Set(taken.map(folded));
  return names.filter((name) => !seen.has(folded(name)) && seen.add(folded(name)));
}

export function describe(game: Game, play: Play, command: SubjectCommandOf<'describe'>): void {
  const subject = subjectIn(game, play, command.subject);
  const { id } = subject;
  const { name = subject.name, picture = subject.picture, about, card } = command;
  play.label = name === subject.name ? `Describe ${name}` : `Rename ${subject.name}`;
  if (subject.topic) {
    if (name !== subject.name) changeTopicRecord(play, id, { name });
    changeProfile(play, id, { picture });
  } else if (name !== subject.name || picture !== subject.picture) {
    mustHoldSheet(play, subject);
    game.sheetEdits.change(play, id, { name, picture });
  }
  // The window sends back all that it was shown, and a name that is theirs only in secret must not come out so.
  const own = play.campaign.world.profiles[id]?.aliases ?? [];
  const secret = subject.aliases.filter((alias) => !own.includes(alias));
  changeProfile(play, id, { aliases: distinct(command.aliases ?? own, [name, ...secret]), about, card });
}

export function changeKind(game: Game, play: Play, subject: Found, kind: SubjectKind): void {
  const { id, name } = subject;
  if (kind === subject.kind) return;
  const word = SUBJECT_KIND_NAMES[kind].toLowerCase();
  play.label = `Make ${name} ${kind === 'item' ? 'an' : 'a'} ${word}`;
  if (subject.player) refuse('a-player', `${name} is a player’s character, and so a person.`);
  mustHoldSheet(play, subject);
  if (subject.topic) {
    if (kind === 'person') giveSheet(game, play, subject, kind);
    else changeTopicRecord(play, id, { kind, ...progressAs(kind, subject) });
  } else if (kind !== 'person' && game.sheetEdits.isBlank(play.game, id)) {
    dropSheet(game, play, id);
    addTopicRecord(play, { id, kind, name, returns: 0, ...progressAs(kind, subject) }, subject.keeper);
    changeProfile(play, id, { picture: subject.picture, about: subject.about });
  } else if (isTangible(kind)) setSheetKind(game, play, id, kind);
  else refuse('has-sheet', `${name}’s sheet has been filled in, and a ${word} cannot have one.`);
  if (!isTangible(kind)) changeProfile(play, id, { absence: null });
  if (isTangible(kind) !== isTangible(subject.kind)) changeProfile(play, id, { ended: null });
  play.record({ kind: 'change', title: say`${who(subject)} is now ${kind === 'item' ? 'an' : 'a'} ${word}` });
}

function progressAs(
  kind: TopicKind,
  { status, segments, filled }: Found,
): Pick<Found, 'status' | 'segments' | 'filled'> {
  if (!canBeSettled(kind)) return { status: 'open', segments: 0, filled: 0 };
  return { status, segments: segments || (kind === 'clock' ? STANDARD_SEGMENTS : 0), filled };
}

/** It keeps its id, so that everything which names it still does. */
export function giveSheet(game: Game, play: Play, subject: Found, kind = subject.kind): void {
  const { id, name, picture } = subject;
  if (subject.sheet) return;
  if (!isTangible(kind)) refuse('no-sheet', 'Only a person, a place, an item or a faction can have a sheet.');
  mustHoldSheet(play, { ...subject, sheet: true, keeper: subject.keeper ?? play.seat.id });
  play.label ??= `Give ${name} a sheet`;
  removeTopicRecord(play, id);
  play.quietly(() => {
    play.withId(id, () => game.decide(play, game.introduce(name)));
    game.sheetEdits.change(play, id, { name, picture });
  });
  setSheetKind(game, play, id, kind);
}

export function setSheetKind(game: Game, play: Play, id: string, kind: SubjectKind): void {
  play.quietly(() => game.sheetEdits.change(play, id, { kind }));
  changeProfile(play, id, { kind });
}

/** The subject goes on in some other form, so the journal does not say that it has left. */
export function dropSheet(game: Game, play: Play, id: string): void {
  game.sheetEdits.withdraw(play, id);
  play.quietly(() => game.decide(play, game.sheetEdits.removal(id)));
}

export function removeSubject(game: Game, play: Play, subject: Found): void {
  play.label = `Remove ${subject.name}`;
  mustHoldSheet(play, subject);
  if (subject.topic) removeTopicRecord(play, subject.id);
  else game.decide(play, game.sheetEdits.removal(subject.id));
}

export function setPresence(game: Game, play: Play, subject: Found, presence: Presence): void {
  const { id, name, kind } = subject;
  if (!isTangible(kind)) refuse('nowhere', 'Only a person, a place, an item or a faction can be anywhere.');
  if (presence === subject.presence) return;
  if (!walksIn(subject, presence)) mustHoldSheet(play, subject);
  const now = momentOf(play.campaign);
  const absence = presence === 'here' || presence === 'elsewhere' ? null : presence;
  play.label = `${name}: ${PRESENCE_NAMES[presence].toLowerCase()}`;
  if (subject.sheet && presence !== 'here') game.sheetEdits.withdraw(play, id);
  const ended = isLoss(presence);
  const lines = ended ? puttingBack(play, id) : [];
  if (ended) gatherHand(play, id);
  changeProfile(play, id, {
    absence,
    ended: ended ? now : null,
    left: presence === 'elsewhere' ? now : null,
    seen: presence === 'here' || subject.presence === 'here' ? now : undefined,
  });
  const wasAbsent = subject.presence !== 'here' && subject.presence !== 'elsewhere';
  const news = absence
    ? { away: 'is away', retired: 'retires', dead: 'is dead' }[absence]
    : wasAbsent && 'is back';
  if (news)
    play.record({ kind: 'change', title: say`${who(subject)} ${news}`, ...(lines.length > 0 && { lines }) });
}
