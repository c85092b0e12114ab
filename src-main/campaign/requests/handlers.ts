import type { DisplayReplies } from '@shared/display';
import type { ExportReplies } from '@shared/exports';
import { refuse } from '@shared/outcome';
import type { SafekeepingReplies } from '@shared/safekeeping';
import { openSeat } from '@shared/seats';
import { appearancesOf } from '../../journal/appearances';
import { latestScene } from '../../journal/latest';
import { createCampaign } from '../campaign';
import { addPicture } from '../../saves/pictures';
import { adventureHandlers } from './adventure-handlers';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';
import { importHandlers } from './import-handlers';

/** What the handlers need from the window. Paths come from its dialogs, never from the page. */
export interface Shell {
  chooseSavePath(name: string, filter: { name: string; extensions: string[] }): Promise<string | null>;
  chooseOpenPath(filter: { name: string; extensions: string[] }): Promise<string | null>;
  readyToClose(saved: boolean): void;
}

export function makeHandlers(
  workspace: Workspace,
  shell: Shell,
): Omit<Handlers, keyof (DisplayReplies & ExportReplies & SafekeepingReplies)> {
  const { library } = workspace;
  return {
    'library:list': () => library.shelves(),
    'library:create': (about) => ({ campaign: library.add((folder) => createCampaign(folder, about)) }),
    'library:sample': async ({ game }) => {
      const { writeSample } = await import('../samples/write-sample');
      return { campaign: library.add((folder) => writeSample(game, folder)) };
    },
    'library:rename': ({ campaign, name }) => {
      if (workspace.isOpen(campaign)) workspace.campaign(campaign).rename(name);
      else library.rename(campaign, name);
      return null;
    },
    'library:duplicate': ({ campaign }) => ({
      campaign: workspace.isOpen(campaign)
        ? library.copy(workspace.campaign(campaign).contents(), 'copy')
        : library.duplicate(campaign),
    }),
    'library:trash': async ({ campaign }) => {
      if (workspace.isOpen(campaign)) workspace.close();
      // One whose folder has gone is rebuilt first, so that the trash can give it back.
      const [last] = library.isMissing(campaign) ? library.backupsOf(campaign).list() : [];
      if (last) await workspace.backups.restore(campaign, last.id);
      return { campaign: await workspace.backups.inTurn(() => library.trash(campaign)) };
    },
    'library:restore': ({ campaign }) => ({ campaign: library.restore(campaign) }),
    'library:destroy': ({ campaign }) => {
      library.destroy(campaign);
      return null;
    },

    'campaign:open': ({ campaign, seat }) => {
      const opened = workspace.open(campaign);
      if (seat) opened.sit(seat);
      return opened.view();
    },
    'campaign:close': () => {
      workspace.close();
      return null;
    },
    'campaign:sit': ({ campaign, seat }) => {
      const open = workspace.campaign(campaign);
      if (open.history.seat(seat).id !== openSeat(seat))
        refuse('no-such-seat', 'That seat is not at this table.');
      open.sit(seat);
      return open.view();
    },
    'campaign:command': ({ campaign, command, ...move }) =>
      workspace.campaign(campaign).command(move, command),
    'campaign:undo': ({ campaign, ...move }) => workspace.campaign(campaign).undoOrRedo(move, 'undo'),
    'campaign:redo': ({ campaign, ...move }) => workspace.campaign(campaign).undoOrRedo(move, 'redo'),
    'campaign:preview': ({ campaign, command }) => workspace.campaign(campaign).preview(command),
    'campaign:query': ({ campaign, query }) => workspace.campaign(campaign).query(query),
    'campaign:add-picture': ({ campaign, bytes }) => {
      const { readOnly, folder } = workspace.campaign(campaign);
      if (readOnly) refuse('read-only', readOnly);
      return { picture: addPicture(folder, bytes) };
    },

    'journal:page': ({ campaign, limit, ...where }) =>
      workspace.campaign(campaign).journal.page(limit, where),
    'journal:add': ({ campaign, id, text, after, secret }) =>
      workspace.campaign(campaign).addProse(id, text, after, secret),
    'journal:conceal': ({ campaign, entry, secret }) => workspace.campaign(campaign).conceal(entry, secret),
    'journal:strike': ({ campaign, entry, struck }) => workspace.campaign(campaign).strike(entry, struck),
    'journal:struck': ({ campaign }) => workspace.campaign(campaign).journal.struck(),
    'journal:outline': ({ campaign }) => workspace.campaign(campaign).journal.outline(),
    'journal:latest': ({ campaign }) => latestScene(workspace.campaign(campaign).journal),
    'journal:search': async ({ campaign, ...search }) => (await workspace.indexed(campaign)).search(search),
    'journal:write': ({ campaign, key, text }) => workspace.campaign(campaign).write(key, text),
    'journal:read': ({ campaign, key }) => {
      const { journal } = workspace.campaign(campaign);
      return { text: journal.entry(key)?.text ?? journal.storedAt(key) };
    },
    'journal:appearances': async ({ campaign, card }) => {
      const { history, searchable } = await workspace.indexed(campaign);
      return appearancesOf(card, history.search, searchable);
    },

    ...adventureHandlers(workspace, shell),
    ...importHandlers(workspace),

    'window:ready-to-close': ({ saved }) => {
      shell.readyToClose(saved);
      return null;
    },
  };
}
