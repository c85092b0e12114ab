// One sitting in a campaign of 100,000 entries gives every figure here, since opening one is what takes the time.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { GameId } from '@shared/games';
import type { App } from '../e2e/app';
import { OURS, RELEASED, type Build } from './speed/builds';
import { appWith, GAMES, ID, LARGE, open, quit, settle } from './speed/campaigns';
import { gestures, megabytes } from './speed/gestures';
import { againstBaseline, inTurns } from './speed/results';

/** One letter, a common word, a rare name, several words, and a word that is nowhere. */
const QUERIES = ['e', 'harbour', 'Quinrosal', "sailor's cafe winch", 'theatre'];

const PARSE = `
  const began = performance.now();
  require('node:fs').readFileSync(process.argv[1], 'utf8').trimEnd().split('\\n').map((line) => JSON.parse(line));
  console.log(performance.now() - began);`;

/** On the app's own Node and V8. */
function parse(file: string): number {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return Number(execFileSync(process.env.WHEELHOUSE_ELECTRON ?? '', ['-e', PARSE, file], { env }));
}

/** The longest that a move would have waited for main, until the first search could be answered. */
function waitDuringIndexing(app: App): Promise<number> {
  return app.page.evaluate(async (campaign) => {
    const state = { indexed: false, longest: 0 };
    const search = window.wheelhouse.invoke('journal:search', { campaign, words: 'tide', limit: 1 });
    void search.finally(() => (state.indexed = true));
    do {
      const began = performance.now();
      await window.wheelhouse.invoke('campaign:preview', { campaign, command: { type: 'draw' } });
      state.longest = Math.max(state.longest, performance.now() - began);
      await new Promise((resolve) => setTimeout(resolve, 10));
    } while (!state.indexed);
    return state.longest;
  }, ID);
}

function search(app: App, words: string): Promise<number> {
  return app.page.evaluate(
    async (request) => {
      const began = performance.now();
      const found = await window.wheelhouse.invoke('journal:search', request);
      if (!found.ok) throw new Error(found.refusal.message);
      return performance.now() - began;
    },
    { campaign: ID, words, limit: 50 },
  );
}

const sitting = (build: Build, game: GameId) => async () => {
  const app = await appWith(build, game, LARGE);
  const parsing = build === OURS ? parse(join(app.dataDir, ID, 'campaign.jsonl')) : [];
  const opening = await open(app);
  const waiting = await waitDuringIndexing(app);
  await settle(app);
  const queries = QUERIES.map((words) => [words, async () => ({ took: await search(app, words) })] as const);
  const searching = Math.max(
    ...Object.values(await inTurns(5, Object.fromEntries(queries))).map(({ took }) => took),
  );
  for (const gesture of ['draw', 'undo', 'keystroke'] as const) await gestures(app, gesture, 5);
  const memory = await megabytes(app, 'Browser');
  await quit(app);
  return { parsing, opening, waiting, searching, memory };
};

for (const [game, word] of GAMES) {
  const { ours, released } = await inTurns(7, {
    ours: sitting(OURS, game),
    released: sitting(RELEASED, game),
  });
  const at = `100,000 entries (${word})`;
  againstBaseline(`Opening ${at}`, ours.opening, ['reading and parsing the log', ours.parsing], 2);
  againstBaseline(
    `The slowest of five searches at ${at}`,
    ours.searching,
    ['released', released.searching],
    1.5,
  );
  againstBaseline(
    `Play’s longest wait while indexing ${at}`,
    ours.waiting,
    ['released', released.waiting],
    1.5,
  );
  againstBaseline(`Main’s memory at ${at}`, ours.memory, ['released', released.memory], 1.25, 'MB');
}
