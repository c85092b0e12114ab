import { Command } from 'commander';
import { GAMES } from '@shared/games';
import { refuse } from '@shared/outcome';
import { readHistory } from '../saves/history';
import { campaignArgument } from './campaign-argument';

export function checkCommand(): Command {
  return new Command('check')
    .description('verify a campaign, and change nothing')
    .addArgument(campaignArgument())
    .option('--json', 'print one JSON value')
    .action((folder: string, { json }: { json?: boolean }) => {
      const { history, log } = readHistory(folder);
      const { name, seq: records } = history;
      const { game, version } = log.header;
      const { problem, torn } = log;
      const entries = history.journal.all().length;
      if (json)
        console.log(JSON.stringify({ ok: !problem, name, game, version, records, entries, torn, problem }));
      if (problem) refuse('damaged', problem);
      if (json) return;
      console.log(
        `${name} (${GAMES[game].name}) is whole. Records: ${records}. Journal entries: ${entries}.`,
      );
      if (torn) console.log('Its last line was cut short while saving. The app sets that aside on opening.');
    });
}
