import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { placeDisplay } from './display-placement';

const LAPTOP = { workArea: { x: 0, y: 25 } };
const TV = { bounds: { x: 1440, y: 0, width: 1920, height: 1080 } };

/** As on macOS, it leaves full screen only after a while, and cannot be moved until then. */
class MacWindow extends EventEmitter {
  bounds = {};
  constructor(public full: boolean) {
    super();
  }
  isDestroyed = () => false;
  isFullScreen = () => this.full;
  setBounds = (bounds) => this.full || (this.bounds = bounds);
  setFullScreen(full: boolean) {
    if (full) this.full = true;
    else if (this.full) setTimeout(() => ((this.full = false), this.emit('leave-full-screen')));
  }
}

test.each([true, false])('on macOS the display fills a TV, whether it was full screen (%s)', async (full) => {
  const window = new MacWindow(full);
  await placeDisplay(window, LAPTOP, TV, 'darwin');
  expect(window).toMatchObject({ full: true, bounds: TV.bounds });
});

test('on macOS it comes back to the laptop when the TV is unplugged', async () => {
  const window = new MacWindow(true);
  await placeDisplay(window, LAPTOP, undefined, 'darwin');
  expect(window).toMatchObject({ full: false, bounds: { x: 40, y: 65 } });
});
