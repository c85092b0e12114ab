import { BLOCK, CELL, cellsOf, CLEAR, COVERED, isCovered, type Fog, type Point } from '@shared/maps/grid';
import type { MapSummary, MapView, PinView } from '@shared/maps/views';
import { subjectsById, type Moment, type Subject } from '@shared/subjects';
import type { Game } from '../game';
import { leads, knows, type Seat } from '../seats';
import { stageOf } from '../stage';
import type { CampaignState } from '../state';
import { subjectsFor } from '../world/view';
import { isBefore, valueAt, type Concealable, type GameMap, type Lasting, type Pin } from './atlas';
import { clearOf } from './clip';

/** How near to a pin the party is at it, in units. */
const NEAR = CELL * 1.5;

/**
 * The maps as one seat may see them, now or as an earlier scene ended. Nothing of a map leaves main except through
 * this. The past shows only what the seat may see both then and now.
 */
export class Sight {
  readonly subjects: ReadonlyMap<string, Subject>;
  private readonly now: Moment;
  private readonly at: Moment;

  constructor(
    private readonly game: Game,
    private readonly campaign: CampaignState,
    private readonly seat: Seat,
    at?: Moment,
  ) {
    this.now = { session: campaign.session, scene: campaign.scene };
    this.at = at && isBefore(at, this.now) ? at : this.now;
    this.subjects = subjectsById(subjectsFor(game, campaign, seat));
  }

  maps(): MapSummary[] {
    return this.campaign.atlas.maps.flatMap((map) => this.summary(map) ?? []);
  }

  /** All of a map but its picture's tiles. */
  map(id: string): MapView | null {
    const map = this.campaign.atlas.maps.find((each) => each.id === id);
    const summary = map && this.summary(map);
    if (!map || !summary) return null;
    const withheld = this.withheld(map);
    const pins = map.pins.flatMap((pin) => this.pin(map, pin, withheld) ?? []);
    const seesThrough = knows(this.seat, map.fog?.keeper);
    return {
      ...summary,
      width: map.width,
      height: map.height,
      levels: map.picture.map(({ pixels }) => pixels),
      fog: seesThrough ? fogAt(map, this.at) : withheld,
      seesThrough,
      whyNot: this.whyNot(map),
      ink: map.strokes.flatMap((stroke) => {
        const lines = this.stands(stroke) ? clearOf(map, withheld, stroke.line) : [];
        return lines.length > 0 ? { id: stroke.id, pen: stroke.pen, size: stroke.size, lines } : [];
      }),
      pins,
      trail: map.trail
        .filter((stop) => !isBefore(this.at, stop.at) && !isCovered(map, withheld, stop))
        .map(({ id: stop, at, x, y }) => ({
          id: stop,
          at,
          x,
          y,
          near: nearest(pins, { x, y })?.name ?? null,
        })),
    };
  }

  /** The file that holds a block of a map's picture, and for each tile in it, its cell or null if it is withheld. */
  tiles(id: string, level: number, block: number): { file: string; cells: (number | null)[] } | null {
    const map = this.campaign.atlas.maps.find((each) => each.id === id);
    // A deleted map is still shown in its own scenes.
    if (map?.ended && !isBefore(this.at, map.ended)) {
      const last = { ...map.ended, scene: map.ended.scene - 1 };
      return new Sight(this.game, this.campaign, this.seat, last).tiles(id, level, block);
    }
    const file = map && this.summary(map) && map.picture[level]?.files[block];
    if (!map || !file) return null;
    const withheld = this.withheld(map);
    return {
      file,
      cells: cellsOf(map, block, BLOCK).map((cell) => (withheld[cell] === COVERED ? null : cell)),
    };
  }

  /** Where the cards of the web have been put. */
  web(): Record<string, Point> {
    const known = Object.entries(this.campaign.atlas.web).filter(([id]) => this.subjects.get(id)?.id === id);
    // In the order that they were kept, they could tell when one that was a secret was first arranged.
    return Object.fromEntries(known.sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  private summary(map: GameMap): MapSummary | null {
    return this.stands(map) ? this.unlessHidden(map) : null;
  }

  /** A map inside a pin is as hidden as the pin is. */
  private unlessHidden(map: GameMap): MapSummary | null {
    if (!this.isKnown(map)) return null;
    if (!knows(this.seat, map.fog?.keeper) && isShrouded(this.campaign, map.id)) return null;
    const summary = { id: map.id, name: map.name, secret: map.keeper !== null, inside: null };
    if (map.pin === null) return summary;
    for (const outer of this.campaign.atlas.maps) {
      const pin = outer.pins.find(({ id }) => id === map.pin);
      // It was put inside later.
      if (pin && isBefore(this.at, pin.began))
        return new Sight(this.game, this.campaign, this.seat).unlessHidden(map) && summary;
      if (pin && this.summary(outer) && this.pin(outer, pin, this.withheld(outer)))
        return { ...summary, inside: { map: outer.id, pin: pin.id } };
    }
    return null;
  }

  private pin(map: GameMap, pin: Pin, withheld: Fog): PinView | null {
    const place = valueAt(pin.places, this.at);
    if (!place || !this.stands(pin) || !this.isKnown(pin) || isCovered(map, withheld, place)) return null;
    const { id, label, lettering } = pin;
    const shown = { id, ...place, label, lettering, secret: pin.keeper !== null };
    if (pin.subject === null) return { ...shown, name: label, subject: null };
    const subject = this.subjects.get(pin.subject);
    if (subject)
      return isBefore(this.at, subject.began)
        ? null
        : { ...shown, name: label || subject.name, subject: subject.id };
    // Its subject has been deleted, and may have been a secret. It stays for the host, as the way to a map inside it.
    const inner = this.campaign.atlas.maps.find(
      (each) => each.pin === id && this.stands(each) && this.isKnown(each),
    );
    return inner && this.seat.role === 'host' && !this.exists(pin.subject)
      ? { ...shown, name: label || inner.name, subject: null, secret: true }
      : null;
  }

  private exists(subject: string): boolean {
    const everyone = subjectsFor(this.game, this.campaign, { ...this.seat, knowsSecrets: true });
    return subjectsById(everyone).has(subject);
  }

  private stands({ began, ended }: Lasting): boolean {
    return !isBefore(this.at, began) && (!ended || isBefore(this.at, ended));
  }

  private isKnown({ keeper, revealed }: Concealable): boolean {
    const then = revealed && isBefore(this.at, revealed.at) ? revealed.keeper : null;
    return knows(this.seat, keeper) && knows(this.seat, then);
  }

  private withheld(map: GameMap): Fog {
    if (knows(this.seat, map.fog?.keeper)) return '';
    const [then, now] = [fogAt(map, this.at), fogAt(map, this.now)];
    return then === now
      ? now
      : [...now].map((cell, index) => (cell === CLEAR ? (then[index] ?? cell) : cell)).join('');
  }

  private whyNot(map: GameMap): MapView['whyNot'] {
    const { campaign, seat } = this;
    const only = campaign.style === 'gm' ? 'Only the GM' : 'Only whoever laid the fog';
    const runs = leads(campaign, seat) && !this.withheld(map).includes(COVERED);
    return {
      fog: runs ? null : `${only} can lay or lift it.`,
      change: runs || map.keeper === seat.id ? null : `${only} can change this map itself.`,
    };
  }
}

/** A map that has only ever been all under fog is as good as a secret, name and all, unless it has been put on the display. */
export function isShrouded(campaign: CampaignState, id: string | undefined): boolean {
  const map = campaign.atlas.maps.find((each) => each.id === id);
  if (!map || !fogAt(map, map.began) || map.fog?.states.some(({ value }) => !value || value.includes(CLEAR)))
    return false;
  return !stageOf(campaign).shown.some(({ piece }) => piece.kind === 'map' && piece.map === id);
}

function fogAt(map: GameMap, at: Moment): Fog {
  return valueAt(map.fog?.states ?? [], at) ?? '';
}

export function nearest(pins: PinView[], { x, y }: Point): PinView | undefined {
  const away = (pin: PinView): number => Math.hypot(pin.x - x, pin.y - y);
  return pins.filter((pin) => !pin.lettering && away(pin) <= NEAR).sort((a, b) => away(a) - away(b))[0];
}
