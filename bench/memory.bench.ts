import type { App } from '../e2e/app';
import { appWith, GAMES, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { gestures } from './speed/gestures';
import { againstBaseline, againstLimit, inTurns } from './speed/results';

/** The resident set, shared libraries included, with no garbage collection forced. */
async function megabytes(app: App, process: 'Browser' | 'Tab'): Promise<number> {
  await app.page.waitForTimeout(300);
  const metrics = await app.electron.evaluate((electron) => electron.app.getAppMetrics());
  return ((metrics.find(({ type }) => type === process)?.memory.workingSetSize ?? NaN) * 1024) / 1e6;
}

for (const [game, word] of GAMES) {
  const [small, large] = [await appWith(game, SMALL), await appWith(game, LARGE)];
  for (const app of [small, large]) {
    // The library has had to read a campaign that it had never seen, which an ordinary launch does not.
    await app.restart();
    await open(app);
    await settle(app);
  }
  for (const gesture of ['draw', 'undo', 'keystroke'] as const)
    for (const app of [small, large]) await gestures(app, gesture, 10);
  const used = await inTurns(5, {
    main: () => megabytes(large, 'Browser'),
    small: () => megabytes(small, 'Tab'),
    large: () => megabytes(large, 'Tab'),
  });
  againstLimit(`Main’s memory at 100,000 entries (${word})`, used.main, 400, 'MB');
  againstBaseline(
    `The renderer’s memory at 100,000 entries (${word})`,
    used.large,
    ['at 100', used.small],
    1.25,
    'MB',
  );
  await quit(small, large);
}
