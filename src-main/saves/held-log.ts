import { parseBody, type LogRecord } from './records';

/**
 * A log's verified lines, in memory. Parsed, they would take several times the room, so the timeline and the
 * journal keep only each record's number and ask for it again here. Nothing that happens to the file reaches this.
 */
export class HeldLog {
  private readonly blocks: Buffer[] = [];
  private blockBytes = 0;
  /** Three numbers for each record: its block, and where its line starts and ends there. */
  private readonly places: number[] = [];

  constructor(public firstLine: Buffer) {}

  get size(): number {
    return this.firstLine.length + this.blockBytes;
  }

  get count(): number {
    return this.places.length / 3;
  }

  /** `lines` has the start and end of each record in `bytes`. */
  add(bytes: Buffer, lines: number[]): void {
    for (let at = 0; at < lines.length; at += 2)
      this.places.push(this.blocks.length, lines[at] as number, lines[at + 1] as number);
    this.blocks.push(bytes);
    this.blockBytes += bytes.length;
  }

  /** A new object each time. */
  record(seq: number): LogRecord {
    const at = (seq - 1) * 3;
    const block = this.blocks[this.places[at] ?? -1];
    if (!block) throw new Error(`There is no record ${seq}`);
    return parseBody(block, this.places[at + 1] as number, this.places[at + 2] as number) as LogRecord;
  }

  *records(through: number): Generator<LogRecord> {
    for (let seq = 1; seq <= through; seq++) yield this.record(seq);
  }

  /** The bytes as they are now, however much is added before they are read. */
  bytes(rest?: Buffer): Buffer[] {
    return [this.firstLine, ...this.blocks, ...(rest?.length ? [rest] : [])];
  }
}
