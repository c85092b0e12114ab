import * as fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Channel } from '@shared/channels';
import { unwrap } from '@shared/outcome';
import { tempFolder } from '../campaign/campaign.testkit';
import { deliver } from '../exports/deliver';
import { workspaceIn } from './workspace.testkit';

/** As on Windows under antivirus: every rename and removal fails so many times before it works. */
function holdFiles(times: number) {
  const tries = new Map<string, number>();
  const { default: real } = fs as unknown as { default: typeof fs };
  const calls = [
    [real, 'renameSync'],
    [real, 'rmSync'],
    [real.promises, 'rename'],
    [real.promises, 'rm'],
  ] as const;
  const spies = calls.map(([owner, name]) => {
    const work = owner[name];
    return vi.spyOn(owner as never, name as never).mockImplementation(((...args) => {
      const key = name + (name.startsWith('rename') ? args[1] : args[0]);
      tries.set(key, (tries.get(key) ?? 0) + 1);
      if (tries.get(key)! % (times + 1) === 0) return work(...args);
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall: name.replace('Sync', '') });
    }) as never);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
  return tries;
}

function exportOverOld() {
  const [staging, out, spare] = [tempFolder(), tempFolder(), tempFolder()];
  fs.writeFileSync(join(staging, 'book.pdf'), 'new');
  fs.writeFileSync(join(out, 'book.pdf'), 'old');
  return {
    run: () => deliver(staging, join(out, 'book.pdf'), spare),
    read: () => fs.readFileSync(join(out, 'book.pdf'), 'utf8'),
  };
}

test('the library, pictures, backups, the trash and exports wait for a file that is held for a moment', async () => {
  const { send, workspace, news } = workspaceIn(tempFolder());
  const exporting = exportOverOld();
  const tries = holdFiles(2);
  const made = await send('library:create', { name: 'The Salt Bell', game: 'fortunes-wheel', style: 'solo' });
  const { campaign } = unwrap(made);
  const ask = async <C extends Channel>(channel: C, more = {}) =>
    unwrap(await send(channel, { campaign, ...more }));
  await ask('campaign:open');
  await ask('campaign:add-picture', { bytes: new Uint8Array(Buffer.from('RIFF....WEBPVP8 ')) });
  await workspace.clear();
  expect(fs.existsSync(join(workspace.library.folderOf(campaign), 'writer.lock'))).toBe(false);
  await ask('backups:restore', { backup: (await ask('backups:list'))[0]!.id });
  for (const channel of ['library:trash', 'library:restore', 'library:trash', 'library:destroy'] as const)
    await ask(channel);
  exporting.run();
  expect([await ask('library:list'), news, exporting.read()]).toMatchObject([
    { campaigns: [], trash: [] },
    [],
    'new',
  ]);
  expect(tries.size).toBeGreaterThan(8);
});

test('exporting over a PDF that a viewer has open says so, and leaves it as it was', () => {
  const exporting = exportOverOld();
  holdFiles(Infinity);
  expect(exporting.run).toThrow(/book\.pdf: it is open in another program\. Close it there/);
  expect(exporting.read()).toBe('old');
});
