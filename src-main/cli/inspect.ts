import { readFileSync, statSync } from 'node:fs';
import { Command, Option } from 'commander';
import { CARD_IDS, cardTitle, ORIENTATIONS } from '@shared/cards';
import { IMPORT_BYTES, NUMBER_ROLES, TOO_LONG } from '@shared/imports';
import type { MeaningsReading, NumberRole, TableReading } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { diceName, rangeName } from '@shared/random-tables';
import { counted } from '@shared/words';
import { holdsMeanings, readMeanings } from '../imports/read-meanings';
import { readTable } from '../imports/read-table';
import { onDisk } from '../saves/disk';

type Reading = TableReading | MeaningsReading;

interface Options {
  json?: boolean;
  as?: Reading['kind'];
  numbers?: NumberRole;
}

const READERS: Record<Reading['kind'], (bytes: Uint8Array<ArrayBuffer>, options: Options) => Reading> = {
  table: (bytes, { numbers }) => readTable(bytes, numbers),
  meanings: (bytes) => readMeanings(bytes),
};

export function inspectCommand(): Command {
  return new Command('inspect')
    .description('show what the app would import from a random table or a file of card meanings')
    .argument('<file>', 'CSV or plain text')
    .addOption(new Option('--as <kind>', 'what the file is, if it is mistaken').choices(Object.keys(READERS)))
    .addOption(new Option('--numbers <role>', 'what a table’s numbers are').choices(NUMBER_ROLES))
    .option('--json', 'print one JSON value')
    .action((file: string, options: Options) => {
      const bytes = onDisk(`read ${file}`, () =>
        statSync(file).size > IMPORT_BYTES ? refuse('too-large', TOO_LONG) : readFileSync(file),
      );
      const reading = READERS[options.as ?? (holdsMeanings(bytes) ? 'meanings' : 'table')](bytes, options);
      if (options.json) return console.log(JSON.stringify(reading));
      const lines = reading.kind === 'table' ? tableLines(reading) : meaningLines(reading);
      console.log([...lines, ...reading.notes].join('\n'));
    });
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
