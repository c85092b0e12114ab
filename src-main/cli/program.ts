import { Command, CommanderError } from 'commander';
import { Refused } from '@shared/outcome';
import { version } from '../../package.json';
import { cardCommand } from './card';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { oddsCommand } from './odds';
import { inspectCommand } from './inspect';
import { rollCommand } from './roll';
import { sampleCommand } from './sample';

function makeProgram(): Command {
  return new Command('wheelhouse')
    .description('A table for Fortunes Wheel and Wheel of Exalted Fate. With no command, opens the app.')
    .usage('[--data-dir <dir>] [archive.wheelhouse]\n       wheelhouse <command> [options]')
    .version(version)
    .option('--data-dir <dir>', 'where the app keeps its campaigns')
    .addCommand(cardCommand())
    .addCommand(oddsCommand())
    .addCommand(sampleCommand())
    .addCommand(inspectCommand())
    .addCommand(rollCommand())
    .addCommand(checkCommand())
    .addCommand(exportCommand());
}

/** Gives the exit code. */
export async function runProgram(words: string[]): Promise<number> {
  const program = makeProgram();
  for (const command of [program, ...program.commands]) command.exitOverride();
  try {
    await program.parseAsync(words, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof Refused)) throw error;
    console.error(error.message);
    return 1;
  }
}
