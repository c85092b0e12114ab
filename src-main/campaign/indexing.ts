import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Seat } from '../engine/campaign/seats';
import type { Sightings } from '../journal/sightings';
import type { SeatSession } from './session';

/** Indexing takes turns with play, so that no request waits longer than a slice. */
const SLICE_MS = 2;
/** Until the first screen has been drawn. */
const BEGIN_AFTER_MS = 1_000;
/** Until a search that was waiting for the index has been answered. */
const GO_ON_AFTER_MS = 100;

/** The session, once a search of it would be quick. Other requests are answered meanwhile. */
export async function indexed(session: SeatSession): Promise<SeatSession> {
  while (!indexSlice(session)) await setImmediate();
  return session;
}

/** Where the subjects come up for a seat, which is usually the session's own, once that would be quick to ask. */
export async function sighted(session: SeatSession, seat?: Seat): Promise<Sightings> {
  while (!sightSlice(session, seat)) await setImmediate();
  return session.history.storyIndex.sightingsFor(seat ?? session.seat);
}

/** The session, once its words have been counted. */
export async function tallied(session: SeatSession): Promise<SeatSession> {
  while (!session.history.words.prepare(forOneSlice())) await setImmediate();
  return session;
}

/** Builds the index before anyone asks, and compresses the log, for as long as the session is open. */
export async function indexInBackground(session: SeatSession): Promise<void> {
  const pause = (ms: number): Promise<void> => setTimeout(ms, undefined, { ref: false });
  const isOpen = (): boolean => session.host.sessions.has(session);
  await pause(BEGIN_AFTER_MS);
  while (isOpen() && !indexSlice(session)) await pause(SLICE_MS);
  await pause(GO_ON_AFTER_MS);
  void session.host.log.held.compress(isOpen);
  while (isOpen() && !sightSlice(session)) await pause(SLICE_MS);
}

function indexSlice({ history, searchable }: SeatSession): boolean {
  return history.search.prepare(searchable.names, forOneSlice()) && history.search.prepareNotes(searchable);
}

export function forOneSlice(): () => boolean {
  const until = performance.now() + SLICE_MS;
  return () => performance.now() < until;
}

function sightSlice(session: SeatSession, seat = session.seat): boolean {
  return indexSlice(session) && session.history.storyIndex.sightingsFor(seat).prepare(forOneSlice());
}
