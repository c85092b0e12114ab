import { expect, test } from 'vitest';
import { needsVirtualDisplay } from './display.mjs';

test.each([
  ['linux', {}, true],
  ['linux', { DISPLAY: '' }, true],
  ['linux', { DISPLAY: ':0' }, false],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, false],
  ['darwin', {}, false],
  ['win32', {}, false],
] as const)('%s with %j needs Xvfb: %s', (platform, env, expected) => {
  expect(needsVirtualDisplay(platform, env)).toBe(expected);
});
