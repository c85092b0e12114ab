import type { Centre, Hand, TableView } from '@shared/table';
import { bareCentre, roomiest, type CentreLayout } from './centre';
import { layCompass } from './compass';
import { layDice } from './dice';
import { clamp, type Box } from './geometry';
import { layHand, type HandSpot } from './hand';
import type { Piece } from './pieces';
import { layDeck, layDiscards, pileSize, type PileSpot } from './piles';
import { layRow } from './row';

export interface Room {
  width: number;
  height: number;
  /** Pixels at the bottom that the controls cover. */
  inset: number;
  /** Pixels in a rem. */
  rem: number;
}

/** Where everything lies at rest. */
export interface Layout {
  view: TableView;
  room: Room;
  /** The table's font size: a rem, unless that would leave the cards no room. */
  em: number;
  /** What the piles and the hand leave free. */
  area: Box;
  deck: PileSpot;
  discards: PileSpot;
  hand: HandSpot | null;
  centre: CentreLayout;
  pieces: Piece[];
}

export function layOut(view: TableView, held: Hand | null, room: Room): Layout {
  const width = Math.max(room.width, 200);
  const height = Math.max(room.height - room.inset, 160);
  const em = Math.min(room.rem, width / 36, height / (held ? 24 : 21));
  const margin = clamp(height * 0.025, 6, 22);
  const felt = { x: margin, y: margin, w: width - 2 * margin, h: height - margin * 1.5 };

  const size = clamp(Math.min(width * 0.1, height * 0.125), 20, 110);
  const corner = { ...felt, ...pileSize(size, em) };
  const deck = layDeck(view.deck, corner, size);
  const discards = layDiscards(view.discards, { ...corner, x: felt.x + felt.w - corner.w }, size);
  const hand = held && layHand(held, felt, em, view.centre.kind !== 'compass');

  const floor = hand ? hand.band.y - 0.8 * em : felt.y + felt.h;
  const side = corner.w + 0.4 * em;
  const area = { x: felt.x + side, y: felt.y, w: felt.w - 2 * side, h: floor - felt.y };
  const beneath = { ...felt, y: felt.y + corner.h + 0.3 * em, h: area.h - corner.h - 0.3 * em };
  const centre = layCentre(view.centre, area, beneath, em);

  const rose: Piece = { kind: 'rose', id: 'rose', place: 'rose', pose: centre.rose, layer: -1 };
  const pieces = [rose, ...deck.pieces, ...discards.pieces, ...centre.pieces, ...(hand?.pieces ?? [])];
  return { view, room, em, area, deck, discards, hand, centre, pieces };
}

/** The centre lies in the area between the piles, or in the wider one beneath them if that is better. */
function layCentre(centre: Centre, area: Box, beneath: Box, em: number): CentreLayout {
  const inEither = (lay: (within: Box) => CentreLayout): CentreLayout =>
    beneath.h > 20 * em ? roomiest(lay(area), lay(beneath)) : lay(area);
  switch (centre.kind) {
    case 'empty': {
      const bare = bareCentre(area);
      return { ...bare, rose: { ...bare.rose, alpha: 0.9 } };
    }
    case 'row':
      return inEither((within) => layRow(centre, within, em));
    case 'face-off':
      return inEither((within) => layRow({ ...centre, slots: centre.sides }, within, em));
    case 'compass': {
      const lay = (wings: Box): CentreLayout => layCompass(centre.title, centre.slots, area, wings, em);
      return roomiest(lay(area), lay(beneath));
    }
    case 'dice':
      return inEither((within) => layDice(centre, within, em));
  }
}
