import { z } from 'zod';
import type { Side } from './conflicts';
import type { ShownResult } from './journal';
import type { MapView } from './maps/views';
import type { Art } from './own-cards';
import { nothing } from './requests';
import type { Exhibit } from './stage';
import type { Cue, TableView } from './table';

/** Something that holds for now and that everyone at the table must bear in mind: "Rain-slick bridge", "1 free tag". */
export interface Circumstance {
  name: string;
  note?: string;
}

/** One of the party, or of a conflict. */
export interface Standing {
  id: string;
  name: string;
  side: Side;
  /** Null for one who is on their feet and in no conflict. */
  turn: 'waiting' | 'now' | 'acted' | 'down' | null;
  /** "Earth 6 of 8" */
  state: string;
  /** "Fortune 23" */
  means: string;
  /** How much they can still take, from 0 to 1. Null if their sheet is private. */
  left: number | null;
}

/** The cells of a map's picture that are clear of fog, each `pixels` a side. */
export interface MapTiles {
  map: string;
  pixels: number;
  cells: { cell: number; bytes: Uint8Array<ArrayBuffer> }[];
}

/** All that the player display is ever told. It is made from what an onlooker knows. */
export interface DisplayView {
  campaign: string;
  name: string;
  /** "Session 1 · Scene 2: The chapel" */
  scene: string;
  table: TableView;
  art: Art;
  /** `who` is a seat, and is null if there is no one seat to name. */
  turn: { who: string | null; doing: string } | null;
  /** Who acts after that, in this round. */
  next: string | null;
  gm: string | null;
  circumstances: Circumstance[];
  faceDown: string[];
  /** Those to tell in full, and then the rest, newest first. */
  results: { id: string; result: ShownResult }[];
  /** How many are told in full. */
  leading: number;
  /** Those were read aloud as the exhibit went up, and so are told beside it. */
  beside: boolean;
  roster: Standing[];
  /** What is up in place of the table. */
  exhibit: Exhibit | null;
  map: MapView | null;
  blank: boolean;
}

export interface Showing {
  /** Null while no campaign is open. */
  view: DisplayView | null;
  cues: Cue[];
  /** Sent only when the map or its fog changes. */
  tiles?: MapTiles;
}

/** The display's whole surface, as `window.wheelhouseDisplay`. Nothing goes the other way. */
export interface DisplayBridge {
  onShow(listener: (showing: Showing & { speed: number }) => void): void;
}

export const DISPLAY_REQUESTS = {
  'display:open': z.object({ speed: z.number().min(0).max(10) }),
  'display:close': nothing,
} as const;

export interface DisplayReplies {
  /** Null, unless the desktop leaves it to the player to place windows. */
  'display:open': { placed: false } | null;
  'display:close': null;
}
