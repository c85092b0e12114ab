// Plays without pause until it is killed or the disk refuses. It prints each request once that is acknowledged.
import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import type { Channel } from '@shared/channels';
import { unwrap } from '@shared/outcome';
import { workspaceIn } from './workspace.testkit';
import { Luck } from './luck.testkit';

const [folder = '', campaign = '', seed = ''] = process.argv.slice(2);
const luck = new Luck(Number(seed));
const { workspace, send } = workspaceIn(folder);
const say = (line: string) => writeSync(1, `${line}\n`);

async function write(channel: Channel, request: object) {
  const id = randomUUID();
  const outcome = await send(channel, {
    campaign,
    id,
    expect: workspace.session(workspace.opened!.id).view().revision,
    ...request,
  });
  if (outcome.ok) say(`saved ${id}`);
  else if (['disk', 'read-only', 'fault'].includes(outcome.refusal.code)) {
    say(`refused ${outcome.refusal.message}`);
    process.exit(0);
  }
}

async function restoreThePresent() {
  if (!(await send('backups:take', { campaign })).ok) return;
  await send('campaign:close', {});
  const [{ id }] = unwrap(await send('backups:list', { campaign }));
  await send('backups:restore', { campaign, backup: id });
  unwrap(await send('campaign:open', { campaign }));
}

say('started');
unwrap(await send('campaign:open', { campaign }));
for (;;) {
  const roll = luck.between(1, 100);
  if (roll <= 40)
    await write('campaign:command', { command: { type: luck.of(['draw', 'draw', 'end-scene']) } });
  else if (roll <= 60) await write(luck.of(['campaign:undo', 'campaign:redo'] as const), {});
  else if (roll <= 95) await write('journal:add', { text: 'Café 🜂 '.repeat(luck.of([1, 10, 100, 5_000])) });
  else if (roll <= 98) void send('backups:take', { campaign });
  else await restoreThePresent();
  await new Promise(setImmediate);
}
