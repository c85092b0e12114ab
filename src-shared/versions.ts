import { z } from 'zod';
import { campaign } from './requests';

/** A copy of the log that a sync tool left in the campaign's folder, with play that the log lacks. */
export interface ConflictedCopy {
  /** The file's name. */
  copy: string;
  /** The player has dealt with it. */
  settled: boolean;
}

/** What one version holds since the two parted, as far as everyone at the table may know it. */
export interface Version {
  playedAt: number;
  session: number;
  scene: number;
  passages: number;
  results: number;
  /** Earlier entries whose words have changed. */
  reworded: number;
  /** Stretches of earlier entries that are in a new place. */
  moved: number;
  removed: number;
  /** How the first few of all those begin. */
  excerpts: string[];
}

export interface Comparison {
  /** `after` is how the last entry that both have begins. */
  parting: { at: number; session: number; scene: number; after: string | null };
  here: Version;
  there: Version;
  /** Only the first part of the other version could be read. */
  damaged: boolean;
}

const copy = campaign.extend({ copy: z.string().min(1).max(1_000) });

export const VERSION_REQUESTS = {
  'versions:list': campaign,
  'versions:compare': copy,
  'versions:branch': copy,
  'versions:bring': copy,
  'versions:settle': copy,
} as const;

/** What came across, of the writing that this seat may know of. */
export interface Brought {
  /** How many passages, edits, moves, deletions and notes. */
  brought: number;
  /** The other wording of each entry that was changed in both versions, which now follows this one's. */
  doubled: { id: string; order: number }[];
}

export interface VersionReplies {
  'versions:list': ConflictedCopy[];
  'versions:compare': Comparison;
  'versions:branch': { campaign: string };
  'versions:bring': Brought;
  'versions:settle': null;
}
