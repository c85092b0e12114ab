import { parseBody, type LogRecord } from './records';

/**
 * A log's verified lines, in memory. Parsed, they would take several times the room, so the timeline and the
 * journal keep only each record's number and ask for it again here. Nothing that happens to the file reaches this.
 */
export class HeldLog {
  private readonly blocks: Buffer[] = [];
  private blockBytes = 0;
  /** Each record's line, as a view into its block. */
  private readonly lines: Buffer[] = [];

  constructor(public firstLine: Buffer) {}

  get size(): number {
    return this.firstLine.length + this.blockBytes;
  }

  get count(): number {
    return this.lines.length;
  }

  add(bytes: Buffer, lines: Buffer[]): void {
    for (const line of lines) this.lines.push(line);
    this.blocks.push(bytes);
    this.blockBytes += bytes.length;
  }

  /** A new object each time. */
  record(seq: number): LogRecord {
    const line = this.lines[seq - 1];
    if (!line) throw new Error(`There is no record ${seq}`);
    return parseBody(line) as LogRecord;
  }

  *records(through: number): Generator<LogRecord> {
    for (let seq = 1; seq <= through; seq++) yield this.record(seq);
  }

  /** The bytes as they are now, however much is added before they are read. */
  bytes(rest?: Buffer): Buffer[] {
    return [this.firstLine, ...this.blocks, ...(rest?.length ? [rest] : [])];
  }
}
