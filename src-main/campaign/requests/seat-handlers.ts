import type { Channel, Replies, Request } from '@shared/channels';
import { knownOf } from '../../engine/campaign/adventure/view';
import { tableIn } from '../../engine/campaign/random-tables';
import { appearancesOf } from '../../journal/appearances';
import { latestScene } from '../../journal/latest';
import { deletedIn, wordingsOf } from '../../journal/wordings';
import { recurringIn } from '../../journal/recurring';
import { addPicture } from '../../saves/pictures';
import { baseAt } from '../draft-base';
import { indexed, sighted, tallied } from '../indexing';
import { findIn, replaceIn } from '../revising/replace';
import { previously } from '../previously';
import type { SeatSession } from '../session';
import type { Handlers } from './gateway';
import { Exhibits } from '../exhibits';
import { MAP_HANDLERS } from './map-handlers';

type SeatHandler<C extends Channel> = (
  session: SeatSession,
  request: Request<C>,
) => Replies[C] | Promise<Replies[C]>;

/** All that needs only a seat: no library, no dialog and no path. */
const HANDLERS = {
  'campaign:command': (session, { command, ...move }) => session.command(move, command),
  'campaign:undo': (session, move) => session.undoOrRedo(move, 'undo'),
  'campaign:redo': (session, move) => session.undoOrRedo(move, 'redo'),
  'campaign:preview': (session, { command }) => session.preview(command),
  'campaign:query': (session, { query }) => session.query(query),
  'campaign:add-picture': ({ host }, { bytes }) => {
    host.mustBeWritable();
    return { picture: addPicture(host.folder, bytes) };
  },

  'journal:add': ({ editor }, { id, text, after, secret }) => editor.addProse(id, text, after, secret),
  'journal:write': ({ editor }, { key, text, base }) =>
    base === undefined ? editor.write(key, text) : editor.revise(key, text, base),
  'journal:conceal': ({ editor }, { entry, secret }) => editor.conceal(entry, secret),
  'journal:strike': ({ editor }, { entry, struck }) => editor.strike(entry, struck),
  'journal:revise': ({ reviser }, { id, changes, label, typing }) =>
    reviser.revise(id, changes, { label, typing }),
  'journal:undo': ({ reviser }, { id }) => reviser.undoOrRedo(id, 'undo'),
  'journal:redo': ({ reviser }, { id }) => reviser.undoOrRedo(id, 'redo'),
  'journal:undoable': (session) => session.undoable(),
  'journal:versions': ({ history, journal }, { entry }) => wordingsOf(history.store, journal, entry),
  'journal:deleted': ({ history, journal }, { limit }) => deletedIn(history.store, journal, limit),
  'journal:words': async (session, { scenes }) =>
    (await tallied(session)).history.words.counts(session.journal, Date.now(), scenes),
  'journal:find': async (session, { limit, ...finding }) => findIn(await indexed(session), finding, limit),
  'journal:replace': async (session, { id, except, ...finding }) =>
    replaceIn(await indexed(session), id, finding, except),
  'journal:page': ({ journal }, { limit, before, from }) => journal.page(limit, { before, from }),
  'journal:struck': ({ journal }) => journal.struck(),
  'journal:outline': ({ journal }) => journal.outline(),
  'journal:latest': ({ journal }) => latestScene(journal),
  'journal:read': ({ history, journal, seat }, { key }) => {
    const entry = journal.entry(key);
    return { text: entry?.text ?? journal.storedAt(key), base: baseAt(history, seat, key), shown: !!entry };
  },
  'journal:search': async (session, search) => (await indexed(session)).search(search),
  'journal:appearances': async (session, { card }) =>
    appearancesOf(card, session.history.search, (await indexed(session)).searchable),
  'journal:recurring': async (session) =>
    recurringIn(session.history.search, (await indexed(session)).searchable),

  'story:appearances': async (session, query) => (await sighted(session)).appearances(query),
  'story:scenes': async (session) => (await sighted(session)).scenes(),
  'story:previously': (session, request) => previously(session, request.session),

  ...MAP_HANDLERS,
  'stage:stop-waiting': (session) => (session.host.calls.set(session, null), null),
  'stage:exhibit': ({ history }, { shown }) => new Exhibits(history).exhibit(shown),

  'adventure:known': ({ history }) => knownOf(history.game, history.timeline.state),
  'import:read-journal': async (session, files) =>
    (await import('../journal-import')).previewJournal(session, files),
  'import:journal': async (session, files) =>
    (await import('../journal-import')).importJournal(session, files),
  'import:kept-meanings': ({ history }) => history.timeline.state.meanings?.cards ?? {},
  'import:kept-table': ({ history }, { table }) => {
    const { dice, rows } = tableIn(history.timeline.state, table);
    return { dice, rows };
  },
} satisfies { [C in Channel]?: SeatHandler<C> };

export type SeatChannel = keyof typeof HANDLERS;

/** One client's handlers. `sessionIn` gives its session in the campaign that a request names. */
export function seatHandlers(sessionIn: (campaign: string) => SeatSession): Pick<Handlers, SeatChannel> {
  const bound = (Object.keys(HANDLERS) as SeatChannel[]).map((channel) => [
    channel,
    (request: Request<SeatChannel>) => {
      const session = sessionIn(request.campaign);
      session.mustAllow(channel);
      return (HANDLERS[channel] as SeatHandler<SeatChannel>)(session, request);
    },
  ]);
  return Object.fromEntries(bound) as Pick<Handlers, SeatChannel>;
}
