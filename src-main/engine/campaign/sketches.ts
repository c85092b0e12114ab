import type { Sketch } from '@shared/generators';
import type { CampaignState } from './state';

/** One seat's use of the generators. */
export interface Sketches {
  sketch: Sketch | null;
  /** The words that it has been given lately, which are passed over while there are others. */
  lately: string[];
}

export interface SketchSet {
  type: 'sketch-set';
  seat: string;
  sketch: Sketch | null;
}

const REMEMBERED = 200;

export function applySketchSet(campaign: CampaignState, { seat, sketch }: SketchSet): void {
  const earlier = campaign.sketches?.[seat]?.lately ?? [];
  const lately = [...new Set([...earlier, ...Object.values(sketch?.words ?? {})])].slice(-REMEMBERED);
  campaign.sketches = { ...campaign.sketches, [seat]: { sketch, lately } };
}
