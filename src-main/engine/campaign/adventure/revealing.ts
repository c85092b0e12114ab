import { isStep, type Choice, type Part } from '@shared/adventure/model';
import { paragraphsOf } from '@shared/adventure/paragraphs';
import { nextInGroup } from '@shared/conflicts';
import { plainText, type Span } from '@shared/journal';
import { aboutKey, type Topic } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { HOST } from '@shared/seats';
import { arrive, writeNote } from '../character-files';
import type { Game } from '../game';
import { say, who } from '../lines';
import type { Play } from '../play';
import { endScene } from '../scenes';
import type { CampaignState } from '../state';
import { addTopic as addNewTopic, keepNotebook } from '../topics';
import { changeProfile } from '../world/profiles';
import { survivorOf } from '../world/state';
import { pinLocation } from './pinning';
import { handOut, UNNAMED_MAP } from './props';
import { alreadyKnown, comeBack } from './returning';
import { partIn, partsIn, type Prepared, type Progress } from './state';
import { readStatBlock, type StatBlock } from './stat-blocks';

export function preparedIn({ adventure }: CampaignState): Prepared {
  return adventure ?? refuse('no-adventure', 'This campaign has no prepared adventure.');
}

export function advance(play: Play, change: (progress: Progress) => Partial<Progress>): void {
  const { progress } = preparedIn(play.campaign);
  play.emitForCampaign({ type: 'adventure-advanced', change: change(progress), version: play.newId() });
}

/** What the table is looking at starts again. */
export function turnPage(play: Play): void {
  advance(play, () => ({ latest: [], step: play.newId() }));
}

/** The choices of the newest open passage that has any left, and otherwise those of the location. */
export function onOffer(
  prepared: Prepared,
  location = prepared.progress.location,
): { from: Part; choices: Choice[] } | null {
  const { reached, open, ending } = prepared.progress;
  const stands = (choice: Choice): boolean => {
    const target = partIn(prepared, choice.to);
    if (!target || !isStep(target) || !choice.label) return false;
    if (target.kind !== 'location' && reached.includes(target.id)) return false;
    return (!choice.if || reached.includes(choice.if)) && !reached.includes(choice.unless);
  };
  const offers = partsIn(prepared, ending ? open : [location, ...open]).map((from) => ({
    from,
    choices: from.choices.filter(stands),
  }));
  return offers.findLast(({ choices }) => choices.length > 0) ?? null;
}

export function narrate(play: Play, title: Span[], text: string, picture?: string): void {
  play.record({
    kind: 'narration',
    title,
    lines: paragraphsOf(text).map((spans) => ({ role: 'story', text: spans })),
    ...(picture && { picture }),
  });
}

export function addTopic(
  game: Game,
  play: Play,
  kind: Topic['kind'],
  name: string,
  segments?: number,
): string {
  return alreadyKnown(game, play, name, [kind])?.id ?? addNewTopic(play, kind, name, segments);
}

/** Only a location can be reached twice, and only a group can be reinforced. Whatever a part brings with it comes the first time. */
export function reveal(game: Game, play: Play, part: Part, count = 1): void {
  const again = preparedIn(play.campaign).progress.reached.includes(part.id);
  const group = part.kind === 'character' && count > 1;
  if (again && group) return enter(game, play, part, count);
  if (again && part.kind !== 'location') return;
  if (
    part.newScene &&
    !again &&
    preparedIn(play.campaign).progress.reached.some((id) => isStepIn(play, id))
  ) {
    endScene(game, play);
    advance(play, ({ scene }) => ({ scene: scene + 1 }));
  }
  advance(play, ({ reached, latest, open }) => ({
    reached: again ? reached : [...reached, part.id],
    latest: [...latest, part.id],
    ...(part.kind === 'location' ? { location: part.id, open: [] } : {}),
    ...(part.kind !== 'location' && part.choices.length > 0 ? { open: [...open, part.id] } : {}),
  }));
  if (again) pinLocation(play, part, false);
  if (again) return void play.record({ kind: 'change', title: say`Back at ${part.name}` });
  enter(game, play, part, count);
  pinLocation(play, part, true);
  if (part.kind === 'map') pinReached(play, part);
  for (const each of partsIn(preparedIn(play.campaign), [...new Set(part.brings)]))
    reveal(game, play, each, part.brings.filter((id) => id === each.id).length);
  for (const { clock, by } of part.advances) tick(game, play, clock, by);
  if (part.ending) end(game, play, part);
}

/** Events wait for the end of a command, so that they follow whatever set them off. */
export function fireEvents(game: Game, play: Play): void {
  if (!play.campaign.adventure?.progress.scene) return;
  const moved = play.events.some(({ type }) => type === 'adventure-advanced');
  if (!moved && play.events.some(({ type }) => type === 'scene-begun'))
    advance(play, ({ scene }) => ({ scene: scene + 1 }));
  // Editing the text must not set anything off, or saving would read the story out.
  const clocked = play.events.some((each) => each.type === 'notebook' && each.event.type === 'topic-changed');
  if (!clocked && !play.events.some(({ type }) => type === 'adventure-advanced')) return;
  let due = nextDue(play.campaign);
  if (due && !moved) turnPage(play);
  for (; due; due = nextDue(play.campaign)) reveal(game, play, due);
}

function nextDue(campaign: CampaignState): Part | undefined {
  const { text, progress } = preparedIn(campaign);
  if (progress.ending || progress.scene === 0) return undefined;
  return text.parts.find(({ id, kind, when }) => {
    if (kind !== 'event' || when.type === 'hand' || progress.reached.includes(id)) return false;
    if (when.type === 'scene') return progress.scene >= when.scene;
    const clock = topicFor(campaign, when.clock);
    return clock?.status === 'open' && clock.filled >= (when.filled ?? clock.segments);
  });
}

/** A map that is laid out late shows where the party has already been. */
function pinReached(play: Play, map: Part): void {
  const prepared = preparedIn(play.campaign);
  const { reached, location } = prepared.progress;
  const onIt = partsIn(prepared, reached).filter(({ pin }) => pin?.map === map.id);
  const [here, past] = [onIt.filter(({ id }) => id === location), onIt.filter(({ id }) => id !== location)];
  for (const part of [...past, ...here]) pinLocation(play, part, true);
}

function isStepIn(play: Play, id: string): boolean {
  const part = partIn(play.campaign.adventure, id);
  return part !== undefined && isStep(part);
}

function topicFor(campaign: CampaignState, part: string): Topic | undefined {
  const subject = survivorOf(campaign.world, preparedIn(campaign).progress.subjects[part] ?? '');
  return campaign.notebook.topics.find(({ id }) => id === subject);
}

function made<Made>(block: StatBlock<unknown, Made>, part: Part): Made {
  return (
    readStatBlock(block, part).made ??
    refuse('flawed', 'That part of the adventure has a mistake in it. Mend it on the Adventure page.')
  );
}

function enter(game: Game, play: Play, part: Part, count: number): void {
  const { kind, name, text, picture } = part;
  const about = paragraphsOf(text).map(plainText).join('\n\n');
  let subject: string | undefined;
  const isCharacter = kind === 'character' || kind === 'hero';
  const known =
    isCharacter && count === 1 && alreadyKnown(game, play, name, ['person', 'faction', 'item', 'place']);
  if (known) {
    subject = known.id;
    comeBack(game, play, known, made(game.statBlocks.character, part));
    if (!known.player) withhold(play, part, subject);
    if (text && kind === 'character') narrate(play, [who(known)], text);
  } else if (isCharacter) {
    for (let come = 0; come < count; come++) {
      const called = count > 1 ? nextInGroup(name, game.cast(play.game)) : name;
      const sheet = made(game.statBlocks.character, { ...part, name: called });
      subject = arrive(game, play, { sheet, portrait: picture ?? null, notes: { about } });
      withhold(play, part, subject);
    }
  } else if (kind === 'handout' || kind === 'map') {
    if (text && kind === 'map') narrate(play, [part.fogged ? UNNAMED_MAP : name], text);
    subject = handOut(game, play, part);
  } else if (kind === 'clock') {
    if (text || picture) narrate(play, say`${name}`, text, picture);
    subject = addTopic(game, play, kind, name, part.segments);
  } else {
    const topic = kind === 'item' ? kind : kind === 'location' ? 'place' : null;
    const met = topic ? alreadyKnown(game, play, name, [topic]) : undefined;
    subject = met?.id ?? (topic ? addNewTopic(play, topic, name) : undefined);
    // What the player has written of it since is theirs.
    if (subject && !met) writeNote(play, aboutKey(subject), about);
    if (subject && !met && picture) changeProfile(play, subject, { picture });
    narrate(play, subject ? [who({ id: subject, name })] : say`${name}`, text, picture);
    for (const command of made(game.statBlocks[kind === 'item' ? kind : 'scene'], part))
      if (!met || !game.isSetOut(play.game, command)) game.decide(play, command);
  }
  if (subject) advance(play, ({ subjects }) => ({ subjects: { ...subjects, [part.id]: subject } }));
}

/** In the step that brings them in, or every phone would have the sheet before the GM could hide it. */
function withhold(play: Play, { privateSheet }: Part, subject: string): void {
  if (privateSheet && play.campaign.style === 'gm') changeProfile(play, subject, { sheetKeeper: HOST });
}

function tick(game: Game, play: Play, id: string, by: number): void {
  const part = partIn(play.campaign.adventure, id);
  if (part?.kind === 'clock') reveal(game, play, part);
  const clock = topicFor(play.campaign, id);
  if (clock?.status !== 'open' || clock.filled === clock.segments) return;
  keepNotebook(game, play, {
    type: 'fill-clock',
    topic: clock.id,
    filled: Math.min(clock.segments, clock.filled + by),
  });
}

/** An ending may still offer choices of its own, for an epilogue. */
function end(game: Game, play: Play, { id, ending }: Part): void {
  advance(play, ({ open }) => ({ ending, open: open.filter((each) => each === id) }));
  const { goal } = preparedIn(play.campaign).progress;
  const topic = play.campaign.notebook.topics.find(
    (each) => each.id === survivorOf(play.campaign.world, goal ?? ''),
  );
  if (ending && topic?.status === 'open')
    keepNotebook(game, play, { type: 'settle-topic', topic: topic.id, status: ending });
}
