import { z } from 'zod';
import { attempt } from '@shared/outcome';
import type { CampaignHost } from '../campaign/host';
import { onDisk, readJson, remove, writeAtOnce } from '../saves/disk';
import { LAN_LIMITS } from './limits';

const guestSchema = z.object({
  /** Of its token, which is written nowhere. */
  digest: z.string(),
  id: z.string(),
  about: z.object({ seat: z.string(), label: z.string(), device: z.string(), mark: z.string() }),
});

const pageSchema = z.object({
  campaign: z.string(),
  seq: z.int(),
  at: z.number(),
  port: z.int().min(1).max(65_535),
  guests: z.array(guestSchema).max(LAN_LIMITS.guests),
});

export type KnownGuest = z.infer<typeof guestSchema>;
type Page = Pick<z.infer<typeof pageSchema>, 'port' | 'guests'>;

/** Who was let in to the last campaign that had phones. It is kept apart from the campaign, so that no copy of that has it. */
export class GuestBook {
  constructor(
    private readonly file: string,
    private readonly host: CampaignHost,
  ) {}

  /** Nothing if it is old, or of another campaign, or of this one before it was restored to an earlier time. */
  read(): Page | undefined {
    const page = pageSchema.safeParse(readJson(this.file)).data;
    if (page?.campaign !== this.campaign || page.seq > this.host.history.seq) return undefined;
    return Math.abs(Date.now() - page.at) < LAN_LIMITS.rememberedMs ? page : undefined;
  }

  /** If this fails, the phones must only scan again. The old page goes first, so that no revoked token outlives it. */
  write(page: Page): void {
    const whole = { ...page, campaign: this.campaign, seq: this.host.history.seq, at: Date.now() };
    attempt(() =>
      onDisk('remember the phones', () => {
        remove(this.file);
        if (page.guests.length > 0) writeAtOnce(this.file, JSON.stringify(whole));
      }),
    );
  }

  private get campaign(): string {
    return `${this.host.history.header.at} ${this.host.folder}`;
  }
}
