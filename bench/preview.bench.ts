import type { App } from '../e2e/app';
import { OURS } from './speed/builds';
import { appWith, GAMES, LARGE, open, quit, settle, SMALL } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

/** From the click on Export until the book's first page is there. */
async function previewed(app: App): Promise<{ took: number }> {
  const took = await app.button('Export').evaluate(async (button: HTMLElement) => {
    const began = performance.now();
    button.click();
    while (!document.querySelector('[aria-label="Page 1"]')) {
      if (performance.now() - began > 120_000) throw new Error('No page was set.');
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return performance.now() - began;
  });
  await app.page.keyboard.press('Escape');
  return { took };
}

for (const [game, word] of GAMES) {
  const apps = { small: await appWith(OURS, game, SMALL), large: await appWith(OURS, game, LARGE) };
  for (const app of Object.values(apps)) {
    await open(app);
    await settle(app);
  }
  const { small, large } = await inTurns(5, {
    small: () => previewed(apps.small),
    large: () => previewed(apps.large),
  });
  againstBaseline(
    `The preview’s first pages at 100,000 entries (${word})`,
    large.took,
    ['at 100', small.took],
    1.5,
  );
  for (const app of Object.values(apps)) await quit(app);
}
