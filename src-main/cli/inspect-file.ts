import { statSync } from 'node:fs';
import { CARD_IDS, cardTitle, ORIENTATIONS } from '@shared/cards';
import { IMPORT_BYTES } from '@shared/imports';
import type { MeaningsReading, NumberRole, TableReading } from '@shared/imports';
import { attempt } from '@shared/outcome';
import { diceName, rangeName } from '@shared/random-tables';
import { counted } from '@shared/words';
import { isPack, picturesBeside } from '../imports/adventures/adventure-file';
import { holdsAdventure } from '../imports/adventures/adventure-text';
import { CHARACTER_BYTES, holdsCharacter } from '../imports/adventures/character-file';
import { openAdventureFile } from '../imports/adventures/open-file';
import { holdsMeanings, readMeanings } from '../imports/read-meanings';
import { decode, textOf } from '../imports/text';
import { onDisk, readAtMost } from '../saves/disk';
import { inspectAdventure, inspectCharacter, type Inspection } from './inspect-adventure';
import { tablesAt } from './table-files';

export type Kind = 'table' | 'meanings' | 'adventure' | 'character';
type Bytes = Uint8Array<ArrayBuffer>;

export interface InspectOptions {
  json?: boolean;
  as?: Kind;
  numbers?: NumberRole;
  repair?: boolean;
}

const READERS: Record<Exclude<Kind, 'table'>, (bytes: Bytes, file: string) => Inspection> = {
  meanings(bytes) {
    const value = readMeanings(bytes);
    return { value, lines: [...meaningLines(value), ...value.notes] };
  },
  adventure: (text, file) => inspectAdventure({ text, pictureAt: picturesBeside(file) }),
  character: inspectCharacter,
};

/** Enough of a file for its headings and first rows. */
const OPENING = 30_000;

const TOO_LARGE = `That is larger than ${CHARACTER_BYTES / 1_000_000} MB, which is more than any file that Wheelhouse imports.`;

export async function inspectFile(file: string, options: InspectOptions): Promise<Inspection> {
  if (onDisk(`read ${file}`, () => statSync(file)).isDirectory()) return inspectTables(file, options);
  if (isPack(file)) return inspectAdventure(await openAdventureFile(file));
  const bytes = readAtMost(file, CHARACTER_BYTES, TOO_LARGE);
  const decoded = attempt(() => decode(bytes));
  // What is not text is left to the reader of tables, which reads workbooks and names the rest.
  const text = decoded.ok ? decoded.value : undefined;
  const kind = options.as ?? (text === undefined ? 'table' : kindOf(text));
  return kind === 'table' ? inspectTables(file, options, text) : READERS[kind](bytes, file);
}

function kindOf(decoded: string): Kind {
  if (holdsCharacter(decoded)) return 'character';
  // Another tool's table may well have a row for each card.
  if (decoded.length > IMPORT_BYTES || /"(datasworn_version|range)":/.test(decoded)) return 'table';
  const text = attempt(() =>
    textOf(decoded.slice(0, /locations|passages|backstory/i.test(decoded) ? undefined : OPENING)),
  );
  if (text.ok && holdsAdventure(text.value) && !isTableOfLocations(text.value)) return 'adventure';
  return holdsMeanings(text.ok ? text.value.slice(0, OPENING) : decoded) ? 'meanings' : 'table';
}

/** "Locations" heads part of an adventure, and is also a common name for a table. */
function isTableOfLocations(text: string): boolean {
  const listed = /^#+ locations\n+(?:[^#\n].*\n+)?(\||[-*] |\d+[.)] )/im.test(text);
  return (
    listed &&
    !/^#+ *(passages|backstory)\b|^game:/im.test(text) &&
    !attempt(() => inspectAdventure({ text: Buffer.from(text), pictureAt: () => undefined })).ok
  );
}

async function inspectTables(file: string, options: InspectOptions, text?: string): Promise<Inspection> {
  const { unnamed, ...reading } = await tablesAt(file, options, text);
  const [first, second] = reading.tables;
  if (first && !second) {
    const table = { ...first, name: unnamed ? null : first.name, notes: [...first.notes, ...reading.notes] };
    return { value: { ...table, folder: undefined, aliases: undefined }, lines: tableLines(table) };
  }
  if (options.json) return { value: reading, lines: [] };
  const lines = reading.tables.flatMap((table) => ['', ...tableLines(table)]);
  return { value: reading, lines: [counted(reading.tables.length, 'table'), ...reading.notes, ...lines] };
}

function tableLines({ name, dice, rows, notes, credit }: TableReading): string[] {
  const width = Math.max(...rows.map((row) => rangeName(row).length));
  return [
    `${name ?? 'A random table'}: ${counted(rows.length, 'row')}, on ${diceName(dice)}`,
    ...rows.map((row) => `${rangeName(row).padStart(width)}  ${row.text}`),
    ...notes,
    ...(credit ? [`Credit: ${credit}`] : []),
  ];
}

function meaningLines({ meanings }: MeaningsReading): string[] {
  const lines = CARD_IDS.flatMap((id) =>
    ORIENTATIONS.flatMap((orientation) => {
      const meaning = meanings[id]?.[orientation];
      if (!meaning) return [];
      const parts = [cardTitle({ id, orientation }), meaning.keywords.join(' · '), meaning.text];
      return parts.filter(Boolean).join('\n  ');
    }),
  );
  return [`Meanings for ${counted(Object.keys(meanings).length, 'card')}`, ...lines];
}
