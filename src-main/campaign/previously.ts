import { stemOf } from '@shared/conflicts';
import { isBookkeeping, outcomesOf, plainText, type Entry, type Outline } from '@shared/journal';
import { canBeSettled } from '@shared/notebook';
import { RECAP_PARTS, type Recap, type RecapPart } from '@shared/previously';
import { asText, leavesOf } from '@shared/prose';
import { ONLOOKER, WHOLE_CAMPAIGN } from '@shared/seats';
import { PRESENCE_NAMES, SUBJECT_KIND_NAMES, type Subject } from '@shared/subjects';
import { abridged, counted } from '@shared/words';
import { sentencesOf } from '../journal/sentences';
import type { History } from './history';
import { sighted } from './indexing';
import type { SeatSession } from './session';

/** So that it fits on a page. */
const MOST = { scenes: 12, people: 6, won: 6, open: 8, hurt: 6 };
const SENTENCE_LENGTH = 220;
/** From either end of a scene. One that was never ended can hold years of play. */
const ENTRIES_READ = 300;

type Scene = Outline[number] & { end: number };
type Details = (string | false)[];

/** It is made only from what an onlooker knows, so the GM's copy is the players' copy. Null if nothing has happened. */
export async function previously(session: SeatSession, wanted?: number): Promise<Recap | null> {
  const { history } = session;
  const { journal } = history;
  const everyone = history.seat(ONLOOKER);
  const sightings = await sighted(session, everyone);
  const all = journal
    .outline()
    .map((scene, at, scenes): Scene => ({ ...scene, end: scenes[at + 1]?.order ?? journal.length }));
  const sessions: number[] = [];
  for (const scene of all.toReversed()) {
    if (sessions.length < 2 && !sessions.includes(scene.session) && hasHappened(history, scene))
      sessions.unshift(scene.session);
  }
  const number = sessions.find((each) => each === wanted) ?? sessions.at(-1);
  const whole = all.filter((scene) => scene.session === number);
  const [opener] = whole;
  if (!opener) return null;

  const scenes = whole.filter(({ leftOut }) => !leftOut);
  const { subjects } = history.storyIndex.knownTo(everyone);
  const present = scenes.flatMap(({ entry, end }) => sightings.between(entry, journal.idAt(end)));
  const ranked = byScenes(subjects, present);
  const lines = {
    scenes: whatHappened(history, scenes),
    people: inBands(
      ranked.filter(({ id, kind }) => (kind === 'person' || kind === 'faction') && present.includes(id)),
      ({ about, presence }) => [
        about,
        !['here', 'elsewhere'].includes(presence) && PRESENCE_NAMES[presence].toLowerCase(),
      ],
    ),
    won: whatWasWon(history, scenes, subjects),
    open: ranked
      .filter(({ kind, status }) => canBeSettled(kind) && status === 'open')
      .map((each) => described(each, [each.segments > 0 && `${each.filled} of ${each.segments}`])),
    hurt: inBands(
      ranked
        .filter(({ hurt, presence }) => hurt && presence !== 'dead' && presence !== 'retired')
        .sort((one, other) => Number(other.player) - Number(one.player)),
      ({ hurt }) => [hurt],
    ),
  };
  return {
    campaign: history.name,
    session: opener.session,
    sessionName: opener.sessionName ?? '',
    current: opener.session === all.at(-1)?.session,
    sessions,
    parts: (Object.keys(RECAP_PARTS) as RecapPart['id'][]).map((id) => {
      const key = `note:${WHOLE_CAMPAIGN}:previously:${opener.entry}:${id}`;
      const made = (id === 'scenes' ? lines[id] : atMost(MOST[id], lines[id])).join('\n');
      return { id, key, made, text: journal.storedAt(key) || made };
    }),
  };
}

function* entriesIn({ journal }: History, { order, end }: Scene, from: 'start' | 'end'): Generator<Entry> {
  for (let step = 1; step < end - order && step <= ENTRIES_READ; step++) {
    const entry = journal.entry(journal.idAt(from === 'start' ? order + step : end - step));
    if (entry && !entry.leftOut) yield entry;
  }
}

/** Making a character or changing a setting is not yet a session's story. */
function hasHappened(history: History, scene: Scene): boolean {
  if (scene.leftOut) return false;
  for (const entry of entriesIn(history, scene, 'end')) {
    if (entry.text || (entry.kind === 'result' && !isBookkeeping(entry.result))) return true;
  }
  return !!scene.summary;
}

function whatHappened(history: History, scenes: Scene[]): string[] {
  const told = scenes.filter((scene) => scene.title || hasHappened(history, scene));
  const lines = told.slice(-MOST.scenes).map((scene) => {
    const title = scene.title.replace(/\s+/g, ' ').trim() || `Scene ${scene.scene}`;
    const words = scene.summary ?? gistOf(history, scene);
    return words ? `${title}: ${words}` : title;
  });
  const earlier = told.length - lines.length;
  return earlier > 0 ? [`After ${counted(earlier, 'earlier scene')}…`, ...lines] : lines;
}

/** How its writing begins and how it ends, in whole sentences. If there is none, its last result. */
function gistOf(history: History, scene: Scene): string {
  const sentenceAt = (from: 'start' | 'end'): { entry: string; from: number; text: string } | undefined => {
    for (const entry of entriesIn(history, scene, from)) {
      const sentence = sentencesOf(storyIn(entry)).at(from === 'start' ? 0 : -1);
      if (sentence) return { entry: entry.id, ...sentence };
    }
    return undefined;
  };
  const [first, last] = [sentenceAt('start'), sentenceAt('end')];
  if (first && last) {
    const both = first.entry === last.entry && first.from === last.from ? [first] : [first, last];
    const adjacent = first.entry === last.entry && first.from + first.text.length === last.from;
    const told = both.map(({ text }) => abridged(text.trim(), SENTENCE_LENGTH));
    return told.join(adjacent || told[0]?.endsWith('…') ? ' ' : ' … ');
  }
  for (const entry of entriesIn(history, scene, 'end')) {
    const outcome = entry.kind === 'result' && outcomesOf(entry.result)[0];
    if (outcome)
      return `${plainText(entry.result.title).replace(/(?<![.!?])$/, '.')} ${plainText(outcome.text)}`;
  }
  return '';
}

/** The player's words, or what an adventure read aloud. A caption is no part of it, and may be only a file's name. */
function storyIn(entry: Entry): string {
  const read = entry.kind === 'result' ? entry.result.lines.filter(({ role }) => role === 'story') : [];
  const written = asText(leavesOf(entry.body).filter(({ type }) => type !== 'picture'));
  return [...read.map(({ text }) => plainText(text)), written].join('\n');
}

function whatWasWon(history: History, scenes: Scene[], subjects: Subject[]): string[] {
  const played = new Set(scenes.map((scene) => `${scene.played?.session}.${scene.played?.scene}`));
  const finished = subjects
    .filter(
      ({ kind, status, ended }) =>
        kind !== 'clock' && status === 'achieved' && ended && played.has(`${ended.session}.${ended.scene}`),
    )
    .map(
      ({ kind, name }) => `${SUBJECT_KIND_NAMES[kind]} ${kind === 'goal' ? 'achieved' : 'finished'}: ${name}`,
    );
  const party = new Set(subjects.flatMap(({ id, player }) => (player ? id : [])));
  const wins = scenes
    .slice(-MOST.scenes)
    .flatMap((scene) => [...entriesIn(history, scene, 'end')].reverse())
    .flatMap((entry) => (entry.kind === 'result' && history.game.winIn(entry.result, party)) || []);
  const great = new Set([...finished, ...wins.filter(({ slight }) => !slight).map(({ words }) => words)]);
  const small = [...new Set(wins.filter(({ slight }) => slight).map(({ words }) => words))];
  return [...great, ...small.slice(Math.max(0, small.length + great.size - MOST.won))];
}

/** Those who were in the most scenes first, and then the newest. */
function byScenes(subjects: Subject[], present: string[]): Subject[] {
  const counts = new Map<string, number>();
  for (const id of present) counts.set(id, (counts.get(id) ?? 0) + 1);
  return subjects
    .toReversed()
    .sort(
      (one, other) => (counts.get(other.id) ?? 0) - (counts.get(one.id) ?? 0) || +other.player - +one.player,
    );
}

/** Guards of whom there is the same to say share a line, or five of them would crowd out everyone else. */
function inBands(subjects: Subject[], detailsOf: (subject: Subject) => Details): string[] {
  const bands = new Map<string, { first: Subject; count: number }>();
  for (const each of subjects) {
    const key = each.player ? each.id : JSON.stringify([stemOf(each.name), detailsOf(each)]);
    const { first = each, count = 0 } = bands.get(key) ?? {};
    bands.set(key, { first, count: count + 1 });
  }
  return [...bands.values()].map(({ first, count }) =>
    described(count > 1 ? { name: `${stemOf(first.name)} × ${count}` } : first, detailsOf(first)),
  );
}

function described({ name }: Pick<Subject, 'name'>, details: Details): string {
  const words = details.filter(Boolean).join(', ');
  if (!words) return name;
  return /[?!]$/.test(name) ? `${name} (${words})` : `${name}: ${words}`;
}

function atMost(most: number, lines: string[]): string[] {
  return lines.length > most ? [...lines.slice(0, most), `…and ${lines.length - most} more`] : lines;
}
