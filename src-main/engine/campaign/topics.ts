import type { Command } from '@shared/commands';
import type { Span } from '@shared/journal';
import {
  canBeSettled,
  KIND_NAMES,
  type Deed,
  type NotebookCommand,
  type NotebookView,
  type Topic,
  type TopicKind,
} from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { isTangible } from '@shared/subjects';
import type { Game } from './game';
import { consequence, outcome, say, strong, who } from './lines';
import type { NotebookEvent } from './notebook';
import { layOwnSpread } from './oracle';
import type { Play } from './play';
import type { Seat } from './seats';
import type { CampaignState } from './state';
import { isWithheld, outwardly } from './world/private-sheets';
import { addTopicRecord, changeTopicRecord, removeTopicRecord, topicIn } from './world/topic-records';
import { subjectsFor } from './world/view';

export const STANDARD_SEGMENTS = 6;

export function keepNotebook(game: Game, play: Play, command: NotebookCommand): void {
  switch (command.type) {
    case 'introduce':
      return game.decide(play, game.introduce(command.name));
    case 'add-topic':
      return void addTopic(play, command.kind, command.name, command.segments);
    case 'answer-offer':
      return answerOffer(game, play, command.choice);
    case 'save-spread':
      return saveSpread(play, command.name, command.positions, command.spread);
    case 'forget-spread':
    case 'lay-spread': {
      const spread = play.campaign.notebook.spreads.find(({ id }) => id === command.spread);
      if (!spread) refuse('no-such-spread', 'That spread is no longer in this campaign.');
      if (command.type === 'lay-spread') {
        game.clearTable(play);
        return layOwnSpread(play, spread, command.subject);
      }
      play.label = `Delete the spread ${spread.name}`;
      return emit(play, { type: 'spread-forgotten', spread: spread.id });
    }
    default:
      return changeTopic(game, play, command);
  }
}

export function notebookView(game: Game, campaign: CampaignState, seat: Seat): NotebookView {
  const { topics, spreads, deed } = campaign.notebook;
  const choices = deed ? game.offers?.(campaign, deed.deed, seat) : undefined;
  return {
    cast: game
      .cast(campaign.game)
      .map((each) => (isWithheld(campaign, seat, each.id) ? outwardly(game, each) : each)),
    topics,
    spreads,
    offer: deed && choices?.length ? { about: deed.about, choices: choices.map(({ label }) => label) } : null,
  };
}

export function subjectsAmong(
  game: Game,
  campaign: CampaignState,
  ids: string[] = [],
): { id: string; name: string }[] {
  if (ids.length === 0) return [];
  return [...game.cast(campaign.game), ...campaign.notebook.topics].filter(({ id }) => ids.includes(id));
}

/** Those that a question names. One asked in the open is tied to no secret. */
export function namedIn(
  game: Game,
  { campaign, seat }: Play,
  { about = [], called = [] }: Extract<Command, { type: 'ask' }>,
): { id: string; name: string; typed?: true }[] {
  if (about.length === 0) return [];
  return subjectsFor(game, campaign, seat)
    .filter(({ id, secret }) => about.includes(id) && (!secret || seat.behindScreen))
    .flatMap(({ id, name }) => {
      const words = called.filter((each) => each.id === id);
      return words.length > 0 ? words.map(({ label, typed }) => ({ id, name: label, typed })) : { id, name };
    });
}

/** An offer waits until it is answered, through later offers, scenes and sessions. The newest is made first. */
function changeOffers(
  play: Play,
  change: (waiting: { deed: Deed; about: string }[]) => typeof waiting,
): void {
  const { deed, earlierDeeds = [] } = play.campaign.notebook;
  const deeds = change([...earlierDeeds, ...(deed ? [deed] : [])]);
  const newest = deeds.pop() ?? null;
  if (deeds.length + earlierDeeds.length > 0) emit(play, { type: 'earlier-deeds-set', deeds });
  if (deed || newest) emit(play, { type: 'deed-set', deed: newest });
}

function emit(play: Play, event: NotebookEvent): void {
  play.emitForCampaign({ type: 'notebook', event });
}

export function addTopic(
  play: Play,
  kind: TopicKind,
  name: string,
  wanted?: number,
  secret = play.seat.behindScreen,
): string {
  const segments = wanted ?? (kind === 'clock' ? STANDARD_SEGMENTS : 0);
  const topic: Topic = { id: play.newId(), kind, name, status: 'open', segments, filled: 0, returns: 0 };
  mustFit(topic, segments);
  addTopicRecord(play, topic, secret ? play.seat.id : undefined);
  const title = say`New ${KIND_NAMES[kind].toLowerCase()}: ${who(topic)}`;
  // A place, an item or a faction is usually named in the middle of a sentence, which is its entry.
  if (isTangible(kind)) play.label = `New ${kind}: ${name}`;
  else play.record({ kind: 'change', title });
  return topic.id;
}

function mustFit(topic: Topic, segments: number): void {
  if (segments > 0 && !canBeSettled(topic.kind))
    refuse('no-clock', 'Only a thread, a goal or a clock has segments.');
  if (segments === 0 && topic.kind === 'clock') refuse('no-segments', 'A clock needs at least one segment.');
}

function changeTopic(game: Game, play: Play, command: Extract<NotebookCommand, { topic: string }>): void {
  const topic = topicIn(play, command.topic);
  if (!topic) refuse('no-such-topic', 'That is no longer in the story.');
  const change = (to: Partial<Topic>): void => {
    if (Object.entries(to).every(([field, value]) => topic[field as keyof Topic] === value)) {
      refuse('unchanged', 'That would change nothing.');
    }
    changeTopicRecord(play, topic.id, to);
  };
  const offer = (deed: Deed): void => {
    if (!game.offers || topic.keeper) return;
    // With nobody to give them to, offers would pile up unseen.
    const kept = game.cast(play.game).some(({ player }) => player);
    changeOffers(play, (waiting) => [...(kept ? waiting : []), { deed, about: topic.name }]);
  };
  switch (command.type) {
    case 'rename-topic':
      play.label = `Rename ${topic.name}`;
      return change({ name: command.name });
    case 'remove-topic':
      play.label = `Remove ${topic.name}`;
      return removeTopicRecord(play, topic.id);
    case 'size-clock':
      mustFit(topic, command.segments);
      play.label = `Resize the clock of ${topic.name}`;
      return change({ segments: command.segments, filled: Math.min(topic.filled, command.segments) });
    case 'fill-clock': {
      const { filled } = command;
      if (filled > topic.segments) refuse('clock-full', `${topic.name} has only ${topic.segments} segments.`);
      change({ filled });
      const progress = consequence`${topic.filled} → ${strong(filled)} of ${topic.segments}`;
      const full = filled === topic.segments ? [outcome`${strong('The clock is full.')}`] : [];
      play.record({ kind: 'change', title: say`${who(topic)}`, lines: [progress, ...full] });
      return;
    }
    case 'settle-topic':
      if (!canBeSettled(topic.kind))
        refuse('not-a-thread', 'Only a thread, a goal or a clock can be finished.');
      change({ status: command.status });
      play.record({ kind: 'change', title: settling(topic, command.status) });
      if (topic.keeper) return;
      if (command.status === 'open')
        changeOffers(play, (waiting) => waiting.filter(({ about }) => about !== topic.name));
      else if (topic.kind !== 'clock') offer(command.status);
      return;
    case 'reintegrate':
      if (topic.kind !== 'feature') refuse('not-a-feature', 'Only a story feature can be brought back.');
      change({ returns: topic.returns + 1 });
      play.record({ kind: 'change', title: say`Back in the story: ${who(topic)}` });
      return offer('reintegrated');
  }
}

function settling(topic: Topic, status: Topic['status']): Span[] {
  const done = topic.kind === 'goal' ? 'achieved' : 'finished';
  return say`${KIND_NAMES[topic.kind]} ${{ open: 'reopened', achieved: done, failed: 'failed' }[status]}: ${who(topic)}`;
}

function answerOffer(game: Game, play: Play, choice: number | null): void {
  const { deed } = play.campaign.notebook;
  const chosen =
    deed && choice !== null ? game.offers?.(play.campaign, deed.deed, play.seat)[choice] : undefined;
  if (!deed || (choice !== null && !chosen)) refuse('no-offer', 'That is no longer on offer.');
  changeOffers(play, (waiting) => waiting.slice(0, -1));
  for (const command of chosen?.commands ?? []) game.decide(play, command);
  play.label ??= 'Pass over the award';
}

function saveSpread(play: Play, name: string, positions: string[], changed?: string): void {
  if (new Set(positions).size < positions.length)
    refuse('same-position', 'Give each position a different name.');
  const { spreads } = play.campaign.notebook;
  const namesake = spreads.find((spread) => spread.name === name);
  if (namesake && namesake.id !== changed)
    refuse('same-spread', `There is already a spread called ${name}. Choose another name.`);
  const id = spreads.find((spread) => spread.id === changed)?.id ?? play.newId();
  play.label = `Save the spread ${name}`;
  emit(play, { type: 'spread-saved', spread: { id, name, positions } });
}
