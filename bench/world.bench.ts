// The World page with 1,000 subjects and 1,000 scenes, against the same page with 10 of each.
import { join } from 'node:path';
import type { Command } from '@shared/commands';
import type { GameId } from '@shared/games';
import { unwrap } from '@shared/outcome';
import { asProse } from '@shared/prose';
import { HOST } from '@shared/seats';
import { SUBJECT_KINDS } from '@shared/subjects';
import { App } from '../e2e/app';
import { createCampaign, withHost } from '../src-main/campaign/host';
import { decide } from '../src-main/engine/campaign/decide';
import type { CampaignEvent } from '../src-main/engine/campaign/state';
import { subjectsFor } from '../src-main/engine/campaign/world/view';
import { seededChance } from '../src-main/engine/chance/seeded';
import { GAMES, ID, open, quit, settle } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const [FEW, MANY] = [10, 1_000];

/** Letters only, so that no name begins another's. */
const nameAt = (at: number): string =>
  `Quin${[...String(at).padStart(3, '0')].map((digit) => 'abdeiklnor'.charAt(Number(digit))).join('')}`;

/** A passage in each scene names one subject. Half are people, and each has an alias, a card and a tie. */
function write(folder: string, game: GameId, count: number): void {
  createCampaign(folder, { name: `${count} entries`, game, style: 'solo' });
  withHost(folder, (host) => {
    const { history } = host;
    const { timeline, counters } = history;
    const seat = history.seat(HOST);
    const chance = seededChance(timeline.streams);
    // With no session, and the scenes before the cast, since the time goes on building views and ending scenes.
    const play = (command: Command): void => {
      const circumstances = { chance, seat, serial: counters.serial(false, '') };
      const { label, events, format } = unwrap(decide(history.game, timeline.state, command, circumstances));
      host.save({
        kind: 'play',
        id: `move-${history.seq}`,
        label,
        events,
        format,
        streams: timeline.streams,
      });
    };
    for (let at = 0; at < count; at++) {
      if (at > 0) play({ type: 'end-scene' });
      host.save({
        kind: 'prose',
        id: `passage-${at}`,
        body: asProse(`The tide turns, and ${nameAt(at)} Rosal is waiting.`),
      });
    }
    for (let at = 0; at < count; at++) {
      const kind = at % 2 === 0 ? 'person' : (SUBJECT_KINDS[(at >> 1) % SUBJECT_KINDS.length] ?? 'place');
      const names = { name: `${nameAt(at)} Rosal`, aliases: [`Old ${nameAt(at)}`] };
      play({
        type: 'subject',
        command: { type: 'make', kind, ...names, card: `major-${at % 22}`, description: 'Seen on the quay.' },
      });
    }
    const ids = subjectsFor(history.game, timeline.state, seat).map(({ id }) => id);
    if (ids.length !== count) throw new Error('The campaign is not as large as it should be.');
    const began = { session: 1, scene: count };
    const events = ids.slice(1).map((from, at): CampaignEvent => {
      // To someone of a nearby scene, so that whichever cards the web shows have ties between them.
      const to = ids[at - (at % 3)] ?? '';
      const tie = { id: `tie-${at}`, from, to, label: 'owes', began, ended: null };
      return { type: 'world', event: { type: 'tie-set', tie } };
    });
    host.save({ kind: 'play', id: 'ties', label: 'Ties', events, format: 2, streams: timeline.streams });
    play({ type: 'end-scene' });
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

/** From the click on Web until its cards and ties are painted. */
function openWeb(app: App): Promise<{ opening: number }> {
  return app.page.evaluate(async () => {
    const show = (view: string): void =>
      [...document.querySelectorAll<HTMLElement>('[aria-label="View"] label')]
        .find((each) => each.textContent.trim() === view)
        ?.click();
    show('Sheet');
    await new Promise((resolve) => setTimeout(resolve, 200));
    const began = performance.now();
    show('Web');
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('[aria-label="The web"] text'));
    await new Promise((resolve) => setTimeout(resolve));
    return { opening: performance.now() - began };
  });
}

for (const [game, word] of GAMES) {
  const [small, large] = [await appOf(game, FEW), await appOf(game, MANY)];
  const { few, many } = await inTurns(25, { few: () => openWorld(small), many: () => openWorld(large) });
  const web = await inTurns(25, { few: () => openWeb(small), many: () => openWeb(large) });
  await quit(small, large);
  againstBaseline(
    `Opening the web with 1,000 subjects and scenes (${word})`,
    web.many.opening,
    ['with 10', web.few.opening],
    1.5,
  );
  againstBaseline(
    `Opening the World with 1,000 subjects and scenes (${word})`,
    many.opening,
    ['with 10', few.opening],
    1.5,
  );
}
