import { canBeSettled } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import type { Game } from '../game';
import { gatherHand } from '../held-hands';
import { say, who } from '../lines';
import type { Play } from '../play';
import { behind, belongings, hiddenBehind, screenOf } from '../screen';
import { mayKnow, mustHoldSheet, subjectIn, type Found } from './lookup';
import { outwardly } from './private-sheets';
import { beginInTheOpen, changeProfile, emit } from './profiles';
import { survivorOf } from './state';
import { distinct } from './subjects';
import { addTopicRecord, removeTopicRecord } from './topic-records';

export function mustBeAbleToHide({ seat }: Play): void {
  if (seat.plays !== 'everyone') refuse('gm-only', 'Only the GM can take back what everyone knows.');
}

/** What the journal has already said of it stays said. */
export function hide(game: Game, play: Play, subject: Found): void {
  const { id, name, topic } = subject;
  const keeper = play.seat.id;
  if (subject.secret) return;
  mustBeAbleToHide(play);
  play.label = `Make ${name} secret`;
  if (topic) {
    const { goal, subjects = {} } = play.campaign.adventure?.progress ?? {};
    if (canBeSettled(topic.kind) && [goal, ...Object.values(subjects)].includes(id))
      refuse('kept-secret', `The adventure moves ${name} on in the open, so it cannot be a secret.`);
    removeTopicRecord(play, id);
    addTopicRecord(play, topic, keeper);
  } else {
    if (subject.player) refuse('a-player', `${name} is a player’s character, and cannot be hidden.`);
    game.sheetEdits.withdraw(play, id);
    gatherHand(play, id);
    const members = belongings(game.ownedBy, play.game, [id]);
    play.emitForCampaign({ type: 'character-hidden', keeper, character: id, members });
  }
  play.emitForCampaign({ type: 'subject-hidden', subject: id });
}

export function reveal(game: Game, play: Play, id: string): void {
  const { world } = play.campaign;
  const merger = world.mergers[id];
  if (merger?.keeper && mayKnow(play)(merger.keeper)) {
    const survivor = subjectIn(game, play, survivorOf(world, id, mayKnow(play)));
    if (survivor.secret) refuse('kept-secret', `${survivor.name} is still a secret. Reveal that first.`);
    const aliasesOf = (each: string): string[] => world.profiles[each]?.aliases ?? [];
    const aliases = distinct([...aliasesOf(survivor.id), merger.name, ...aliasesOf(id)], [survivor.name]);
    emit(play, { type: 'merged', subject: id, merger: { into: merger.into, name: merger.name } });
    changeProfile(play, survivor.id, { aliases });
    play.record({ kind: 'change', title: say`A secret comes out: ${merger.name} is ${who(survivor)}` });
    return;
  }
  const subject = subjectIn(game, play, id);
  if (!subject.secret) return;
  mustHoldSheet(play, subject);
  if (!subject.topic) return revealCharacter(game, play, id);
  removeTopicRecord(play, id);
  addTopicRecord(play, subject.topic);
  beginInTheOpen(play, id);
  play.record({ kind: 'change', title: say`${who(subject)} is revealed` });
}

export function setPrivateSheet(play: Play, subject: Found, wanted: boolean): void {
  if (!subject.sheet) refuse('no-sheet', `${subject.name} has no sheet.`);
  if (subject.player) refuse('a-player', 'A player’s character has an open sheet.');
  if (wanted === subject.privateSheet) return;
  mustHoldSheet(play, subject);
  const keeper = play.campaign.world.profiles[subject.id]?.sheetKeeper;
  if (keeper && !mayKnow(play)(keeper))
    refuse('not-your-seat', 'Another seat keeps those statistics private.');
  play.label = `Make ${subject.name}’s statistics ${wanted ? 'private' : 'open'}`;
  changeProfile(play, subject.id, { sheetKeeper: wanted ? play.seat.id : null });
}

export function revealCharacter(game: Game, play: Play, id: string): void {
  const keeper = play.seat.id;
  const member = hiddenBehind(game, play.campaign, keeper).find((each) => each.id === id);
  if (!member) refuse('gone', 'There is no such character behind your screen.');
  const turn = game.turn(behind(game, play.campaign, keeper));
  if (turn?.character === id) refuse('busy', `${turn.doing} behind the screen. Finish that first.`);
  const members = belongings(game.ownedBy, screenOf(game, play.campaign, keeper).game, [id]);
  play.emitForCampaign({ type: 'character-revealed', keeper, character: id, members });
  beginInTheOpen(play, id);
  const { about } = play.campaign.world.profiles[id]?.sheetKeeper ? outwardly(game, member) : member;
  play.record({
    kind: 'character',
    title: say`${who(member)}${about ? `, ${about},` : ''} is revealed`,
  });
}
