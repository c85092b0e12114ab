import type { Page } from '@playwright/test';
import { newEntryId } from '@shared/revising';
import { expect, type App } from '../e2e/app';
import { openElectron } from '../e2e/table/hosts';
import { serve } from '../e2e/table/site';
import { OURS } from './speed/builds';
import { appWith, GAMES, ID, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';
import { SCENE } from './write/scene';

const ROUNDS = 3;

/** Types at the caret, and gives how long each letter took to be painted. */
function keystrokes(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const took: number[] = [];
    for (let done = 0; done < 40; done++) {
      // Not in step with the frames, as a hand is not.
      await new Promise((resolve) => setTimeout(resolve, 40 + ((done * 7) % 17)));
      const began = performance.now();
      if (!document.execCommand('insertText', false, done % 5 === 4 ? ' ' : 'a'))
        throw new Error('A keystroke changed nothing.');
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      took.push(performance.now() - began);
    }
    return took;
  });
}

/** Clicks scenes all over the outline, and gives how long each took to be painted at the top of the page. */
function jumps({ page }: App): Promise<number[]> {
  return page.evaluate(async () => {
    const pause = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));
    const list = document.querySelector('[aria-label="Scenes"] .list > *') as HTMLElement;
    const took: number[] = [];
    for (let done = 0; done < 6; done++) {
      list.scrollTop = list.scrollHeight * Math.random();
      await pause(400 + ((done * 7) % 17));
      const rows = list.querySelectorAll<HTMLElement>('button:not([aria-current])');
      const row = rows[done % rows.length] as HTMLElement;
      const top = (): number =>
        document.querySelector(`[data-entry="${row.dataset.scene}"]`)?.getBoundingClientRect().top ??
        Infinity;
      const began = performance.now();
      row.click();
      do {
        if (performance.now() - began > 30_000) throw new Error('A jump went nowhere.');
        await new Promise(requestAnimationFrame);
      } while (!row.ariaCurrent || top() < 0 || top() > innerHeight);
      await pause(0);
      took.push(performance.now() - began);
      await pause(300);
    }
    return took;
  });
}

async function atWritePage(app: App): Promise<void> {
  await app.page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: 'Write' }).click();
  await app.page.getByRole('textbox', { name: 'Manuscript' }).waitFor();
}

const [game] = GAMES[0] ?? ['fortunes-wheel'];
const [small, large] = [await appWith(OURS, game, SMALL), await appWith(OURS, game, LARGE)];
for (const app of [small, large]) {
  await open(app);
  await settle(app);
  await atWritePage(app);
}
const jumped = await inTurns(ROUNDS, {
  small: async () => ({ took: await jumps(small) }),
  large: async () => ({ took: await jumps(large) }),
});
againstBaseline(
  'A jump to a scene at 100,000 entries',
  jumped.large.took,
  ['at 100', jumped.small.took],
  1.5,
);
await quit(small);

const changes = [
  { type: 'add-scene' as const, entry: newEntryId(), title: 'The long scene' },
  ...SCENE.map((text) => ({ type: 'add' as const, entry: newEntryId(), text })),
];
await large.page.evaluate((request) => window.wheelhouse.invoke('journal:revise', request), {
  campaign: ID,
  id: 'long-scene',
  changes,
});
// The window has not heard of that scene, and reads the outline afresh on coming back.
await large.page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: 'Rules' }).click();
await atWritePage(large);
await large.page.getByRole('searchbox', { name: 'Find a scene' }).fill('The long scene');
await large.page
  .getByRole('navigation', { name: 'Scenes' })
  .getByRole('button', { name: 'The long scene' })
  .click();
const last = large.page.locator(`[data-entry="${changes.at(-1)?.entry}"] + p`);
await expect(async () => {
  await large.page.locator('.scroller').evaluate((page) => page.scrollTo({ top: page.scrollHeight }));
  await expect(last).toBeAttached({ timeout: 300 });
}).toPass();
await expect(large.page.locator(`[data-entry="${changes[1]?.entry}"]`)).toBeAttached();
await last.click();
await large.page.keyboard.press('ControlOrMeta+End');
await expect.poll(() => large.page.evaluate(() => CSS.highlights.get('misspelt')?.size)).toBeGreaterThan(0);

const site = await serve('bench/write/bare');
const host = await openElectron();
try {
  await host.resize(1440, 900);
  await host.page.goto(site.address);
  await host.page.locator('.ProseMirror-focused').waitFor();
  const { ours, bare } = await inTurns(ROUNDS, {
    ours: async () => ({ took: await keystrokes(large.page) }),
    bare: async () => ({ took: await keystrokes(host.page) }),
  });
  againstBaseline(
    'Keystroke to paint on the Write page, at 100,000 entries',
    ours.took,
    ['a bare Tiptap editor', bare.took],
    1.5,
  );
} finally {
  await host.close();
  await site.close();
  await quit(large);
}
