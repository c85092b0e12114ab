import { z } from 'zod';
import { HOST } from '@shared/seats';
import { database, type DraftRow } from './database';
import { parseDraft, wordsIn } from './stored';

const TEXT = z.string();
const STRANDED = 'text:stranded';
/** Longer than a frame, and shorter than the gap between two keys. */
const AFTER_PAINT_MS = 25;

/** At any seat. */
function isOf(campaign: string, row: DraftRow): boolean {
  return row.campaign === campaign || row.campaign.startsWith(`${campaign}/`);
}

/** A class, so that Svelte leaves what it holds unproxied. */
class Draft {
  constructor(
    public value: unknown,
    public parsed: boolean,
  ) {}
}

/** One seat's unsent text, half-filled forms and place on screen, kept in Dexie at every change. */
export class Drafts {
  /** Not a `SvelteMap`, where each keystroke would wake whatever has read a missing key, and so redraw the table. */
  private readonly values: Record<string, Draft> = $state({});
  /** Typed, and not yet given to Dexie. */
  private readonly unwritten: DraftRow[] = [];
  private lastWrite: Promise<unknown> = Promise.resolve();
  private unkept: string[] = [];

  private constructor(
    private readonly campaign: string,
    rows: DraftRow[],
  ) {
    for (const { key, value } of rows) this.values[key] = new Draft(value, false);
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
      .filter((row) => isOf(from, row))
      .toArray((rows) =>
        database.drafts.bulkPut(
          rows.map((row) => ({ ...row, campaign: to + row.campaign.slice(from.length) })),
        ),
      )
      .catch(() => undefined);
  }

  static async forget(campaign: string): Promise<void> {
    await database.drafts
      .filter((row) => isOf(campaign, row))
      .delete()
      .catch(() => undefined);
  }

  /**
   * Another version may have stored it, so it is parsed when first read. If it does not fit, its words are added to
   * `stranded`. A schema for something that holds no words should end in `.catch`.
   */
  get<T>(key: string, schema: z.ZodType<T>): T | undefined {
    const draft = this.values[key];
    if (draft && !draft.parsed) {
      const stored = draft.value;
      const { success, data } = parseDraft(schema, stored);
      Object.assign(draft, { value: data, parsed: true });
      // State cannot be changed while it is being read.
      if (!success) queueMicrotask(() => void this.strand(key, draft, stored));
    }
    return draft?.value as T | undefined;
  }

  text(key: string): string | undefined {
    return this.get(key, TEXT);
  }

  flag(key: string): boolean {
    return this.values[key]?.value === true;
  }

  get stranded(): string {
    return this.text(STRANDED) ?? '';
  }

  /** For a draft that has nowhere left to go. Its words join `stranded`. */
  setAside(key: string, words: unknown): Promise<void> {
    return this.strand(key, this.values[key] ?? {}, words);
  }

  discardStranded(): void {
    this.set(STRANDED, undefined);
  }

  keys(): string[] {
    return Object.keys(this.values);
  }

  /** The rest of each key that begins with `prefix`. */
  keysUnder(prefix: string): string[] {
    return this.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  }

  /** Undefined or empty text forgets the draft. */
  set(key: string, draft: unknown): void {
    this.hold(key, draft);
    this.write();
  }

  /** Like `set`, for a keystroke, which would be painted later if Dexie went first. */
  type(key: string, draft: unknown): void {
    this.hold(key, draft);
    setTimeout(() => this.write(), AFTER_PAINT_MS);
  }

  /** Waits for Dexie, and gives the keys of the drafts that it failed to keep. */
  async settle(): Promise<string[]> {
    this.write();
    await this.lastWrite;
    return this.unkept.filter((key) => key in this.values);
  }

  private hold(key: string, draft: unknown): void {
    const value = draft === '' ? undefined : $state.snapshot(draft);
    if (value === undefined) Reflect.deleteProperty(this.values, key);
    else this.values[key] = new Draft(value, true);
    this.unwritten.push({ campaign: this.campaign, key, value });
  }

  /** In the order of the changes, so that what was typed never lands on top of what was set after it. */
  private write(): void {
    for (const row of this.unwritten.splice(0)) {
      const { campaign, key, value } = row;
      const write: Promise<unknown> =
        value === undefined ? database.drafts.delete([campaign, key]) : database.drafts.put(row);
      this.lastWrite = write.then(
        () => (this.unkept = this.unkept.filter((each) => each !== key)),
        () => this.unkept.push(key),
      );
    }
  }

  private async strand(key: string, draft: object, stored: unknown): Promise<void> {
    this.set(STRANDED, wordsIn([this.stranded, wordsIn(stored).join('\n')]).join('\n\n'));
    const kept = !(await this.settle()).includes(STRANDED);
    if (kept && this.values[key] === draft) this.set(key, undefined);
  }
}
