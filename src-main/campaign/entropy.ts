import { randomFillSync } from 'node:crypto';
import { streamsFrom, type Streams } from '../engine/chance/seeded';

export function freshStreams(): Streams {
  return streamsFrom([...randomFillSync(new Int32Array(8))]);
}
