import type { DisplayView, Showing } from '@shared/display';
import { ONLOOKER } from '@shared/seats';
import type { Cue } from '@shared/table';
import { seatingView } from '../engine/campaign/seating-view';
import type { Seat } from '../engine/campaign/seats';
import { tableView } from '../engine/campaign/view';
import type { Journal } from '../journal/journal';
import { SeatSession } from './session';

const RESULTS = 6;
/** How far back to look for them, past the writing in between. */
const ENTRIES = 30;

/**
 * Feeds the player display from a session of its own, which can send nothing. It is silent unless what everyone
 * knows has changed, so a secret causes no traffic.
 */
export class Broadcast {
  private session: SeatSession | null = null;
  private last: string | undefined;

  constructor(private readonly send: (showing: Showing) => void) {}

  /** Shows the campaign that the laptop has open, and says who is at it. */
  follow(laptop: SeatSession | null): void {
    this.close();
    const session = (this.session = laptop && new SeatSession(laptop.host, ONLOOKER, []));
    const show = (cues: Cue[]): void => {
      const view = session && displayView(session, laptop.seat);
      const now = JSON.stringify(view);
      if (now !== this.last || cues.length > 0) this.send({ view, cues });
      this.last = now;
    };
    if (session) session.onChange = show;
    show([]);
  }

  close(): void {
    this.session?.close();
  }
}

function displayView({ host, history, journal, seat: onlooker }: SeatSession, sitter: Seat): DisplayView {
  const { game, timeline, name } = history;
  const { state } = timeline;
  const { art } = state;
  const seating = seatingView(game, state, onlooker);
  const labelOf = (seat?: string): string | undefined =>
    seating.seats.find((each) => each.id === seat)?.label;
  const { session, scene, text: title } = journal.lastScene;
  const waited = labelOf(seating.turn?.seat);
  const sitting = sitter.role === 'player' ? sitter.label : undefined;
  return {
    campaign: host.id,
    name,
    scene: `Session ${session} · Scene ${scene}${title ? `: ${title}` : ''}`,
    table: tableView(game, state, onlooker),
    art,
    turn:
      waited && seating.turn
        ? { who: waited, doing: seating.turn.doing }
        : sitting
          ? { who: sitting, doing: '' }
          : null,
    gm: seating.gm && `${labelOf(seating.gm.seat)} is GM ${seating.gm.why}`.trim(),
    circumstances: game.circumstances(state.game),
    faceDown: seating.faceDown.map(({ about }) => about),
    results: resultsIn(journal),
  };
}

/** A clock that ticks or a goal that is set must not push aside the passage or the roll, in this scene, that caused it. */
function resultsIn(journal: Journal): DisplayView['results'] {
  const entries = journal.page(ENTRIES).entries.reverse();
  const newest = entries
    .flatMap((entry) => (entry.kind === 'result' ? { id: entry.id, result: entry.result } : []))
    .slice(0, RESULTS);
  const cause = entries.find(
    (entry) => entry.kind === 'scene' || (entry.kind === 'result' && entry.result.kind !== 'change'),
  );
  const lead = newest.find(({ id }) => id === cause?.id);
  return lead ? [lead, ...newest.filter((each) => each !== lead)] : newest;
}
