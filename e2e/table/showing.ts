import type { TableProps } from '../../src-renderer/table/props';

/** What a test can change on the page that mounts the table alone. */
export interface Showing extends Partial<
  Pick<TableProps, 'view' | 'cues' | 'hand' | 'inset' | 'speed' | 'volume'>
> {
  playable?: boolean;
  /** The address of one picture for every card. */
  art?: string;
}

declare global {
  interface Window {
    table: { show: (change: Showing) => void; calls: string[] };
  }
}
