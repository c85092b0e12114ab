import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { GAME_IDS, GAMES, type GameId } from '@shared/games';
import { refuse } from '@shared/outcome';
import { onDisk } from '../saves/disk';

export function sampleCommand(): Command {
  return new Command('sample')
    .description('write a sample campaign')
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument('<dir>', 'the campaign folder to make')
    .option('--json', 'print one JSON value')
    .action(async (game: GameId, dir: string, { json }: { json?: boolean }) => {
      const folder = resolve(dir);
      if (existsSync(folder) && onDisk(`use ${dir}`, () => readdirSync(folder)).length > 0) {
        refuse('not-empty', `${dir} already has something in it. Name a new or empty folder.`);
      }
      const { writeSample } = await import('../campaign/samples/write-sample');
      writeSample(game, folder);
      console.log(
        json ? JSON.stringify({ game, path: folder }) : `Wrote the ${GAMES[game].name} sample to ${dir}`,
      );
    });
}
