import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { refuse } from '@shared/outcome';
import { exportJournal } from '../exports/export-journal';
import { readHistory } from '../saves/history';
import { campaignArgument } from './campaign-argument';

export function exportCommand(): Command {
  return new Command('export')
    .description('export a campaign’s journal')
    .addArgument(campaignArgument())
    .addOption(new Option('--format <format>', 'what to write').choices(['md']).default('md'))
    .requiredOption('--out <path>', 'the file to write')
    .option('--force', 'replace the file if it is there')
    .option('--json', 'print one JSON value')
    .action((folder: string, options: { format: string; out: string; force?: boolean; json?: boolean }) => {
      const { history, log } = readHistory(folder);
      const path = resolve(options.out);
      if (existsSync(path) && !options.force) {
        refuse('exists', `${options.out} is already there. Add --force to replace it.`);
      }
      exportJournal(history, path);
      if (log.problem) refuse('damaged', `Wrote only what could be read to ${options.out}. ${log.problem}`);
      console.log(options.json ? JSON.stringify({ format: options.format, path }) : `Wrote ${options.out}`);
    });
}
