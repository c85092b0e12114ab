import { join } from 'node:path';
import type { App } from '../e2e/app';
import { appWith, GAMES, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { gestures, roundTrips, standingOf } from './speed/gestures';
import { againstBaseline, inTurns } from './speed/results';

/** Few enough that the deck never runs out. */
const RUN = 8;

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

  const standings = new Map([
    [small, await standingOf(small)],
    [large, await standingOf(large)],
  ]);
  const trips = (app: App, which: 0 | 1): (() => Promise<number[]>) => {
    const standing = standings.get(app) ?? { revision: 0, held: 0 };
    return timed(
      which,
      () => roundTrips(app, standing, 'command', RUN),
      () => roundTrips(app, standing, 'undo', RUN),
    );
  };
  const line = `${small.log.split('\n').findLast((each) => each.includes('"kind":"play"'))}\n`;
  const trip = await inTurns(40, {
    bare: await bareCalls(small, line),
    small: trips(small, 0),
    large: trips(large, 0),
  });
  againstBaseline(
    `A saved command, round trip (${word})`,
    trip.small,
    ['a bare append and flush', trip.bare],
    2,
  );
  compare('Command, round trip,', trip.large, trip.small);
  await quit(small, large);
}
