import { isSealed, linesIn, parseBody, type LogRecord } from './records';

/** Where a record's line lies. A view of it would take four times the room. */
interface Place {
  block: Buffer;
  start: number;
  end: number;
}

/**
 * A log's verified lines, in memory. Parsed, they would take several times the room, so the timeline and the
 * journal keep only each record's number and ask for it again here. Nothing that happens to the file reaches this.
 */
export class HeldLog {
  private readonly blocks: Buffer[] = [];
  private blockBytes = 0;
  private readonly places: Place[] = [];

  constructor(public firstLine: Buffer) {}

  get size(): number {
    return this.firstLine.length + this.blockBytes;
  }

  get count(): number {
    return this.places.length;
  }

  /** Takes the lines up to the first that is not sealed, and gives the bytes from there on. */
  add(bytes: Buffer): Buffer {
    let taken = bytes.length;
    for (const { line, start } of linesIn(bytes)) {
      if (!isSealed(line)) {
        taken = start;
        break;
      }
      this.places.push({ block: bytes, start, end: start + line.length });
    }
    this.blocks.push(bytes.subarray(0, taken));
    this.blockBytes += taken;
    return bytes.subarray(taken);
  }

  /** A new object each time. */
  record(seq: number): LogRecord {
    const place = this.places[seq - 1];
    if (!place) throw new Error(`There is no record ${seq}`);
    return parseBody(place.block.subarray(place.start, place.end)) as LogRecord;
  }

  *records(through: number): Generator<LogRecord> {
    for (let seq = 1; seq <= through; seq++) yield this.record(seq);
  }

  /** The bytes as they are now, however much is added before they are read. */
  bytes(rest?: Buffer): Buffer[] {
    return [this.firstLine, ...this.blocks, ...(rest?.length ? [rest] : [])];
  }
}
