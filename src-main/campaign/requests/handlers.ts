import type { DisplayReplies } from '@shared/display';
import type { ExportReplies } from '@shared/exports';
import type { LanReplies } from '@shared/lan/channels';
import type { SafekeepingReplies } from '@shared/safekeeping';
import { createCampaign } from '../host';
import { adventureHandlers } from './adventure-handlers';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';
import { seatHandlers } from './seat-handlers';
import { shelfHandlers } from './shelf-handlers';

/** What the handlers need from the window. Paths come from its dialogs, never from the page. */
export interface Shell {
  chooseSavePath(name: string, filter: { name: string; extensions: string[] }): Promise<string | null>;
  chooseOpenPath(filter: { name: string; extensions: string[] }): Promise<string | null>;
  stillSaving(): void;
  readyToClose(saved: boolean): void;
}

export function makeHandlers(
  workspace: Workspace,
  shell: Shell,
): Omit<Handlers, keyof (DisplayReplies & ExportReplies & LanReplies & SafekeepingReplies)> {
  const { library } = workspace;
  const seated = seatHandlers((campaign) => workspace.session(campaign));
  return {
    'library:list': () => library.shelves(),
    'library:create': (about) => ({ campaign: library.add((folder) => createCampaign(folder, about)) }),
    'library:sample': async ({ game }) => {
      const { writeSample } = await import('../samples/write-sample');
      return { campaign: library.add((folder) => writeSample(game, folder)) };
    },
    'library:rename': ({ campaign, name }) => {
      const open = workspace.ifOpen(campaign);
      if (open) open.host.rename(name);
      else library.rename(campaign, name);
    },
    'library:duplicate': ({ campaign }) => ({
      campaign: library.copy(workspace.contentsOf(campaign), 'copy'),
    }),
    'library:trash': async ({ campaign }) => {
      if (workspace.ifOpen(campaign)) workspace.close();
      // One whose folder has gone is rebuilt first, so that the trash can give it back.
      const [last] = library.isMissing(campaign) ? library.backupsOf(campaign).list() : [];
      if (last) await workspace.backups.restore(campaign, last.id);
      return { campaign: await workspace.backups.inTurn(() => library.trash(campaign)) };
    },
    'library:restore': ({ campaign }) => ({ campaign: library.restore(campaign) }),
    'library:destroy': ({ campaign }) => library.destroy(campaign),

    'campaign:open': ({ campaign, seat, anyway }) => workspace.open(campaign, seat, anyway).view(),
    'campaign:close': () => workspace.close(),
    'campaign:sit': ({ campaign, seat }) => workspace.sit(campaign, seat).view(),

    ...seated,
    ...shelfHandlers(workspace, seated['campaign:command']),
    ...adventureHandlers(workspace, shell),

    'import:read-table': async ({ source, numbers }) =>
      (await import('../../imports/read-table')).readTable(source, numbers),
    'import:read-meanings': async ({ source }) =>
      (await import('../../imports/read-meanings')).readMeanings(source),

    'window:still-saving': () => shell.stillSaving(),
    'window:ready-to-close': ({ saved }) => shell.readyToClose(saved),
  };
}
