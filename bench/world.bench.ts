// The World page with 1,000 subjects and 1,000 scenes, against the same page with 10 of each.
import { join } from 'node:path';
import type { GameId } from '@shared/games';
import { SUBJECT_KINDS, subjectsIn } from '@shared/subjects';
import { App } from '../e2e/app';
import { createCampaign, withHost } from '../src-main/campaign/host';
import { Story } from '../src-main/campaign/samples/story';
import { SeatSession } from '../src-main/campaign/session';
import { GAMES, ID, open, quit, settle } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const [FEW, MANY] = [10, 1_000];

/** Each scene brings one subject, half of them people, with an alias, a card, a tie and a passage. */
function write(folder: string, game: GameId, count: number): void {
  createCampaign(folder, { name: `${count} entries`, game, style: 'solo' });
  withHost(folder, (host) => {
    const story = new Story(new SeatSession(host));
    const nameAt = (at: number): string =>
      `Quin${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)))}`;
    for (let at = 0; at < count; at++) {
      const kind = at % 2 === 0 ? 'person' : (SUBJECT_KINDS[(at >> 1) % SUBJECT_KINDS.length] ?? 'place');
      const name = `${nameAt(at)} Rosal`;
      story.world({
        type: 'make',
        kind,
        name,
        aliases: [`Old ${nameAt(at)}`],
        card: `major-${at % 22}`,
        description: 'Seen on the quay.',
      });
      if (at > 0) story.tie(name, 'owes', `${nameAt(at >> 1)} Rosal`);
      story.write(`The tide turns, and ${name} is waiting.`);
      story.do({ type: 'end-scene' });
    }
    if (subjectsIn(story.view.world).length !== count)
      throw new Error('The campaign is not as large as it should be.');
  });
}

async function appOf(game: GameId, count: number): Promise<App> {
  const app = new App();
  write(join(app.dataDir, ID), game, count);
  await app.launch();
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await open(app);
  await settle(app);
  return app;
}

/** From the click until the list, a sheet and a subject's page are painted. */
function openWorld(app: App): Promise<{ opening: number }> {
  return app.page.evaluate(async () => {
    const turnTo = (page: string): void =>
      [...document.querySelectorAll<HTMLElement>('[aria-label="Pages"] button')]
        .find((each) => each.textContent.trim() === page)
        ?.click();
    turnTo('Table');
    await new Promise((resolve) => setTimeout(resolve, 200));
    const began = performance.now();
    turnTo('World');
    const parts = ['[data-subject]', '[aria-label$="’s sheet"]', '[aria-label^="About "]'];
    do await new Promise(requestAnimationFrame);
    while (!parts.every((part) => document.querySelector(part)));
    await new Promise((resolve) => setTimeout(resolve));
    return { opening: performance.now() - began };
  });
}

for (const [game, word] of GAMES) {
  const [small, large] = [await appOf(game, FEW), await appOf(game, MANY)];
  const { few, many } = await inTurns(11, { few: () => openWorld(small), many: () => openWorld(large) });
  await quit(small, large);
  againstBaseline(
    `Opening the World with 1,000 subjects and scenes (${word})`,
    many.opening,
    ['with 10', few.opening],
    1.5,
  );
}
