import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { flushFolder, onDisk } from './disk';

export const SHELF_FILE = 'table-shelf.jsonl';

/** The shelf's records, one to a line, beside the campaigns. It is only ever added to. */
export class ShelfFile {
  private readonly path: string;
  private known = '';

  constructor(private readonly folder: string) {
    this.path = join(folder, SHELF_FILE);
  }

  /** Null if nothing else has changed it since. A line that is not JSON is undefined. */
  readIfChanged(): unknown[] | null {
    return onDisk('read the shelf of tables', () => {
      const stamp = this.stamp();
      if (stamp === this.known) return null;
      const lines = stamp ? readFileSync(this.path, 'utf8').split('\n') : [];
      this.known = stamp;
      // A write that was cut short lacks its end, and was never said to be saved.
      return lines.filter((line) => line.trimEnd().endsWith(END)).map(parsed);
    });
  }

  append(record: object): void {
    onDisk('save the shelf of tables', () => {
      const isNew = !existsSync(this.path);
      mkdirSync(this.folder, { recursive: true });
      appendFileSync(this.path, `\n${JSON.stringify({ ...record, whole: true })}`, { flush: true });
      if (isNew) flushFolder(this.folder);
      this.known = this.stamp();
    });
  }

  private stamp(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return stats ? `${stats.size} ${stats.mtimeMs}` : '';
  }
}

const END = '"whole":true}';

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
