import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { markAfter, type Marks } from './marks';
import { isSealed, linesIn, parseBody, type LogRecord } from './records';

/** A shorter log is not worth compressing. */
const COMPRESS_FROM = 4_000_000;
/** Small enough to inflate in a tenth of a millisecond. */
const BLOCK_BYTES = 32_000;
/** One at a time, each would wait for its turn behind other work. */
const DEFLATED_AT_ONCE = 12;

/** Whole lines. */
interface Block {
  bytes: Buffer;
  deflated?: true;
}

/** Where a record's line lies. A view of it would take four times the room. */
interface Place {
  block: Block;
  start: number;
  end: number;
}

/**
 * A log's verified lines, in memory. Parsed, they would take several times the room, so the timeline and the
 * journal keep only each record's number and ask for it again here. Nothing that happens to the file reaches this.
 */
export class HeldLog {
  /** Kept as it grows, so that a backup can tell what has changed without reading it all. */
  readonly marks: Marks = [0];
  private readonly blocks: Block[] = [];
  private blockBytes = 0;
  private readonly places: Place[] = [];
  /** Records are mostly read in order. */
  private lastInflated: { block: Block; bytes: Buffer } | undefined;

  constructor(public firstLine: Buffer) {}

  get size(): number {
    return this.firstLine.length + this.blockBytes;
  }

  get count(): number {
    return this.places.length;
  }

  /** Takes the lines up to the first that is not sealed, and gives the bytes from there on. */
  add(bytes: Buffer): Buffer {
    let rest = bytes;
    while (rest.length > 0) {
      const end = rest.indexOf(0x0a, BLOCK_BYTES) + 1 || rest.length;
      const taken = this.addBlock(rest.subarray(0, end));
      rest = rest.subarray(taken);
      if (taken < end) break;
    }
    return rest;
  }

  /** A new object each time. */
  record(seq: number): LogRecord {
    const place = this.places[seq - 1];
    if (!place) throw new Error(`There is no record ${seq}`);
    return parseBody(this.linesOf(place.block).subarray(place.start, place.end)) as LogRecord;
  }

  *records(through: number): Generator<LogRecord> {
    for (let seq = 1; seq <= through; seq++) yield this.record(seq);
  }

  /** A copy of the bytes as they are now, whatever is added or compressed before they are read. */
  bytes(rest?: Buffer): Iterable<Buffer> {
    const [firstLine, blocks] = [this.firstLine, [...this.blocks]];
    return {
      *[Symbol.iterator]() {
        yield firstLine;
        for (const block of blocks) yield block.deflated ? inflate(block) : Buffer.from(block.bytes);
        if (rest?.length) yield rest;
      },
    };
  }

  /** To about a third, on other threads. Then it frees the buffer that the file was read into. Call it once. */
  async compress(goOn: () => boolean): Promise<void> {
    const file = this.blocks[0]?.bytes.buffer;
    if (!(file instanceof ArrayBuffer) || file.byteLength < COMPRESS_FROM) return;
    for (const waiting = [...this.blocks]; waiting.length > 0;) {
      if (!goOn()) return;
      await Promise.all(waiting.splice(0, DEFLATED_AT_ONCE).map(deflate));
    }
    // Otherwise it would wait for a full collection. Electron can do this, though Node 20 cannot.
    (file as { transfer?(length: number): void }).transfer?.(0);
  }

  /** Gives how many of the bytes it took. */
  private addBlock(bytes: Buffer): number {
    const block: Block = { bytes };
    for (const { line, start } of linesIn(bytes)) {
      if (!isSealed(line)) {
        block.bytes = bytes.subarray(0, start);
        break;
      }
      this.places.push({ block, start, end: start + line.length });
      this.marks.push(markAfter(this.marks.at(-1) ?? 0, line));
    }
    this.blocks.push(block);
    this.blockBytes += block.bytes.length;
    return block.bytes.length;
  }

  private linesOf(block: Block): Buffer {
    if (!block.deflated) return block.bytes;
    if (this.lastInflated?.block !== block) this.lastInflated = { block, bytes: inflate(block) };
    return this.lastInflated.bytes;
  }
}

async function deflate(block: Block): Promise<void> {
  // Copied, because zlib gives a view of a larger buffer.
  block.bytes = Buffer.from(await promisify(deflateRaw)(block.bytes, { level: 1 }));
  block.deflated = true;
}

function inflate({ bytes }: Block): Buffer {
  // With room for a whole block, zlib need not join pieces.
  return inflateRawSync(bytes, { chunkSize: BLOCK_BYTES * 1.25 });
}
