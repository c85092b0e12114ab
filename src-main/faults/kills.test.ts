import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleForNode } from '../../scripts/build/node-bundle.mjs';
import { CampaignHost, createCampaign } from '../campaign/host';
import { SeatSession } from '../campaign/session';
import { tempFolder } from '../campaign/campaign.testkit';
import { readHistory } from '../campaign/history';
import { Library } from '../campaign/library/library';
import { parseLog } from '../saves/read-log';
import { Luck } from './luck.testkit';

/** `npm run faults` asks for more. */
const KILLS = Number(process.env.FAULT_KILLS ?? 8);
const SEED = Number(process.env.FAULT_SEED ?? 1);
/** Each campaign lives through this many, so that a writer also starts on what the last one left. */
const KILLS_EACH = 4;

const built = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
let writer: string;
beforeAll(
  async () => void (writer = await bundleForNode('src-main/faults/writer.testkit.ts', built)),
  60_000,
);
afterAll(() => rmSync(built, { recursive: true }));

function newCampaign() {
  const library = new Library(tempFolder());
  const id = library.add((folder) =>
    createCampaign(folder, { name: 'Bell', game: 'fortunes-wheel', style: 'solo' }),
  );
  return { library, id, folder: library.folderOf(id) };
}

/** `heard` is told how many lines the writer has printed, and can kill it. */
async function run([program, ...args]: string[], heard?: (lines: number, kill: () => void) => void) {
  const child = spawn(program!, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  child.stdout.on('data', (text) =>
    heard?.((output += text).split('\n').length - 1, () => child.kill('SIGKILL')),
  );
  await once(child, 'close');
  return {
    output,
    killed: child.killed,
    saved: [...output.matchAll(/^saved (.+)\n/gm)].map((match) => match[1]!),
  };
}

/** Gives the requests that the log holds. */
async function mustBeSound({ library, id, folder }: ReturnType<typeof newCampaign>) {
  const { log } = readHistory(folder);
  expect(log.problem).toBeNull();
  const whole = Buffer.concat([...log.held.bytes()]);
  const backups = library.backupsOf(id);
  for (const backup of backups.list()) {
    const bytes = Buffer.concat([...(await backups.read(backup.id)).log]);
    expect(parseLog(bytes)).toMatchObject({ problem: null, torn: false });
    expect(whole.subarray(0, bytes.length).equals(bytes)).toBe(true);
  }
  return [...String(whole).matchAll(/^\{"seq":.*?"id":"([\w-]+)"/gm)].map((match) => match[1]!);
}

test.for([...Array(Math.ceil(KILLS / KILLS_EACH)).keys()])(
  'campaign %i keeps every acknowledged command when its writer is killed',
  async (number) => {
    const luck = new Luck(SEED * 1_000 + number);
    const campaign = newCampaign();
    let held: string[] = [];
    for (let kill = 0; kill < Math.min(KILLS_EACH, KILLS - number * KILLS_EACH); kill++) {
      // One in four comes while the campaign is being opened.
      const [after, delay] = [kill === 2 ? 1 : luck.between(2, 60), luck.between(0, 15)];
      const args = [writer, campaign.library.folder, campaign.id, String(luck.between(1, 1_000_000))];
      const { saved, killed, output } = await run([process.execPath, ...args], (lines, stop) => {
        if (lines >= after) setTimeout(stop, delay);
      });
      expect(killed, output).toBe(true);
      const acknowledged = [...held, ...saved];
      held = await mustBeSound(campaign);
      expect(held.slice(0, acknowledged.length)).toEqual(acknowledged);
      expect(held.length - acknowledged.length).toBeLessThanOrEqual(1);
    }
    const reopened = new SeatSession(new CampaignHost(campaign.folder));
    expect(reopened.editor.addProse('last', 'On we go.').changed).toHaveLength(1);
    reopened.host.close();
  },
);

// The system's own limit on a file's size cuts a write short just as a full disk does. Windows has none.
test.runIf(process.platform !== 'win32')(
  'a write that the system cuts short leaves no part of itself',
  async () => {
    const campaign = newCampaign();
    const args = [process.execPath, writer, campaign.library.folder, campaign.id, String(SEED)];
    const { output, saved } = await run(['sh', '-c', 'ulimit -f 400 && exec "$@"', 'sh', ...args], () => {});
    expect(output).toContain('refused Could not save: the file would be too large for this disk.');
    expect(await mustBeSound(campaign)).toEqual(saved);
    expect(readHistory(campaign.folder).log.torn).toBe(false);
  },
);
