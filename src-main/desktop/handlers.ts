import type { DisplayReplies } from '@shared/display';
import type { ExportReplies } from '@shared/exports';
import { refuse } from '@shared/outcome';
import type { SafekeepingReplies } from '@shared/safekeeping';
import { openSeat } from '@shared/seats';
import { appearancesOf } from '../journal/appearances';
import { latestScene } from '../journal/latest';
import { createCampaign } from '../saves/campaign';
import { addPicture } from '../saves/pictures';
import { adventureHandlers } from './adventure-handlers';
import type { Desk } from './desk';
import type { Handlers } from './gateway';
import { importHandlers } from './import-handlers';

/** What the handlers need from the window. Paths come from its dialogs, never from the page. */
export interface Shell {
  chooseSavePath(name: string, filter: { name: string; extensions: string[] }): Promise<string | null>;
  chooseOpenPath(filter: { name: string; extensions: string[] }): Promise<string | null>;
  readyToClose(saved: boolean): void;
}

export function makeHandlers(
  desk: Desk,
  shell: Shell,
): Omit<Handlers, keyof (DisplayReplies & ExportReplies & SafekeepingReplies)> {
  const { library } = desk;
  return {
    'library:list': () => library.shelves(),
    'library:create': (about) => ({ campaign: library.add((folder) => createCampaign(folder, about)) }),
    'library:sample': async ({ game }) => {
      const { writeSample } = await import('../samples/write-sample');
      return { campaign: library.add((folder) => writeSample(game, folder)) };
    },
    'library:rename': ({ campaign, name }) => {
      if (desk.isOpen(campaign)) desk.campaign(campaign).rename(name);
      else library.rename(campaign, name);
      return null;
    },
    'library:duplicate': ({ campaign }) => ({
      campaign: desk.isOpen(campaign)
        ? library.copy(desk.campaign(campaign).contents(), 'copy')
        : library.duplicate(campaign),
    }),
    'library:trash': async ({ campaign }) => {
      if (desk.isOpen(campaign)) desk.close();
      // One whose folder has gone is rebuilt first, so that the trash can give it back.
      const [last] = library.isMissing(campaign) ? library.backupsOf(campaign).list() : [];
      if (last) await desk.keeper.restore(campaign, last.id);
      return { campaign: await desk.keeper.inTurn(() => library.trash(campaign)) };
    },
    'library:restore': ({ campaign }) => ({ campaign: library.restore(campaign) }),
    'library:destroy': ({ campaign }) => {
      library.destroy(campaign);
      return null;
    },

    'campaign:open': ({ campaign, seat }) => {
      const opened = desk.open(campaign);
      if (seat) opened.sit(seat);
      return opened.view();
    },
    'campaign:close': () => {
      desk.close();
      return null;
    },
    'campaign:sit': ({ campaign, seat }) => {
      const open = desk.campaign(campaign);
      if (open.history.seat(seat).id !== openSeat(seat))
        refuse('no-such-seat', 'That seat is not at this table.');
      open.sit(seat);
      return open.view();
    },
    'campaign:command': ({ campaign, command, ...move }) => desk.campaign(campaign).command(move, command),
    'campaign:undo': ({ campaign, ...move }) => desk.campaign(campaign).retrace(move, 'undo'),
    'campaign:redo': ({ campaign, ...move }) => desk.campaign(campaign).retrace(move, 'redo'),
    'campaign:preview': ({ campaign, command }) => desk.campaign(campaign).preview(command),
    'campaign:query': ({ campaign, query }) => desk.campaign(campaign).query(query),
    'campaign:add-picture': ({ campaign, bytes }) => {
      const { readOnly, folder } = desk.campaign(campaign);
      if (readOnly) refuse('read-only', readOnly);
      return { picture: addPicture(folder, bytes) };
    },

    'journal:page': ({ campaign, limit, ...where }) => desk.campaign(campaign).journal.page(limit, where),
    'journal:add': ({ campaign, id, text, after, secret }) =>
      desk.campaign(campaign).addProse(id, text, after, secret),
    'journal:conceal': ({ campaign, entry, secret }) => desk.campaign(campaign).conceal(entry, secret),
    'journal:strike': ({ campaign, entry, struck }) => desk.campaign(campaign).strike(entry, struck),
    'journal:struck': ({ campaign }) => desk.campaign(campaign).journal.struck(),
    'journal:outline': ({ campaign }) => desk.campaign(campaign).journal.outline(),
    'journal:latest': ({ campaign }) => latestScene(desk.campaign(campaign).journal),
    'journal:search': async ({ campaign, ...search }) => (await desk.indexed(campaign)).search(search),
    'journal:write': ({ campaign, key, text }) => desk.campaign(campaign).write(key, text),
    'journal:read': ({ campaign, key }) => {
      const { journal } = desk.campaign(campaign);
      return { text: journal.entry(key)?.text ?? journal.storedAt(key) };
    },
    'journal:appearances': async ({ campaign, card }) => {
      const { history, searchable } = await desk.indexed(campaign);
      return appearancesOf(card, history.search, searchable);
    },

    ...adventureHandlers(desk, shell),
    ...importHandlers(desk),

    'window:ready-to-close': ({ saved }) => {
      shell.readyToClose(saved);
      return null;
    },
  };
}
