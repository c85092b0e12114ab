import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { GAMES } from '@shared/games';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { conflictsIn } from '../saves/conflicted-copies';
import { onDisk } from '../saves/disk';
import { readHistory } from '../campaign/history';
import { isWhole, PICTURES, picturesIn } from '../saves/pictures';
import { campaignArgument, inCampaignFolder } from './campaign-argument';

export function checkCommand(): Command {
  return new Command('check')
    .description('verify a campaign or an archive, and change nothing')
    .addArgument(campaignArgument())
    .option('--json', 'print one JSON value')
    .action((path: string, { json }: { json?: boolean }) =>
      inCampaignFolder(path, (folder, lostPictures) => check(folder, lostPictures, json ?? false)),
    );
}

function check(folder: string, lostPictures: number, json: boolean): void {
  const { history, log } = readHistory(folder);
  const { name, seq: records } = history;
  const { game, version } = log.header;
  const { torn } = log;
  const entries = history.journal.all().length;
  const wholeness = onDisk('read the pictures', () =>
    picturesIn(folder).map((picture) => isWhole(picture, readFileSync(join(folder, PICTURES, picture)))),
  );
  const pictures = wholeness.filter(Boolean).length;
  const damaged = lostPictures + wholeness.length - pictures;
  const problem =
    log.problem ??
    (damaged > 0
      ? `The journal is whole, but the campaign has ${counted(damaged, 'damaged picture')}.`
      : null);
  const conflicts = conflictsIn(folder);
  if (json) {
    console.log(
      JSON.stringify({
        ok: !problem,
        name,
        game,
        version,
        records,
        entries,
        pictures,
        torn,
        problem,
        conflicts: conflicts.map(({ copy }) => copy),
      }),
    );
  }
  if (problem) refuse('damaged', problem);
  if (json) return;
  console.log(
    `${name} (${GAMES[game].name}) is whole. Records: ${records}. Journal entries: ${entries}. Pictures: ${pictures}.`,
  );
  if (torn) console.log('Its last line was cut short while saving. The app sets that aside on opening.');
  for (const { copy, settled } of conflicts)
    console.log(
      settled
        ? `“${copy}”, beside it, is another version, which has been dealt with.`
        : `But “${copy}”, beside it, holds play that it lacks. Open the campaign to compare them.`,
    );
}
