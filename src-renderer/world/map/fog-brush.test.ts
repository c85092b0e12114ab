import { expect, test } from 'vitest';
import { PARCHMENT } from '@shared/maps/grid';
import { Tools } from './tools.svelte';

test('one dab of fog covers a lettered square’s worth of a whole map, whatever the pen’s width', async () => {
  const dabbed: number[] = [];
  const tools = new Tools(async (command) => dabbed.push(command['cells'].length) > 0);
  tools.tool = 'cover';
  for (const nib of [1, 4]) {
    tools.nib = nib;
    tools.begin(PARCHMENT as never, { x: 2400, y: 1800 }, 720 / PARCHMENT.width);
    await tools.finish(PARCHMENT as never);
  }
  expect(dabbed[0]).toBeGreaterThanOrEqual(30);
  expect(dabbed[1]).toBe(dabbed[0]);
});
