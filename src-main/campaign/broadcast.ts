import type { DisplayView, Showing } from '@shared/display';
import { ONLOOKER } from '@shared/seats';
import type { Cue } from '@shared/table';
import { tilesOf } from './display/tiles';
import { displayView } from './display/view';
import { SeatSession } from './session';

/**
 * Feeds the player display from a session of its own, which can send nothing. It is silent unless what everyone
 * knows has changed, so a secret causes no traffic.
 */
export class Broadcast {
  private session: SeatSession | null = null;
  private view: DisplayView | null = null;
  private last: string | undefined;
  /** The map and the fog that the display has tiles for, or will have. */
  private tiled = '';
  private onCall = (): void => undefined;

  constructor(private readonly send: (showing: Showing) => void) {}

  /** Shows the campaign that the laptop has open, and says who is at it. */
  follow(laptop: SeatSession | null): void {
    this.close();
    const session = (this.session = laptop && new SeatSession(laptop.host, ONLOOKER, []));
    const show = (cues: Cue[]): void => {
      const view = (this.view = laptop && displayView(laptop.host, laptop.seat));
      const now = JSON.stringify(view);
      if (now !== this.last || cues.length > 0) this.send({ view, cues });
      this.last = now;
      void this.sendTiles();
    };
    this.onCall = (): void => show([]);
    if (session) session.onChange = show;
    session?.host.calls.listeners.add(this.onCall);
    show([]);
  }

  close(): void {
    this.session?.host.calls.listeners.delete(this.onCall);
    this.session?.close();
    this.session = null;
  }

  private async sendTiles(): Promise<void> {
    const { session, view } = this;
    const map = view?.map?.levels.length ? view.map : null;
    const wanted = map ? `${view?.campaign} ${map.id} ${map.fog}` : '';
    if (wanted === this.tiled) return;
    this.tiled = wanted;
    const tiles = session && map && (await tilesOf(session.host, map));
    // The fog may have come down again while the files were read.
    if (tiles && this.session && wanted === this.tiled) this.send({ view: this.view, cues: [], tiles });
  }
}
