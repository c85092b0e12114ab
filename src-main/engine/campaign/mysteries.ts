import { current } from 'mutative';
import type { Line, Span } from '@shared/journal';
import {
  PEEKS,
  type Candidate,
  type Mystery,
  type MysteryCommand,
  type MysteryView,
  type Peek,
} from '@shared/mysteries';
import { refuse } from '@shared/outcome';
import { subjectsById, type Subject } from '@shared/subjects';
import { folded } from '@shared/words';
import { consequence, outcome, say, strong, who } from './lines';
import type { Glimpse, Glimpses, MysteryEvent } from './mystery-events';
import { lay } from './oracle';
import type { Play } from './play';
import { nameable } from './significators';
import type { CampaignState } from './state';

// A sealed truth is kept as the deck's order is: nowhere. Each clue, and then the accusation, picks among the
// candidates that are left, which is the same as choosing one at the start. So no view, log, copy or backup holds it.

const MOST_MYSTERIES = 50;
const NOTHING_SEEN: Glimpse = { cleared: [] };

export function decideMystery(play: Play, command: MysteryCommand): void {
  if (command.type === 'seal') return seal(play, command);
  const mystery = play.campaign.mysteries.find(({ id }) => id === command.mystery);
  if (!mystery)
    refuse('gone', 'That mystery is not here. It was deleted, or lies on the other side of the screen.');
  if (command.type === 'remove') {
    play.label = `Delete the mystery: ${mystery.question}`;
    return emit(play, { type: 'removed', mystery: mystery.id });
  }
  if (mystery.opened) refuse('revealed', 'That mystery has been opened.');
  const subjects = nameable(play);
  const named = { ...mystery, candidates: namedToday(mystery.candidates, subjects) };
  const { today, seen } = withDoublesAsOne(named, subjects, play.glimpses.get(mystery.id));
  if (command.type === 'clue') findClue(play, today, seen);
  else accuse(play, today, seen, command.candidate);
}

export function mysteriesView(
  { mysteries }: CampaignState,
  glimpses: Glimpses,
  subjects: Subject[],
): MysteryView[] {
  return mysteries.map((mystery) => {
    const { today, seen } = withDoublesAsOne(mystery, subjects, glimpses.get(mystery.id));
    const peek = today.opened ? (today.opened.peek ?? null) : peekAt(today, seen);
    return { ...today, peek, whyNoClue: whyNoClue(today) };
  });
}

/** Candidates that have been merged since the sealing are the first of them, so a clue that clears one clears both. */
function withDoublesAsOne(
  mystery: Mystery,
  subjects: Subject[],
  seen = NOTHING_SEEN,
): { today: Mystery; seen: Glimpse } {
  const { candidates, clues, opened } = mystery;
  const survivors = candidates.map(
    ({ subject }, at) =>
      (subject && subjects.find(({ merged }) => merged.some(({ id }) => id === subject))?.id) ??
      subject ??
      at,
  );
  const first = (at: number): number => survivors.indexOf(survivors[at] ?? at);
  const today: Mystery = {
    ...mystery,
    candidates: candidates.map((each, at) => (first(at) === at ? each : { ...each, double: true })),
    clues: clues.map((clue) => ({ ...clue, cleared: first(clue.cleared) })),
    opened: opened && { ...opened, accused: first(opened.accused), truth: first(opened.truth) },
  };
  // Somebody did it, so if that would clear them all they stay apart.
  if (standing(today).length === 0) return { today: mystery, seen };
  const truth = seen.truth === undefined ? {} : { truth: first(seen.truth) };
  return { today, seen: { cleared: seen.cleared.map(first), ...truth } };
}

function emit(play: Play, event: MysteryEvent): void {
  play.emitForCampaign({ type: 'mystery', event });
}

function mustHaveRoom(play: Play): void {
  if (play.campaign.mysteries.length >= MOST_MYSTERIES)
    refuse(
      'too-many',
      `A campaign keeps at most ${MOST_MYSTERIES} mysteries. Delete one that is over first.`,
    );
}

function seal(play: Play, command: Extract<MysteryCommand, { type: 'seal' }>): void {
  mustHaveRoom(play);
  const subjects = nameable(play);
  const candidates = command.candidates.map((candidate): Candidate => {
    if ('name' in candidate) return candidate;
    const subject = subjects.find(({ id }) => id === candidate.subject);
    if (!subject) refuse('gone', 'One of those candidates is secret, or is no longer in the story.');
    return { name: subject.name, subject: subject.id };
  });
  const names = candidates.map(({ name }) => folded(name));
  const twice = candidates.find(({ name }, at) => names.indexOf(folded(name)) < at);
  if (twice) refuse('listed-twice', `${twice.name} is listed twice.`);
  const { question } = command;
  emit(play, {
    type: 'sealed',
    mystery: { id: play.newId(), question, candidates, clues: [], opened: null },
  });
  play.record({
    kind: 'change',
    title: say`A mystery is sealed: ${question}`,
    lines: [consequence`It is ${eitherOf(candidates)}.`],
  });
}

/** Brings one from behind the screen to the table, with the clues that it has. */
export function revealMystery(play: Play, id: string): void {
  const keeper = play.seat.id;
  const hidden = current(play.campaign).screens[keeper]?.mysteries?.find((each) => each.id === id);
  if (!hidden) refuse('gone', 'That mystery is not behind your screen.');
  mustHaveRoom(play);
  const subjects = nameable(play);
  const known = subjectsById(subjects);
  const secret = hidden.candidates.find(({ subject }) => subject && !known.has(subject));
  if (secret) refuse('gone', `${secret.name} is still secret, or is no longer in the story.`);
  const mystery = { ...hidden, candidates: namedToday(hidden.candidates, subjects) };
  const { question, candidates, opened } = mystery;
  const left = opened ? [opened.truth] : standing(withDoublesAsOne(mystery, subjects).today);
  play.emitForCampaign({ type: 'mystery-revealed', keeper, mystery });
  play.record({
    kind: 'change',
    title: say`A mystery is revealed: ${question}`,
    lines: [consequence`It is ${eitherOf(candidates.filter((_, at) => left.includes(at)))}.`],
  });
}

function eitherOf(candidates: Candidate[]): Line['text'] {
  return candidates.flatMap(
    (each, at) => say`${at === 0 ? '' : at < candidates.length - 1 ? ', ' : ' or '}${spanOf(each)}`,
  );
}

function findClue(play: Play, mystery: Mystery, seen: Glimpse): void {
  const why = whyNoClue(mystery);
  if (why) refuse('no-more', why);
  const title = `A clue: ${mystery.question}`;
  lay(
    play,
    { kind: 'open', title, positions: [{ id: 'answer', label: 'How' }], mystery: mystery.id },
    ([card]) => {
      if (!card) throw new Error('No card was drawn');
      const left = standing(mystery);
      const cleared =
        seen.cleared.find((at) => left.includes(at) && at !== seen.truth) ??
        play.pickAfresh(left.filter((at) => at !== seen.truth));
      const clue = { cleared, card };
      const candidate = mystery.candidates[cleared] as Candidate;
      emit(play, { type: 'clue-found', mystery: mystery.id, clue });
      const peek = peekAt({ ...mystery, clues: [...mystery.clues, clue] }, seen);
      return {
        kind: 'question',
        title: [title],
        lines: [outcome`It is not ${spanOf(candidate)}.`, ...confession(peek)],
        says: { text: `It is not ${candidate.name}`, tone: 'plain' },
      };
    },
  );
}

function accuse(play: Play, mystery: Mystery, seen: Glimpse, accused: number): void {
  const left = standing(mystery);
  const suspect = mystery.candidates[accused];
  if (!suspect || suspect.double) refuse('gone', 'That is not one of this mystery’s candidates.');
  if (!left.includes(accused)) refuse('no-choice', `A clue has cleared ${suspect.name}.`);
  const unseen = left.filter((at) => !seen.cleared.includes(at));
  const truth = seen.truth ?? play.pickAfresh(unseen.length > 0 ? unseen : left);
  const culprit = mystery.candidates[truth] as Candidate;
  const [right, peek] = [truth === accused, peekAt(mystery, seen)];
  emit(play, { type: 'opened', mystery: mystery.id, opened: { accused, truth, ...(peek && { peek }) } });
  play.label = `Accuse ${suspect.name}`;
  lay(play, { kind: 'open', title: mystery.question, positions: [] }, () => ({
    kind: 'draw',
    title: say`The seal is opened: ${mystery.question}`,
    lines: [
      outcome`Accused: ${spanOf(suspect)}. ${right ? strong('That is the truth.') : say`${strong('Wrong.')} It is ${spanOf(culprit)}.`}`,
      ...confession(peek),
    ],
    says: {
      text: `It is ${culprit.name}`,
      detail: right ? 'The accusation was true.' : `The accusation of ${suspect.name} was false.`,
      tone: right ? 'good' : 'bad',
    },
  }));
}

function standing({ candidates, clues }: Mystery): number[] {
  return [...candidates.keys()].filter(
    (at) => !candidates[at]?.double && !clues.some(({ cleared }) => cleared === at),
  );
}

/** House rule: a last clue would open the seal, which only an accusation does. */
function whyNoClue(mystery: Mystery): string | null {
  const left = standing(mystery).length;
  if (left > 2) return null;
  return left === 2 ? 'Two are left, and only an accusation can part them.' : 'Only one is left to accuse.';
}

/** A clue that has been earned again is no longer a peek. */
function peekAt(mystery: Mystery, { cleared, truth } = NOTHING_SEEN): Peek | null {
  if (truth !== undefined) return 'truth';
  return standing(mystery).some((at) => cleared.includes(at)) ? 'clue' : null;
}

function confession(peek: Peek | null): Line[] {
  return peek ? [consequence`${strong('The seal was broken.')} ${PEEKS[peek]}`] : [];
}

function namedToday(candidates: Candidate[], subjects: Subject[]): Candidate[] {
  const byId = subjectsById(subjects);
  return candidates.map((each) => ({ ...each, name: byId.get(each.subject ?? '')?.name ?? each.name }));
}

function spanOf({ name, subject }: Candidate): Span {
  return subject ? who({ id: subject, name }) : name;
}
