import { Command, Option } from 'commander';
import { CARD_IDS, cardTitle, ORIENTATIONS } from '@shared/cards';
import { NUMBER_ROLES } from '@shared/imports';
import type { MeaningsReading, NumberRole, TableReading } from '@shared/imports';
import { diceName, rangeName } from '@shared/random-tables';
import { counted } from '@shared/words';
import { holdsAdventure } from '../imports/adventures/adventure-text';
import { CHARACTER_BYTES, holdsCharacter } from '../imports/adventures/character-file';
import { holdsMeanings, readMeanings } from '../imports/read-meanings';
import { readTable } from '../imports/read-table';
import { decode, textOf } from '../imports/text';
import { readAtMost } from '../saves/disk';
import { inspectAdventure, inspectCharacter, type Inspection } from './inspect-adventure';

type Kind = 'table' | 'meanings' | 'adventure' | 'character';
type Bytes = Uint8Array<ArrayBuffer>;

interface Options {
  json?: boolean;
  as?: Kind;
  numbers?: NumberRole;
}

const READERS: Record<Kind, (bytes: Bytes, options: Options) => Inspection> = {
  table(bytes, { numbers }) {
    const value = readTable(bytes, numbers);
    return { value, lines: [...tableLines(value), ...value.notes] };
  },
  meanings(bytes) {
    const value = readMeanings(bytes);
    return { value, lines: [...meaningLines(value), ...value.notes] };
  },
  adventure: inspectAdventure,
  character: inspectCharacter,
};

const TOO_LARGE = `That is larger than ${CHARACTER_BYTES / 1_000_000} MB, which is more than any file that Wheelhouse imports.`;

export function inspectCommand(): Command {
  return new Command('inspect')
    .description(
      'show what the app would import from an adventure, a character, a random table or card meanings',
    )
    .argument('<file>', 'Markdown, a character file, CSV or plain text')
    .addOption(new Option('--as <kind>', 'what the file is, if it is mistaken').choices(Object.keys(READERS)))
    .addOption(new Option('--numbers <role>', 'what a table’s numbers are').choices(NUMBER_ROLES))
    .option('--json', 'print one JSON value')
    .action((file: string, options: Options) => {
      const bytes = readAtMost(file, CHARACTER_BYTES, TOO_LARGE);
      const { value, lines } = READERS[options.as ?? kindOf(bytes)](bytes, options);
      console.log(options.json ? JSON.stringify(value) : lines.join('\n'));
    });
}

function kindOf(bytes: Bytes): Kind {
  if (holdsCharacter(decode(bytes))) return 'character';
  const text = textOf(bytes);
  if (holdsAdventure(text)) return 'adventure';
  return holdsMeanings(text) ? 'meanings' : 'table';
}

function tableLines({ name, dice, rows }: TableReading): string[] {
  const width = Math.max(...rows.map((row) => rangeName(row).length));
  return [
    `${name ?? 'A random table'}: ${counted(rows.length, 'row')}, on ${diceName(dice)}`,
    ...rows.map((row) => `${rangeName(row).padStart(width)}  ${row.text}`),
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
