import { SvelteMap } from 'svelte/reactivity';
import { HOST } from '@shared/seats';
import { database, type DraftRow } from './database';

/** One seat's unsent text, half-filled forms and place on screen, kept in Dexie at every change. */
export class Drafts {
  private readonly values: SvelteMap<string, unknown>;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private unkept: string[] = [];

  private constructor(
    private readonly campaign: string,
    rows: DraftRow[],
  ) {
    this.values = new SvelteMap(rows.map(({ key, value }) => [key, value]));
  }

  /** Each seat has its own, so that nobody sits down to another's half-typed secret. */
  static async load(id: string, seat: string = HOST): Promise<Drafts> {
    const campaign = seat === HOST ? id : `${id}/${seat}`;
    const rows = await database.drafts
      .where({ campaign })
      .toArray()
      .catch(() => []);
    return new Drafts(campaign, rows);
  }

  static async copy(from: string, to: string): Promise<void> {
    await database.drafts
      .where({ campaign: from })
      .toArray((rows) => database.drafts.bulkPut(rows.map((row) => ({ ...row, campaign: to }))))
      .catch(() => undefined);
  }

  static async forget(campaign: string): Promise<void> {
    await database.drafts
      .filter((row) => row.campaign === campaign || row.campaign.startsWith(`${campaign}/`))
      .delete()
      .catch(() => undefined);
  }

  get<T>(key: string): T | undefined {
    return this.values.get(key) as T | undefined;
  }

  keys(): string[] {
    return [...this.values.keys()];
  }

  /** Undefined or empty text forgets the draft. */
  set(key: string, draft: unknown): void {
    const { campaign } = this;
    const value = $state.snapshot(draft);
    const forgotten = value === undefined || value === '';
    if (forgotten) this.values.delete(key);
    else this.values.set(key, value);
    const write: Promise<unknown> = forgotten
      ? database.drafts.delete([campaign, key])
      : database.drafts.put({ campaign, key, value });
    this.lastWrite = write.then(
      () => (this.unkept = this.unkept.filter((each) => each !== key)),
      () => this.unkept.push(key),
    );
  }

  /** Waits for Dexie, and gives the keys of the drafts that it failed to keep. */
  async settle(): Promise<string[]> {
    await this.lastWrite;
    return this.unkept.filter((key) => this.values.has(key));
  }
}
