import type { App } from '../e2e/app';
import { OURS, RELEASED } from './speed/builds';
import { appWith, GAMES, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { gestures, megabytes } from './speed/gestures';
import { againstBaseline, inTurns } from './speed/results';

/** Few enough that the deck never runs out. Each run of draws is undone, so that every round starts alike. */
const RUN = 8;

const MEASURES = [
  ['draw', 'Command, click to paint'],
  ['undo', 'Undo, click to paint'],
  ['keystroke', 'Keystroke to paint'],
] as const;

const playing = (app: App) => async () => ({
  draw: await gestures(app, 'draw', RUN),
  undo: await gestures(app, 'undo', RUN),
  keystroke: await gestures(app, 'keystroke', 2 * RUN),
  memory: await megabytes(app, 'Tab'),
});

for (const [game, word] of GAMES) {
  const apps = [
    await appWith(OURS, game, LARGE),
    await appWith(OURS, game, SMALL),
    await appWith(RELEASED, game, SMALL),
  ] as const;
  for (const app of apps) {
    await open(app);
    await settle(app);
  }
  const { large, small, released } = await inTurns(16, {
    large: playing(apps[0]),
    small: playing(apps[1]),
    released: playing(apps[2]),
  });
  for (const [gesture, name] of MEASURES) {
    againstBaseline(`${name} (${word})`, small[gesture], ['released', released[gesture]], 1.15);
    againstBaseline(
      `${name}, at 100,000 entries (${word})`,
      large[gesture],
      ['at 100', small[gesture]],
      1.25,
    );
  }
  const memory = `The renderer’s memory at 100,000 entries (${word})`;
  againstBaseline(memory, large.memory, ['at 100', small.memory], 1.25, 'MB');
  await quit(...apps);
}
