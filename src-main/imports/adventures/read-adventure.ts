import { adventureSchema, blankPart, PART_KINDS, type Adventure, type Part } from '@shared/adventure/model';
import type { Mistake } from '@shared/adventure/views';
import { parse } from '@shared/fields';
import type { Source } from '@shared/imports';
import { counted } from '@shared/words';
import { adviceOn, flawsIn } from '../../engine/campaign/adventure/flaws';
import { RULES } from '../../engine/games';
import type { AdventureFile, PictureFile } from './adventure-file';
import { adventureText } from './adventure-text';
import { Links } from './links';
import { Mistakes, MOST_MISTAKES } from './mistakes';
import { Outline, type Entry } from './outline';
import { readCover } from './read-cover';
import { PartReader } from './read-part';

export type AdventureReading =
  | {
      adventure: Adventure;
      notes: string[];
      mistakes: [];
      /** By part. */ pictures: Map<string, PictureFile>;
    }
  | { adventure: null; mistakes: Mistake[] };

interface Named {
  entry: Entry;
  blank: Part;
}

const inOrder = (mistakes: Mistake[]): Mistake[] => mistakes.toSorted((a, b) => a.line - b.line);

/**
 * Refuses what is no adventure at all. Otherwise gives the adventure, or every mistake in it with its line.
 * Without `spoilers`, the notes name none of its parts.
 */
export function readAdventure(
  source: Source,
  { spoilers = true, pictureAt = () => undefined }: { spoilers?: boolean } & Partial<AdventureFile> = {},
): AdventureReading {
  const outline = new Outline(adventureText(source), pictureAt);
  const [cover] = outline.entries;
  if (!cover) {
    const message =
      'An adventure starts with its title, such as “# The Salt Bell”, and this file has no headings.';
    return { adventure: null, mistakes: [{ line: 1, message }] };
  }
  const mistakes = new Mistakes([...outline.mistakes], cover.line);
  const named = namedIn(outline.entries);
  const adventure = readEntries(cover, outline.entries, named, mistakes);
  if (adventure) reportFlaws(adventure, mistakes);
  if (!adventure || mistakes.found.length > 0)
    return { adventure: null, mistakes: inOrder(mistakes.found).slice(0, MOST_MISTAKES) };
  const skipped = outline.skipped ? [`Left out: ${counted(outline.skipped, 'line')} above the title.`] : [];
  const advice = inOrder([
    ...outline.doubts.slice(0, MOST_MISTAKES),
    ...(spoilers ? adviceOn(adventure) : []).map((flaw) => ({
      line: mistakes.lineOf(flaw),
      message: flaw.message,
    })),
  ]).map(({ line, message }) => `Line ${line}: ${message}`);
  const pictures = new Map(
    named.flatMap(({ entry, blank }) => (entry.picture ? [[blank.id, entry.picture]] : [])),
  );
  return { adventure, notes: [...skipped, ...advice], mistakes: [], pictures };
}

/** Every part is named before any is read, so that a link can point ahead. */
function namedIn(entries: Entry[]): Named[] {
  return PART_KINDS.flatMap((kind) =>
    entries.filter((entry) => entry.kind === kind).map((entry) => ({ entry, kind })),
  ).map(({ entry, kind }, index) => ({ entry, blank: blankPart(`part-${index + 1}`, kind, entry.name) }));
}

function readEntries(
  cover: Entry,
  entries: Entry[],
  named: Named[],
  mistakes: Mistakes,
): Adventure | undefined {
  const links = new Links(named.map(({ blank }) => blank));
  const front = readCover(cover, entries, links, mistakes);
  const namesGame = cover.fields.some(({ label }) => label === 'Game');
  const reader = new PartReader(links, mistakes, front.game ?? (namesGame ? 'reported' : 'missing'));
  const parts = named.map(({ entry, blank }) => reader.read(entry, blank));
  return mistakes.at(cover.line, () => parse(adventureSchema, { ...front, parts }));
}

function reportFlaws(adventure: Adventure, mistakes: Mistakes): void {
  const reported = new Set(mistakes.found.map(({ line }) => line));
  for (const flaw of flawsIn(adventure, adventure.game && RULES[adventure.game])) {
    const line = mistakes.lineOf(flaw);
    // A section that was not understood may well hold the place to start.
    const follows = flaw.at === 'start' && reported.size > 0 && !adventure.start;
    if (!reported.has(line) && !follows) mistakes.found.push({ line, message: flaw.message });
  }
}
