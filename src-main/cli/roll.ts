import { Command, InvalidArgumentError, Option } from 'commander';
import { NUMBER_ROLES } from '@shared/imports';
import { ROLL_LIMITS } from '@shared/random-tables';
import { figure } from '@shared/words';
import type { RollRequest } from './roll-tables';

const MOST_TIMES = 100_000;

function whole(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^[-+]?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${figure(least)} to ${figure(most)}.`);
  };
}

export function rollCommand(): Command {
  return new Command('roll')
    .description('roll on a random table in a file or a folder, following its links and dice')
    .argument('<file>', 'a file or a folder of tables')
    .option('--table <name>', 'which table, if there are several')
    .option('--times <n>', 'how many results', whole(1, MOST_TIMES), 1)
    .option(
      '--seed <n>',
      'the same seed gives the same results',
      whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    )
    .option('--modifier <n>', 'added to the table’s dice', whole(-ROLL_LIMITS.modifier, ROLL_LIMITS.modifier))
    .option('--apart', 'a separate roll for each column')
    .addOption(new Option('--numbers <role>', 'what a table’s numbers are').choices(NUMBER_ROLES))
    .option('--repair', 'repair gaps and overlaps in a plain table')
    .option('--json', 'print one JSON value')
    .action(async (file: string, options: RollRequest & { json?: boolean }) => {
      const texts = await (await import('./roll-tables')).rollTables(file, options);
      console.log(
        options.json ? JSON.stringify({ results: texts.map((text) => ({ text })) }) : texts.join('\n'),
      );
    });
}
