import { figure } from '@shared/words';

/** Each is far above real use: 100,000 entries make a log of about 100 MB. */
export const SAVE_LIMITS = {
  logBytes: 500_000_000,
  archiveBytes: 4_000_000_000,
  archiveFiles: 20_000,
  archivePath: 1_000,
} as const;

export function megabytes(bytes: number): string {
  return `${figure(Math.round(bytes / 1_000_000))} MB`;
}

export const LOG_TOO_LARGE = `A campaign’s journal can be at most ${megabytes(SAVE_LIMITS.logBytes)}.`;
