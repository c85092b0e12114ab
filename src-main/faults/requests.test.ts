import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { REQUESTS, type Channel } from '@shared/channels';
import { GAME_IDS, type GameId } from '@shared/games';
import { unwrap } from '@shared/outcome';
import { behindScreen, HOST } from '@shared/seats';
import { tempFolder } from '../campaign/campaign.testkit';
import { readHistory } from '../campaign/history';
import { LOG_FILE } from '../saves/records';
import { workspaceIn } from './workspace.testkit';
import { Improviser, shapeOf } from './improviser.testkit';
import { Luck } from './luck.testkit';

const SEED = Number(process.env.FAULT_SEED ?? 1);

async function sampleOf(game: GameId) {
  const { workspace, send, channels } = workspaceIn(tempFolder());
  onTestFinished(() => workspace.clear());
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { campaign } = unwrap(await send('library:sample', { game }));
  const luck = new Luck(SEED);
  const improviser = new Improviser(luck, workspace.open(campaign).history.game);
  const file = join(workspace.library.folderOf(campaign), LOG_FILE);
  let count = 0;

  /** Whatever is sent, the answer is a value or a sentence, and a refusal writes nothing. */
  async function attempt(channel: Channel, fields: object, campaignId = campaign) {
    const size = statSync(file).size;
    const move = {
      campaign: campaignId,
      id: `fuzz-${++count}`,
      expect: workspace.ifOpen(campaign)?.view().revision,
    };
    const outcome = await send(channel, fields?.constructor === Object ? { ...fields, ...move } : fields);
    if (outcome.ok) return structuredClone(outcome).ok;
    const about = `${channel} ${JSON.stringify(fields)?.slice(0, 600)} ${logged.mock.lastCall?.[1]?.stack}`;
    expect(outcome.refusal.code, about).not.toBe('fault');
    expect(outcome.refusal.message, about).not.toMatch(/^$|undefined|\[object|\bNaN\b/);
    expect(statSync(file).size, about).toBe(size);
    return false;
  }

  function mustReplay() {
    const { history, log } = readHistory(workspace.opened!.folder);
    expect(log).toMatchObject({ problem: null, torn: false });
    expect(history.timeline.state).toEqual(workspace.opened!.history.timeline.state);
    expect(history.journal.all()).toEqual(workspace.opened!.history.journal.all());
  }
  return { workspace, campaign, channels, luck, improviser, attempt, mustReplay };
}

describe.each(GAME_IDS)('in %s, requests made up from the schemas', (game) => {
  test('for every command are done whole or refused in words', async () => {
    const { workspace, campaign, luck, improviser, attempt, mustReplay } = await sampleOf(game);
    const opened = workspace.session(campaign);
    const makers = improviser.commandMakers();
    const done = new Set<unknown>();
    for (let round = 0; round < 12; round++) {
      // Every third round is behind the screen.
      opened.sit(round % 3 === 2 ? behindScreen(HOST) : HOST);
      improviser.wildness = round % 2 === 0 ? 0 : 12;
      for (const make of makers.toSorted(() => luck.between(-1, 1))) {
        improviser.study(opened.view());
        if (await attempt('campaign:command', { command: make() })) done.add(make);
        if (luck.percent(10)) await attempt('campaign:query', { query: improviser.given.query!() });
        if (luck.percent(10)) await attempt(luck.of(['campaign:undo', 'campaign:redo'] as const), {});
      }
    }
    // Or the rules themselves would hardly have been reached.
    expect(done.size).toBeGreaterThan(makers.length / 2);
    mustReplay();
  });

  test('for every channel leave the library sound', async () => {
    const { workspace, campaign, channels, luck, improviser, attempt, mustReplay } = await sampleOf(game);
    improviser.given.bytes = () => new Uint8Array(Buffer.from('RIFF....WEBPVP8 '));
    for (let round = 0; round < 8; round++) {
      improviser.wildness = round === 0 ? 0 : 15;
      for (const channel of channels) {
        const opened = workspace.ifOpen(campaign) ?? workspace.open(campaign);
        const entries = opened.history.journal.all();
        improviser.study({ ...opened.view(), entry: entries, key: entries, after: entries, scene: entries });
        const target = channel === 'library:trash' || luck.percent(10) ? luck.of(['..', '', 'x']) : campaign;
        await attempt(channel, improviser.value(shapeOf(REQUESTS[channel])), target);
      }
    }
    if (workspace.opened?.id !== campaign) workspace.open(campaign);
    mustReplay();
    expect(workspace.library.shelves().campaigns.filter(({ problem }) => problem)).toEqual([]);
    expect(readdirSync(workspace.library.folder).filter((name) => name.startsWith('.new'))).toEqual([]);
  });
});
