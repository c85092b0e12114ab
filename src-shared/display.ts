import { z } from 'zod';
import type { ShownResult } from './journal';
import type { Art } from './own-cards';
import { nothing } from './requests';
import type { Cue, TableView } from './table';

/** Something that holds for now and that everyone at the table must bear in mind: "Rain-slick bridge", "1 free tag". */
export interface Circumstance {
  name: string;
  note?: string;
}

/** All that the player display is ever told. It is made from what an onlooker knows. */
export interface DisplayView {
  campaign: string;
  name: string;
  /** "Session 1 · Scene 2: The chapel" */
  scene: string;
  table: TableView;
  art: Art;
  turn: { who: string; doing: string } | null;
  gm: string | null;
  circumstances: Circumstance[];
  faceDown: string[];
  /** The one to show large, and then the rest, newest first. */
  results: { id: string; result: ShownResult }[];
}

export interface Showing {
  /** Null while no campaign is open. */
  view: DisplayView | null;
  cues: Cue[];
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
