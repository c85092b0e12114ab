import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import type { PlayStyle } from '@shared/games';
import { unwrap } from '@shared/outcome';
import { behindScreen, HOST, NEWCOMER, ONLOOKER } from '@shared/seats';
import { workspaceIn } from '../../faults/workspace.testkit';
import { tempFolder } from '../campaign.testkit';

/** A campaign with one backup, open at this seat. */
async function seatedAt(style: PlayStyle, seat: string) {
  const { workspace, send } = workspaceIn(tempFolder());
  onTestFinished(() => workspace.clear());
  const { campaign } = unwrap(await send('library:create', { name: 'Salt', game: 'fortunes-wheel', style }));
  unwrap(await send('campaign:open', { campaign }));
  unwrap(await send('backups:take', { campaign }));
  const [{ id: backup }] = unwrap(await send('backups:list', { campaign }));
  unwrap(await send('campaign:sit', { campaign, seat }));
  const outcomesOf = async (...requests: Parameters<typeof send>[]) => {
    const codes: string[] = [];
    for (const request of requests) {
      const outcome = await send(...request);
      codes.push(outcome.ok ? 'done' : outcome.refusal.code);
    }
    return [...new Set(codes)];
  };
  const anywhere: Parameters<typeof send>[] = [
    ['backups:list', { campaign }],
    ['backups:copy', { campaign, backup }],
    ['archive:save', { campaign }],
  ];
  return {
    atTheTable: () => outcomesOf(...anywhere, ['campaign:branch', { campaign, scene: '0.1', name: 'Again' }]),
    inTheLibrary: () => (
      workspace.close(),
      outcomesOf(...anywhere, ['backups:restore', { campaign, backup }])
    ),
    async withItsFolderGone() {
      await workspace.clear();
      rmSync(workspace.library.folderOf(campaign), { recursive: true });
      return outcomesOf(['backups:list', { campaign }], ['backups:restore', { campaign, backup }]);
    },
  };
}

test.each([NEWCOMER.id, ONLOOKER])(
  'with a GM, the seat %s gets no backup, branch or archive',
  async (seat) => {
    const tries = await seatedAt('gm', seat);
    expect(await tries.atTheTable()).toEqual(['gm-only']);
    expect(await tries.inTheLibrary()).toEqual(['gm-only']);
  },
);

test.each([
  ['gm', HOST],
  ['gm', behindScreen(HOST)],
  ['gm-less', NEWCOMER.id],
  ['solo', HOST],
] as const)('in %s play, the seat %s gets them all', async (style, seat) => {
  const tries = await seatedAt(style, seat);
  expect(await tries.atTheTable()).toEqual(['done']);
  expect(await tries.inTheLibrary()).toEqual(['done']);
});

test('a campaign whose folder has gone can be restored, whoever last had it', async () => {
  const tries = await seatedAt('gm', NEWCOMER.id);
  expect(await tries.withItsFolderGone()).toEqual(['done']);
});
