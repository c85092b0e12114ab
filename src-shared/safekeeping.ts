import { z } from 'zod';
import { idField, nameField } from './fields';
import { campaign, nothing } from './requests';
import { VERSION_REQUESTS, type VersionReplies } from './versions';

export const FOR_THE_GM = 'Backups, branches and archives hold every secret, so they are for the GM’s seat.';

/**
 * `restore` is the present, kept before a restore, and `bring` before another version's writing comes across.
 * `conflict` holds play that the campaign's file has lost.
 */
export const BACKUP_REASONS = ['auto', 'asked', 'restore', 'conflict', 'upgrade', 'bring'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

/** Where a campaign stood. `seq` is its last record. */
export const standingSchema = z.object({
  name: z.string(),
  session: z.int(),
  scene: z.int(),
  seq: z.int(),
  playedAt: z.number(),
  damaged: z.boolean(),
});
export type Standing = z.infer<typeof standingSchema>;

export interface Backup {
  id: string;
  at: number;
  reason: BackupReason;
  bytes: number;
  /** Null if the campaign could not be read at the time. */
  standing: Standing | null;
}

export interface Imported {
  campaign: string;
  /** What became of the archive, in a sentence or two. */
  message: string;
}

/** What happened without the window asking. It waits in main until the window collects it. */
export type News =
  | { kind: 'trouble'; message: string }
  | { kind: 'shortened'; campaign: string; message: string }
  | { kind: 'crashed'; repeatedly: boolean }
  | ({ kind: 'imported' } & Imported);

const backup = campaign.extend({ backup: idField });

export const SAFEKEEPING_REQUESTS = {
  'backups:list': campaign,
  'backups:take': campaign,
  'backups:restore': backup,
  'backups:copy': backup,
  'archive:save': campaign,
  'archive:import': nothing,
  'campaign:branch': campaign.extend({ scene: idField, name: nameField('A campaign') }),
  ...VERSION_REQUESTS,
  'window:news': nothing,
  'window:error': z.object({
    name: z.string().max(100),
    message: z.string().max(1_000),
    stack: z.string().max(10_000),
  }),
  'window:copy-diagnostics': nothing,
} as const;

export interface SafekeepingReplies extends VersionReplies {
  'backups:list': Backup[];
  'backups:take': null;
  'backups:restore': null;
  'backups:copy': { campaign: string };
  /** Null if the player cancelled. */
  'archive:save': { path: string } | null;
  'archive:import': Imported | null;
  'campaign:branch': { campaign: string };
  'window:news': News[];
  'window:error': null;
  'window:copy-diagnostics': null;
}
