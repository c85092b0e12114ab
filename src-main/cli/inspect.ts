import { Command, Option } from 'commander';
import { NUMBER_ROLES } from '@shared/imports';
import type { InspectOptions, Kind } from './inspect-file';

const KINDS: Kind[] = ['table', 'meanings', 'adventure', 'character'];

export function inspectCommand(): Command {
  return new Command('inspect')
    .description(
      'show what the app would import from an adventure, a character, random tables or card meanings',
    )
    .argument(
      '<file>',
      'Markdown, an adventure’s ZIP, a character file, CSV, JSON, YAML, a workbook, plain text, or a folder of tables',
    )
    .addOption(new Option('--as <kind>', 'what the file is, if it is mistaken').choices(KINDS))
    .addOption(new Option('--numbers <role>', 'what a table’s numbers are').choices(NUMBER_ROLES))
    .option('--repair', 'repair gaps and overlaps in a plain table')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: InspectOptions) => {
      const { value, lines } = await (await import('./inspect-file')).inspectFile(file, options);
      console.log(options.json ? JSON.stringify(value) : lines.join('\n'));
    });
}
