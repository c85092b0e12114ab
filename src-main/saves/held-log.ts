import { promisify } from 'node:util';
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { parseBody, type LogRecord } from './records';

/** A log shorter than this is not worth compressing. */
const PACK_FROM = 4_000_000;
const UNPACKED_KEPT = 16;

interface Block {
  bytes: Buffer;
  packed: boolean;
}

/**
 * A log's verified lines, in memory. Parsed, they would take several times the room, so the timeline and the
 * journal keep only each record's number and ask for it again here. Nothing that happens to the file reaches this.
 */
export class HeldLog {
  size = 0;
  private readonly blocks: Block[] = [];
  /** Three numbers for each record: its block, and where its line starts and ends there. */
  private readonly places: number[] = [];
  private readonly unpacked = new Map<Block, Buffer>();

  get count(): number {
    return this.places.length / 3;
  }

  /** `lines` has the start and end of each record in `bytes`. */
  add(bytes: Buffer, lines: number[]): void {
    for (let at = 0; at < lines.length; at += 2)
      this.places.push(this.blocks.length, lines[at] as number, lines[at + 1] as number);
    this.blocks.push({ bytes, packed: false });
    this.size += bytes.length;
  }

  /** A new object each time. */
  record(seq: number): LogRecord {
    const at = (seq - 1) * 3;
    const block = this.blocks[this.places[at] ?? -1];
    if (!block) throw new Error(`There is no record ${seq}`);
    return parseBody(
      this.open(block),
      this.places[at + 1] as number,
      this.places[at + 2] as number,
    ) as LogRecord;
  }

  *records(through: number): Generator<LogRecord> {
    for (let seq = 1; seq <= through; seq++) yield this.record(seq);
  }

  /** The bytes as they are now, however much is added before they are read. */
  bytes(rest?: Buffer): Iterable<Buffer> {
    const blocks = [...this.blocks];
    return {
      *[Symbol.iterator]() {
        for (const block of blocks) yield unpack(block);
        if (rest?.length) yield rest;
      },
    };
  }

  /** Compresses on another thread, which lets go of the one large buffer that the file was read into. */
  async pack(wanted: () => boolean): Promise<void> {
    if (this.size < PACK_FROM) return;
    for (const block of [...this.blocks]) {
      if (!wanted()) return;
      if (block.packed) continue;
      // Copied, because zlib gives a view of a larger buffer.
      const bytes = Buffer.from(await promisify(deflateRaw)(block.bytes, { level: 1, chunkSize: 1 << 15 }));
      Object.assign(block, { bytes, packed: true });
    }
  }

  private open(block: Block): Buffer {
    if (!block.packed) return block.bytes;
    const bytes = this.unpacked.get(block) ?? unpack(block);
    this.unpacked.delete(block);
    this.unpacked.set(block, bytes);
    for (const oldest of this.unpacked.keys()) {
      if (this.unpacked.size <= UNPACKED_KEPT) break;
      this.unpacked.delete(oldest);
    }
    return bytes;
  }
}

function unpack({ bytes, packed }: Block): Buffer {
  return packed ? inflateRawSync(bytes, { chunkSize: 40_000 }) : bytes;
}
