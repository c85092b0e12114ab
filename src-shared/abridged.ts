import type { Channel } from './channels';
import type { Patch } from './plain-data';
import type { Reply } from './views';

/**
 * A view grows with the cast and the story, and a move changes little of it. A window that adds `held` to a move,
 * the serial of the last view that it was sent, is answered with the JSON of an `Outcome<Abridged>`.
 */
export interface Abridged extends Omit<Reply, 'view'> {
  serial: number;
  patch?: Patch | undefined;
}

export function isMove(channel: Channel): boolean {
  return channel === 'campaign:command' || channel === 'campaign:undo' || channel === 'campaign:redo';
}
