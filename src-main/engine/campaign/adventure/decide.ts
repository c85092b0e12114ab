import type { AdventureCommand } from '@shared/adventure/commands';
import { isStep, openingOf, type Part } from '@shared/adventure/model';
import { refuse } from '@shared/outcome';
import type { Game } from '../game';
import { say } from '../lines';
import type { Play } from '../play';
import { leads } from '../seats';
import { runsAdventure } from './access';
import { flawsIn, looseParts } from './flaws';
import { prepare } from './preparing';
import { addTopic, advance, narrate, onOffer, preparedIn, reveal, turnPage } from './revealing';
import { BACKSTORY, partIn, type Prepared } from './state';
import { heroesIn, isTaken, lossOf, reachedIn } from './view';

export function decideAdventure(game: Game, play: Play, command: AdventureCommand): void {
  switch (command.type) {
    case 'load':
    case 'save':
    case 'remove':
    case 'take-down':
    case 'delete':
      return prepare(play, command);
    case 'take':
      return take(game, play, command.hero);
    default:
      if (!leads(play.campaign, play.seat)) refuse('not-your-seat', 'The GM moves the adventure on.');
      return command.type === 'begin' ? begin(game, play) : moveOn(game, play, command);
  }
}

function take(game: Game, play: Play, place: number): void {
  const hero = heroesIn(preparedIn(play.campaign))[place] ?? gone();
  if (isTaken(game, play.campaign, hero)) refuse('taken', `${hero.name} is already in the cast.`);
  const lost = lossOf(game, play.campaign, hero);
  if (lost)
    refuse('taken', `${hero.name} is ${lost}. To bring them back, change that on their page in the World.`);
  const { latest } = preparedIn(play.campaign).progress;
  advance(play, ({ reached }) => ({ reached: reached.filter((id) => id !== hero.id) }));
  reveal(game, play, hero);
  advance(play, () => ({ latest }));
  play.label = `Play ${hero.name}`;
}

function begin(game: Game, play: Play): void {
  const { text, progress } = preparedIn(play.campaign);
  if (progress.scene > 0) refuse('begun', 'The adventure has already begun.');
  const opening = openingOf(text);
  if (!opening || flawsIn(text, game).length > 0)
    refuse(
      'flawed',
      'The adventure has mistakes in it. Edit it on the Adventure page, where they are listed.',
    );
  turnPage(play);
  if (text.backstory) narrate(play, say`${text.title}`, text.backstory);
  const goal = text.goal ? addTopic(game, play, 'goal', text.goal) : null;
  advance(play, () => ({ scene: 1, goal, latest: [BACKSTORY] }));
  reveal(game, play, opening);
  play.label = `Begin ${text.title}`;
}

type Move = Extract<AdventureCommand, { type: 'choose' | 'return' | 'read-on' | 'reveal' }>;

function moveOn(game: Game, play: Play, command: Move): void {
  const prepared = preparedIn(play.campaign);
  if (prepared.progress.scene === 0) refuse('not-begun', 'Begin the adventure first.');
  // A choice says how a test went, so the test must be over.
  if (command.type === 'choose') game.settle(play);
  const part =
    command.type === 'choose' ? choose(play, prepared, command.choice) : wanted(play, prepared, command);
  if (part.kind !== 'location' && prepared.progress.reached.includes(part.id))
    refuse('revealed', `${part.name} is already in the story.`);
  if (isStep(part)) turnPage(play);
  const chosen = play.label;
  reveal(game, play, part);
  // Looking in on an earlier place must not lose a choice that is still waiting.
  if (command.type === 'return') advance(play, () => ({ open: prepared.progress.open }));
  play.label =
    chosen ?? `${part.kind === 'location' ? 'Go to' : isStep(part) ? 'Read' : 'Bring in'} ${part.name}`;
}

function choose(play: Play, prepared: Prepared, place: number): Part {
  const offer = onOffer(prepared);
  const choice = offer?.choices[place] ?? gone();
  play.record({ kind: 'change', title: say`Choice: ${choice.label}` });
  advance(play, ({ open }) => ({ open: open.filter((id) => id !== offer?.from.id) }));
  return partIn(prepared, choice.to) ?? gone();
}

function wanted(play: Play, prepared: Prepared, command: Exclude<Move, { type: 'choose' }>): Part {
  if (command.type === 'read-on') return nextUnread(prepared);
  if (command.type === 'return') {
    const part = reachedIn(prepared)[command.reached];
    return part?.kind === 'location' ? part : gone();
  }
  if (!runsAdventure(play.campaign, play.seat))
    refuse('not-your-seat', 'Only a GM can reveal a part by hand.');
  const part = partIn(prepared, command.part);
  return part && part.kind !== 'hero' ? part : gone();
}

/** What nothing leads to comes first. Anything else comes only when the story would otherwise be stuck. */
function nextUnread(prepared: Prepared): Part {
  const { text, progress } = prepared;
  const ways = reachedIn(prepared).some(({ id, kind }) => onOffer(prepared, kind === 'location' ? id : null));
  const unread = [...looseParts(text), ...(ways || progress.ending ? [] : text.parts.filter(isStep))];
  const onwards =
    'The story goes on from a choice, here or at a place that you can go back to on the Adventure page.';
  return (
    unread.find(({ id }) => !progress.reached.includes(id)) ??
    refuse('no-more', ways ? onwards : 'There is no more to read.')
  );
}

function gone(): never {
  return refuse('gone', 'That is no longer on offer.');
}
