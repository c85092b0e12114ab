import type { ShelfReplies } from '@shared/shelf';
import type { SeatSession } from '../session';
import { flavoursOn, suggestedName } from '../shelf/flavours';
import type { Shelf } from '../shelf/shelf';
import type { Workspace } from '../workspace';
import type { Handlers } from './gateway';

/** The shelf is loaded when it is first wanted. `command` is the seat's handler, which a roll on it then goes to. */
export function shelfHandlers(
  workspace: Workspace,
  command: Handlers['campaign:command'],
): Pick<Handlers, keyof ShelfReplies | 'campaign:command'> {
  let loading: Promise<Shelf> | undefined;
  const views = (): Promise<typeof import('../shelf/views')> => import('../shelf/views');

  async function open(campaign: string): Promise<[Shelf, SeatSession]> {
    loading ??= import('../shelf/shelf').then(({ Shelf }) => new Shelf(workspace.library.folder));
    const shelf = await loading;
    const session = workspace.session(campaign);
    session.shelf = shelf;
    return [shelf.refresh(), session];
  }

  return {
    'campaign:command': (request) =>
      ['roll-table', 'refill-table', 'generator'].includes(request.command.type)
        ? open(request.campaign).then(() => command(request))
        : command(request),
    'shelf:list': async ({ campaign }) => (await views()).shelfView(...(await open(campaign))),
    'shelf:flavours': async ({ campaign }) => flavoursOn((await open(campaign))[0].tables),
    'shelf:suggest-name': async ({ campaign, generator }) => {
      const [shelf, { history }] = await open(campaign);
      return suggestedName(history.timeline.state, shelf.tables, generator);
    },
    'shelf:table': async ({ campaign, table }) => (await views()).openTable(...(await open(campaign)), table),
    'shelf:search': async ({ campaign, words }) =>
      (await views()).tablesWithWords(...(await open(campaign)), words),
    'shelf:change': async ({ campaign, change }) => {
      const { reachOf, shelfView } = await views();
      const { changeShelf } = await import('../shelf/changes');
      const [shelf, session] = await open(campaign);
      const touched = changeShelf(shelf, reachOf(shelf, session), change);
      return { ...shelfView(shelf, session), touched };
    },
    'import:read-tables': async ({ files, numbers }) =>
      (await import('../../imports/tables/read-tables')).readTables(files, { numbers, repair: true }),
  };
}
