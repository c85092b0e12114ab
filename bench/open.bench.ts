import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { appWith, campaignOf, GAMES, LARGE, open, quit, settle } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const PARSE = `
  const began = performance.now();
  require('node:fs').readFileSync(process.argv[1], 'utf8').trimEnd().split('\\n').map((line) => JSON.parse(line));
  console.log(performance.now() - began);`;

/** On the app's own Node and V8. */
function parse(file: string): number {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return Number(execFileSync(process.env.WHEELHOUSE_ELECTRON ?? '', ['-e', PARSE, file], { env }));
}

for (const [game, word] of GAMES) {
  const file = join(await campaignOf(game, LARGE), 'campaign.jsonl');
  const app = await appWith(game, LARGE);
  await open(app);
  await settle(app);
  await app.button('Library').click();
  const { ours, theirs } = await inTurns(5, {
    async ours() {
      // In a new process each time, as when a sitting begins.
      await app.button(/^Open .* entries$/).waitFor();
      await app.restart();
      const took = await open(app);
      await app.button('Library').click();
      return took;
    },
    theirs: () => parse(file),
  });
  againstBaseline(`Opening 100,000 entries (${word})`, ours, ['reading and parsing the log', theirs], 2);
  await quit(app);
}
