import { ADVENTURE_LIMITS, isStep, PART_KINDS, PART_NAMES, type PartKind } from '@shared/adventure/model';
import type { Mistake } from '@shared/adventure/views';
import { abridged } from '@shared/words';
import { keyOf } from '../../engine/campaign/adventure/stat-blocks';
import type { AdventureFile, PictureFile } from './adventure-file';
import { CONDITION, linkKey, markupOf, TIP, type Markup } from './markup';

type At<Type> = Extract<Markup, { type: Type }> & { line: number };

/** Fields that are known only at the head of one kind of part. */
const OPENING_FIELDS: Partial<Record<Entry['kind'], string>> = {
  map: 'Fog',
  location: 'Pin',
  character: 'Statistics',
};

/** A heading and the lines under it, sorted by what they are, but not yet understood. */
export interface Entry {
  kind: PartKind | 'cover' | 'backstory' | 'goal' | 'notes';
  name: string;
  line: number;
  fields: At<'field'>[];
  choices: At<'choice'>[];
  text: string[];
  notes: string[];
  tip: string[];
  picture?: PictureFile;
}

type Section = Exclude<Entry['kind'], 'cover'>;

const SECTIONS = new Map<string, Section>([
  ['backstory', 'backstory'],
  ['back story', 'backstory'],
  ['goal', 'goal'],
  ['gm note', 'notes'],
  ['note', 'notes'],
  ['place', 'location'],
  ['player character', 'hero'],
  ...PART_KINDS.map((kind) => [keyOf(PART_NAMES[kind].one.replace('-', ' ')), kind] as const),
]);

const sectionCalled = (name: string): Section | undefined =>
  SECTIONS.get(
    keyOf(name.replace(/[-‐‑–]/g, ' '))
      .replace(/'s\b/, '')
      .replace(/^the |s?:?$/g, ''),
  );

const SECTION_NAMES = [
  'Backstory',
  'Goal',
  'GM notes',
  ...PART_KINDS.map((kind) => PART_NAMES[kind].many),
].join(', ');

const isPart = (kind: Entry['kind']): kind is PartKind => kind in PART_NAMES;

/** Sorts a file's lines under their headings. `skipped` counts the lines of text above the title. */
export class Outline {
  readonly entries: Entry[] = [];
  readonly mistakes: Mistake[] = [];
  /** Lines that were read one way, and may have been meant another. */
  readonly doubts: Mistake[] = [];
  skipped = 0;
  private readonly names: Set<string>;
  private section: Section | 'unknown' | null = null;
  private entry: Entry | null = null;
  /** The list that the line before went into. */
  private flowing: string[] | null = null;

  constructor(
    text: string,
    private readonly pictureAt: AdventureFile['pictureAt'],
  ) {
    const lines = dedented(text.split('\n').map((line) => line.trimEnd()));
    const headings = lines.filter((line) => line.includes('###')).map(markupOf);
    this.names = new Set(headings.flatMap((each) => (each.type === 'heading' ? linkKey(each.text) : [])));
    for (const [index, line] of lines.entries()) {
      if (this.entries.length > ADVENTURE_LIMITS.parts + 4) {
        this.mistakes.push({
          line: index,
          message: `An adventure can have at most ${ADVENTURE_LIMITS.parts} parts.`,
        });
        break;
      }
      this.take(this.underlined(line, lines[index + 1] ?? '') ?? markupOf(line), index + 1);
    }
  }

  /** Markdown's other way to write a heading. */
  private underlined(line: string, next: string): Markup | null {
    if (!line || /^[\\#>]/.test(line)) return null;
    if (/^={3,}$/.test(next) && this.entries.length === 0)
      return { type: 'heading', level: 1, text: line.trim() };
    return /^-{3,}$/.test(next) && sectionCalled(line) ? { type: 'heading', level: 2, text: line } : null;
  }

  private take(markup: Markup, line: number): void {
    const { entry, flowing } = this;
    this.flowing = null;
    if (markup.type === 'heading') return this.head(markup, line);
    if (markup.type === 'blank' || markup.type === 'rule') return;
    if (!entry) return this.stray(line);
    if (markup.type === 'field') return void entry.fields.push({ ...markup, line });
    if (markup.type === 'choice') return void entry.choices.push({ ...markup, line });
    if (markup.type !== 'quote' && markup.type !== 'text') return;
    if (markup.type === 'text' && markup.unbulleted && isPart(entry.kind) && isStep({ kind: entry.kind })) {
      const [name = ''] = markup.unbulleted.target.split(CONDITION);
      if (this.names.has(linkKey(name))) return void entry.choices.push({ ...markup.unbulleted, line });
      const message = `This has an arrow, but nothing is called “${abridged(name.trim(), 60)}”, so it is kept as text and is not a choice.`;
      this.doubts.push({ line, message });
    }
    if (markup.type === 'text' && markup.picture && this.tookPicture(entry, markup.picture, line)) return;
    const opening = entry.text.length + entry.notes.length + entry.tip.length === 0;
    // Elsewhere, "Fog:" or "Pin:" may well begin a GM's note.
    const own = OPENING_FIELDS[entry.kind];
    if (markup.type === 'text' && own && opening && keyOf(markup.stray ?? '') === keyOf(own)) {
      const value = markup.text.replace(/^.*?[:：][*_]*/, '').trim();
      return void entry.fields.push({ type: 'field', label: own, value, line });
    }
    if (markup.type === 'text' && markup.stray && opening && (isPart(entry.kind) || entry.kind === 'cover')) {
      const message = `There is no field called “${markup.stray}”. Check its spelling, or put \\ before the line to keep it as text.`;
      return void this.mistakes.push({ line, message });
    }
    // As in Markdown, a quotation runs on until a blank line.
    const quoting = flowing === entry.notes ? null : flowing;
    const tip = markup.type === 'quote' && TIP.test(markup.text);
    const list = tip ? entry.tip : (quoting ?? (markup.type === 'quote' ? entry.text : entry.notes));
    if (list !== flowing) list.push('');
    list.push(
      tip
        ? markup.text.replace(TIP, '')
        : markup.type === 'quote'
          ? markup.text.replace(/^\\(?=\\*\[!tip\])/i, '')
          : markup.text,
    );
    this.flowing = list;
  }

  private tookPicture(entry: Entry, source: string, line: number): boolean {
    const wanted = isPart(entry.kind) && !entry.picture;
    const picture = wanted && this.pictureAt(source);
    if (picture) entry.picture = picture;
    else {
      const why = wanted ? 'That picture is not with the adventure' : 'Each part can have one picture';
      this.doubts.push({ line, message: `${why}, so this line is kept as text.` });
    }
    return !!picture;
  }

  private stray(line: number): void {
    if (this.entries.length === 0) this.skipped++;
    else if (this.section !== 'unknown') {
      this.mistakes.push({
        line,
        message: 'This belongs to no part. Put a heading above it, such as “### The Mill”.',
      });
      this.begin('notes', '', line, false);
    }
  }

  private head({ level, text }: Extract<Markup, { type: 'heading' }>, line: number): void {
    if (this.entries.length === 0) {
      if (level !== 1)
        this.mistakes.push({
          line,
          message: 'An adventure starts with its title, such as “# The Salt Bell”.',
        });
      this.begin('cover', level === 1 ? text : 'Untitled', line);
      if (level === 1) return;
    }
    if (level === 3) {
      if (this.section === 'unknown') return;
      if (this.section && isPart(this.section)) return this.begin(this.section, text, line);
      if (this.section === 'notes' || this.section === 'backstory')
        return void this.entry?.notes.push('', `### ${text}`);
      this.mistakes.push({
        line,
        message: 'A part goes under a section. Put a heading such as “## Locations” above it.',
      });
      return this.begin('notes', '', line, false);
    }
    this.section = sectionCalled(text) ?? 'unknown';
    this.entry = null;
    if (this.section === 'unknown') {
      const message = `“${abridged(text, 60)}” is not a section. The sections are ${SECTION_NAMES}. A part’s heading starts with ###.`;
      this.mistakes.push({ line, message });
    } else if (!isPart(this.section)) {
      this.entry = this.entries.find(({ kind }) => kind === this.section) ?? null;
      if (!this.entry) this.begin(this.section, text, line);
    }
  }

  /** An entry that is not kept soaks up the lines after a mistake, so that it is reported once. */
  private begin(kind: Entry['kind'], name: string, line: number, kept = true): void {
    this.entry = { kind, name, line, fields: [], choices: [], text: [], notes: [], tip: [] };
    if (kept) this.entries.push(this.entry);
  }
}

/** Text pasted from elsewhere can be indented as a whole. */
function dedented(lines: string[]): string[] {
  const indent = lines.reduce(
    (least, line) => (line ? Math.min(least, line.length - line.trimStart().length) : least),
    Infinity,
  );
  return lines.map((line) => line.slice(indent));
}
