import { z } from 'zod';
import { idField } from './fields';
import type { Outline } from './journal';
import { recapRequest, type Recap } from './previously';
import { campaign } from './requests';

/** One entry in which a subject comes up. */
export interface Appearance {
  entry: string;
  order: number;
  session: number;
  scene: number;
  /** The scene's. */
  title: string;
  /** With `@`, by a name that was recognised, or in a result. */
  how: 'linked' | 'recognised' | 'played';
  /** Whole sentences. The subject's name is the part that is `found`. */
  words: { text: string; found: boolean }[];
  secret?: true;
}

/** Newest first. */
export interface AppearancePage {
  /** In the whole story. */
  count: number;
  /** How many the player has said are not this subject. */
  dismissed: number;
  appearances: Appearance[];
  /** There are earlier ones. */
  more: boolean;
}

/** A scene, and the subjects that come up in it, in the order in which they first do. */
export type SceneCast = Outline[number] & { subjects: string[] };

const appearancesSchema = z.object({
  subject: idField,
  /** Only those before this order. */
  before: z.int().min(0).optional(),
  limit: z.int().min(1).max(200),
  /** Only the player's own words, and no results. With a limit of 1, these are their last words on the subject. */
  written: z.boolean().optional(),
  /** Those that were dismissed, instead. */
  dismissed: z.boolean().optional(),
});

export type AppearanceQuery = z.infer<typeof appearancesSchema>;

export const APPEARANCE_REQUESTS = {
  'story:appearances': campaign.extend(appearancesSchema.shape),
  'story:scenes': campaign,
  'story:previously': recapRequest,
} as const;

export interface AppearanceReplies {
  'story:appearances': AppearancePage;
  /** Every scene, in the story's order. */
  'story:scenes': SceneCast[];
  /** Null until something has happened. */
  'story:previously': Recap | null;
}

/** The latest scene of each subject that has come up at all. */
export function lastSeenIn(scenes: SceneCast[]): Map<string, SceneCast> {
  return new Map(scenes.flatMap((scene) => scene.subjects.map((id) => [id, scene] as const)));
}
