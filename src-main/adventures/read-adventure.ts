import {
  ADVENTURE_LIMITS,
  adventureSchema,
  blankAdventure,
  blankPart,
  blockOf,
} from '@shared/adventure/model';
import { isStep, PART_KINDS, PART_NAMES, partSchema, tidied } from '@shared/adventure/model';
import type { Adventure, Part } from '@shared/adventure/model';
import type { Flaw, Mistake } from '@shared/adventure/views';
import { parse } from '@shared/fields';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import type { Source } from '@shared/imports';
import { MOST_SEGMENTS } from '@shared/notebook';
import { attempt, refuse } from '@shared/outcome';
import { abridged, counted } from '@shared/words';
import { adviceOn, flawsIn } from '../engine/campaign/adventure/flaws';
import { among, whole } from '../engine/campaign/adventure/statistics';
import { RULES } from '../engine/games';
import { textOf } from '../imports/text';
import { Links, LONGEST_FIELD } from './links';
import { Outline, type Entry } from './outline';

const FORMAT = 1;
export const TOO_LARGE = `That is larger than ${ADVENTURE_LIMITS.bytes / 1_000_000} MB, the most for an adventure.`;
const MOST_MISTAKES = 50;

type AdventureReading =
  { adventure: Adventure; notes: string[]; mistakes: [] } | { adventure: null; mistakes: Mistake[] };

/**
 * Refuses what is no adventure at all. Otherwise gives the adventure, or every mistake in it with its line.
 * Without `spoilers`, the notes name none of its parts.
 */
export function readAdventure(source: Source, { spoilers = true } = {}): AdventureReading {
  const outline = new Outline(adventureText(source));
  const [cover] = outline.entries;
  if (!cover) {
    const message =
      'An adventure starts with its title, such as “# The Salt Bell”, and this file has no headings.';
    return { adventure: null, mistakes: [{ line: 1, message }] };
  }
  const reader = new Reader(outline, cover);
  const adventure = reader.read();
  const mistakes = reader.mistakes.toSorted((a, b) => a.line - b.line).slice(0, MOST_MISTAKES);
  if (!adventure || mistakes.length > 0) return { adventure: null, mistakes };
  const skipped = outline.skipped ? [`Left out: ${counted(outline.skipped, 'line')} above the title.`] : [];
  const advice = [
    ...outline.doubts.slice(0, MOST_MISTAKES),
    ...(spoilers ? adviceOn(adventure) : []).map((flaw) => ({
      line: reader.lineOf(flaw),
      message: flaw.message,
    })),
  ]
    .sort((a, b) => a.line - b.line)
    .map(({ line, message }) => `Line ${line}: ${message}`);
  return { adventure, notes: [...skipped, ...advice], mistakes: [] };
}

/** A title, and a section that only an adventure has. */
export function holdsAdventure(source: Source): boolean {
  const text = attempt(() => textOf(source));
  return (
    text.ok &&
    /^[ \t]*(#{1,3}[ \t]*\**)?(locations|passages|backstory)\**:?[ \t#]*$/im.test(text.value) &&
    /^[ \t]*#/m.test(text.value)
  );
}

export function adventureText(source: Source): string {
  if (source.length > ADVENTURE_LIMITS.bytes) refuse('too-large', TOO_LARGE);
  const text = attempt(() => textOf(source));
  if (text.ok) return text.value;
  const { code, message } = text.refusal;
  const wrongSort = code === 'not-text' || code === 'not-a-list';
  return refuse(code, wrongSort ? 'That is not an adventure. Save it as Markdown or plain text.' : message);
}

class Reader {
  readonly mistakes: Mistake[];
  private readonly parts: [Entry, Part][];
  private readonly links: Links;
  /** By a part's id, or by its id and a flaw's `at`. */
  private readonly lines = new Map<string, number>();
  private game: GameId | null = null;
  private gameIsWrong = false;

  constructor(
    private readonly outline: Outline,
    private readonly cover: Entry,
  ) {
    this.mistakes = [...outline.mistakes];
    this.parts = PART_KINDS.flatMap((kind) =>
      outline.entries.filter((entry) => entry.kind === kind).map((entry) => ({ entry, kind })),
    ).map(({ entry, kind }, index) => [entry, blankPart(`part-${index + 1}`, kind, entry.name)]);
    this.links = new Links(this.parts.map(([, part]) => part));
    for (const [entry, { id }] of this.parts) this.lines.set(id, entry.line);
  }

  read(): Adventure | null {
    const front = this.readCover();
    const parts = this.parts.map(([entry, part]) => this.readPart(entry, part));
    const checked = this.at(this.cover.line, () => parse(adventureSchema, { ...front, parts }));
    if (!checked) return null;
    const reported = new Set(this.mistakes.map(({ line }) => line));
    for (const flaw of flawsIn(checked, this.game && RULES[this.game])) {
      const line = this.lineOf(flaw);
      // A section that was not understood may well hold the place to start.
      const follows = flaw.at === 'start' && reported.size > 0 && !checked.start;
      if (!reported.has(line) && !follows) this.mistakes.push({ line, message: flaw.message });
    }
    return checked;
  }

  lineOf({ part, at }: Flaw): number {
    return this.lines.get(`${part} ${at}`) ?? this.lines.get(part ?? '') ?? this.cover.line;
  }

  /** A refusal becomes a mistake on this line. */
  private at<T>(line: number, read: () => T): T | undefined {
    if (this.mistakes.length > 20 * MOST_MISTAKES) return undefined;
    const outcome = attempt(read);
    if (!outcome.ok) this.mistakes.push({ line, message: outcome.refusal.message });
    return outcome.ok ? outcome.value : undefined;
  }

  private eachField(entry: Entry, read: (label: string, value: string, line: number) => void): void {
    const once = new Set<string>();
    for (const { label, value, line } of entry.fields) {
      this.at(line, () => {
        if (value.length > LONGEST_FIELD) refuse('too-long', `That line is too long for ${label}.`);
        if (once.has(label)) refuse('twice', `${label} is given twice.`);
        if (['Game', 'Author', 'Start', 'Role', 'When', 'Segments', 'New scene', 'Ending'].includes(label))
          once.add(label);
        read(label, value, line);
      });
    }
  }

  private readCover(): Adventure {
    const { cover } = this;
    const adventure = blankAdventure(cover.name, null);
    this.eachField(cover, (label, value, line) => {
      if (label === 'Author') adventure.author = parse(adventureSchema.shape.author, value);
      else if (label === 'Start') {
        this.lines.set('null start', line);
        adventure.start = this.links.idOf(value);
      } else if (label === 'Game') {
        this.gameIsWrong = true;
        const names = Object.fromEntries(GAME_IDS.map((id) => [id, GAMES[id].name])) as Record<
          GameId,
          string
        >;
        adventure.game = this.game = among(
          value.replace(/['’]/, '').replace(/^exalted fate$/i, 'exalted-fate'),
          names,
        );
        this.gameIsWrong = false;
      } else if (label !== 'Format') misplaced(label, 'under the title');
      else if (whole(value, 1, 999) > FORMAT) refuse('newer', 'This adventure needs a newer Wheelhouse.');
    });
    const keep = (
      entry: Entry,
      field: 'blurb' | 'backstory' | 'truth' | 'goal' | 'notes',
      lines: string[],
    ): void => {
      adventure[field] =
        this.at(entry.line, () => parse(adventureSchema.shape[field], tidied(lines.join('\n')))) ?? '';
    };
    for (const entry of this.outline.entries.filter(({ kind }) => !(kind in PART_NAMES))) {
      const all = [...entry.notes, ...entry.text, ...entry.tip];
      if (entry.kind === 'backstory') {
        keep(entry, 'backstory', entry.text);
        keep(entry, 'truth', [...entry.notes, ...entry.tip]);
      } else keep(entry, entry.kind === 'cover' ? 'blurb' : entry.kind === 'goal' ? 'goal' : 'notes', all);
      if (entry !== cover) this.eachField(entry, (label) => misplaced(label, `under ${entry.name}`));
      this.noChoices(entry);
    }
    return adventure;
  }

  private readPart(entry: Entry, blank: Part): Part {
    const part: Part = {
      ...structuredClone(blank),
      text: entry.text.join('\n'),
      notes: entry.notes.join('\n'),
      tip: entry.tip.join('\n'),
    };
    for (const field of ['text', 'notes', 'tip'] as const) part[field] = tidied(part[field]);
    const add = <List extends 'statistics' | 'choices' | 'brings' | 'advances'>(
      list: List,
      line: number,
      item: Part[List][number],
    ): void => {
      parse<unknown>(partSchema.shape[list], [...part[list], item]);
      this.lines.set(`${part.id} ${list}:${part[list].length}`, line);
      (part[list] as unknown[]).push(item);
    };
    const person = blockOf(part) === 'character';
    this.eachField(entry, (label, value, line) => {
      if (label === 'Role' && person) part.role = value;
      else if (label === 'Segments' && part.kind === 'clock') part.segments = whole(value, 1, MOST_SEGMENTS);
      else if (label === 'When' && part.kind === 'event') {
        this.lines.set(`${part.id} when`, line);
        part.when = this.links.whenFrom(value);
      } else if (label === 'New scene' && isStep(part))
        part.newScene = among(value, { yes: 'yes', no: 'no' }) === 'yes';
      else if (label === 'Ending' && isStep(part))
        part.ending = among(value, { achieved: 'success', failed: 'failure' });
      else if (label === 'Brings in' && isStep(part))
        for (const id of this.links.idsOf(value)) add('brings', line, id);
      else if (label === 'Advances' && isStep(part)) add('advances', line, this.links.advanceFrom(value));
      else if (this.isStatistic(label, part)) add('statistics', line, { label, value });
    });
    if (!isStep(part)) this.noChoices(entry);
    else
      for (const { label, target, line } of entry.choices)
        this.at(line, () => add('choices', line, this.links.choiceFrom(label, target)));
    return (
      this.at(entry.line, () => parse(partSchema, part)) ?? { ...blank, name: abridged(blank.name, 100) }
    );
  }

  private isStatistic(label: string, part: Part): boolean {
    const block = blockOf(part);
    const games = GAME_IDS.filter(
      (id) => block && RULES[id].statistics[block].fields.some((each) => each.label === label),
    );
    if (games.length === 0) misplaced(label, `among ${PART_NAMES[part.kind].many.toLowerCase()}`);
    if (this.gameIsWrong) return false;
    const its = GAMES[games[0] as GameId].name;
    if (!this.game) {
      this.gameIsWrong = true;
      refuse('no-game', `Statistics need a game. Put “- Game: ${its}” under the title.`);
    }
    return (
      games.includes(this.game) ||
      refuse('wrong-game', `${label} belongs to ${its}, and this adventure is for ${GAMES[this.game].name}.`)
    );
  }

  private noChoices(entry: Entry): void {
    for (const { line } of entry.choices)
      this.at(line, () =>
        refuse('misplaced', `Only a location, a passage or an event has choices. ${AS_TEXT}`),
      );
  }
}

const AS_TEXT = 'To keep the line as text, put \\ before it.';

function misplaced(label: string, where: string): never {
  return refuse('misplaced', `“${label}” does not belong ${where}. ${AS_TEXT}`);
}
