import { createHash, randomBytes } from 'node:crypto';
import { streamsFrom, type Streams } from '../engine/chance/seeded';

let given = 0;

/** The system's randomness, unless a test has set a seed so that its run can be repeated. */
export function freshStreams(): Streams {
  const seed = process.env.WHEELHOUSE_TEST_SEED;
  return seed ? streamsFor(`${seed} ${given++}`) : streamsIn(randomBytes(32));
}

export function streamsFor(seed: string): Streams {
  return streamsIn(createHash('sha256').update(seed).digest());
}

function streamsIn(bytes: Buffer): Streams {
  return streamsFrom(Array.from({ length: 8 }, (_, word) => bytes.readInt32LE(word * 4)));
}
