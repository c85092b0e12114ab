import { join } from 'node:path';
import type { App } from '../e2e/app';
import { MOVES } from './campaigns/moves';
import { appWith, GAMES, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { gestures, roundTrips, standingOf, type Standing } from './speed/gestures';
import { againstBaseline, inTurns } from './speed/results';

/** Few enough that the deck never runs out. */
const RUN = 8;

/** The page's clock ticks in tenths of a millisecond, which is too coarse for any one round trip. */
const mean = (took: number[]): number => took.reduce((sum, each) => sum + each, 0) / took.length;

/** A channel in the same app that does nothing but append and flush the line that a draw writes. */
async function bareCalls(app: App, line: string): Promise<() => Promise<number[]>> {
  await app.electron.evaluate(
    ({ ipcMain }, file) => {
      const { openSync, writeSync, fdatasyncSync } = process.getBuiltinModule('node:fs');
      const handle = openSync(file, 'a');
      ipcMain.handle('bare', (_event, text: string) => {
        writeSync(handle, text);
        fdatasyncSync(handle);
      });
    },
    join(app.dataDir, '.bare'),
  );
  return () =>
    app.page.evaluate(
      async ([text, times]) => {
        const took: number[] = [];
        while (took.length < times) {
          const began = performance.now();
          await window.wheelhouse.invoke('bare' as never, text as never);
          took.push(performance.now() - began);
        }
        return took;
      },
      [line, RUN] as const,
    );
}

for (const [game, word] of GAMES) {
  const [small, large] = [await appWith(game, SMALL), await appWith(game, LARGE)];
  for (const app of [small, large]) {
    await open(app);
    await settle(app);
  }
  const compare = (measure: string, ours: number, theirs: number): void =>
    againstBaseline(`${measure} at 100,000 entries (${word})`, ours, ['at 100', theirs], 1.25);

  /** Each run of draws is taken back untimed, or the other way about, so that every round starts alike. */
  const timed =
    (which: 0 | 1, draw: () => Promise<number[]>, undo: () => Promise<number[]>) =>
    async (): Promise<number[]> =>
      [await draw(), await undo()][which] ?? [];

  for (const [which, name] of [
    [0, 'Command'],
    [1, 'Undo'],
  ] as const) {
    const on = (app: App): (() => Promise<number[]>) =>
      timed(
        which,
        () => gestures(app, 'draw', RUN),
        () => gestures(app, 'undo', RUN),
      );
    const took = await inTurns(6, { small: on(small), large: on(large) });
    compare(`${name}, click to paint,`, took.large, took.small);
  }
  const typed = await inTurns(8, {
    small: () => gestures(small, 'keystroke', 10),
    large: () => gestures(large, 'keystroke', 10),
  });
  compare('Keystroke to paint', typed.large, typed.small);

  const onSmall = [small, await standingOf(small)] as const;
  const onLarge = [large, await standingOf(large)] as const;
  const draws = (app: App, standing: Standing) => async (): Promise<number> => {
    const took = await roundTrips(app, standing, { type: 'draw' }, RUN);
    await roundTrips(app, standing, 'undo', RUN);
    return mean(took);
  };
  const line = `${small.log.split('\n').findLast((each) => each.includes('"kind":"play"'))}\n`;
  const bare = await bareCalls(small, line);
  const trip = await inTurns(40, {
    bare: async () => mean(await bare()),
    small: draws(...onSmall),
    large: draws(...onLarge),
  });
  againstBaseline(
    `A saved command, round trip (${word})`,
    trip.small,
    ['a bare append and flush', trip.bare],
    2,
  );
  compare('A draw, round trip,', trip.large, trip.small);

  // Unlike a draw, an action goes through the game's rules and changes the game's own state.
  const actions = (app: App, standing: Standing) => async (): Promise<number> => {
    const [command] = MOVES[game].action(standing.hero, 'Climb the wall');
    const took: number[] = [];
    while (took.length < RUN) {
      took.push(...(await roundTrips(app, standing, { type: 'game', command }, 1)));
      await roundTrips(app, standing, 'undo', 1);
    }
    return mean(took);
  };
  const acted = await inTurns(30, { small: actions(...onSmall), large: actions(...onLarge) });
  compare('An action, round trip,', acted.large, acted.small);
  await quit(small, large);
}
