import { basename, dirname, resolve } from 'node:path';
import { Argument } from 'commander';
import { LOG_FILE } from '../saves/records';

/** Tab completion often runs on to the log inside the folder, and that can only mean the folder. */
export function campaignArgument(): Argument {
  return new Argument('<campaign>', 'a campaign folder').argParser((path) =>
    resolve(basename(path) === LOG_FILE ? dirname(path) : path),
  );
}
