import { Command } from 'commander';
import { version } from '../../package.json';
import { cardCommand } from './card';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { oddsCommand } from './odds';
import { inspectCommand } from './inspect';
import { sampleCommand } from './sample';

export function makeProgram(): Command {
  return new Command('wheelhouse')
    .description('A table for Fortunes Wheel and Wheel of Exalted Fate. With no command, opens the app.')
    .version(version)
    .option('--data-dir <dir>', 'where the app keeps its campaigns')
    .addCommand(cardCommand())
    .addCommand(oddsCommand())
    .addCommand(sampleCommand())
    .addCommand(inspectCommand())
    .addCommand(checkCommand())
    .addCommand(exportCommand());
}
