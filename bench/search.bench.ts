import type { App } from '../e2e/app';
import { appWith, GAMES, ID, LARGE, open, quit, settle } from './speed/campaigns';
import { againstLimit, inTurns } from './speed/results';

/** One letter, a common word, a rare name, several words, and a word that is nowhere. */
const QUERIES = ['e', 'harbour', 'Quinrosal', "sailor's cafe winch", 'theatre'];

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

/** How long requests waited for main, from just after opening until `done` settles. */
async function waitsUntil(app: App, done: Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  const state = { finished: false };
  void done.finally(() => (state.finished = true));
  while (!state.finished) {
    const batch = await app.page.evaluate(async (campaign) => {
      const took: number[] = [];
      while (took.length < 10) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        const began = performance.now();
        await window.wheelhouse.invoke('campaign:preview', { campaign, command: { type: 'draw' } });
        took.push(performance.now() - began);
      }
      return took;
    }, ID);
    waits.push(...batch);
  }
  return waits.sort((a, b) => a - b);
}

for (const [game, word] of GAMES) {
  const app = await appWith(game, LARGE);
  await open(app);
  await app.atRest();
  const waits = await waitsUntil(app, settle(app));
  const took = await inTurns(
    9,
    Object.fromEntries(QUERIES.map((words) => [words, () => search(app, words)])),
  );
  againstLimit(`Search at 100,000 entries, slowest of five (${word})`, Math.max(...Object.values(took)), 50);
  againstLimit(
    `A request during indexing and backup, 99th percentile (${word})`,
    waits[Math.floor(waits.length * 0.99)] ?? NaN,
    50,
  );
  await quit(app);
}
