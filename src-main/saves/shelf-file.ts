import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from '@shared/outcome';
import { BACKUPS } from './backups';
import { isLogName } from './conflicted-copies';
import { flushFolder, onDisk, writeAtOnce } from './disk';

const STEM = 'table-shelf';
export const SHELF_FILE = `${STEM}.jsonl`;

/** A line that is not JSON is undefined. */
interface Versions {
  lines: unknown[];
  /** The backup, and the copies that a sync tool has left, if they hold lines that the file lacks. */
  others: unknown[][];
}

/** The shelf's records, one to a line, beside the campaigns. It is only ever added to. */
export class ShelfFile {
  private readonly path: string;
  private readonly backup: string;
  private known = '';
  /** The backup is known to be the same as the file, so a line can be added to both. */
  private backedUp = false;

  constructor(private readonly folder: string) {
    this.path = join(folder, SHELF_FILE);
    this.backup = join(folder, BACKUPS, SHELF_FILE);
  }

  /** Null if nothing else has changed it since. */
  readIfChanged(): Versions | null {
    return onDisk('read the shelf of tables', () => {
      const stamp = this.stamp();
      if (stamp === this.known) return null;
      const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : '';
      const others = [...this.copies(), this.backup].map(textIfAny);
      this.known = stamp;
      this.backedUp = !!text && others.at(-1) === text;
      return { lines: linesOf(text), others: others.filter((each) => !text.startsWith(each)).map(linesOf) };
    });
  }

  append(records: object[]): void {
    const lines = records.map((record) => `\n${JSON.stringify({ ...record, whole: true })}`).join('');
    onDisk('save the shelf of tables', () => {
      const isNew = !existsSync(this.path);
      mkdirSync(this.folder, { recursive: true });
      appendFileSync(this.path, lines, { flush: true });
      if (isNew) flushFolder(this.folder);
      // The change is saved, so a backup that fails only waits for the next.
      this.backedUp = attempt(() => onDisk('back up the shelf of tables', () => this.backUp(lines))).ok;
      this.known = this.stamp();
    });
  }

  private backUp(lines: string): void {
    if (this.backedUp && existsSync(this.backup)) return appendFileSync(this.backup, lines);
    mkdirSync(dirname(this.backup), { recursive: true });
    writeAtOnce(this.backup, readFileSync(this.path));
  }

  private copies(): string[] {
    return (existsSync(this.folder) ? readdirSync(this.folder) : [])
      .filter((name) => name !== SHELF_FILE && name.startsWith(STEM) && isLogName(name))
      .sort()
      .map((name) => join(this.folder, name));
  }

  private stamp(): string {
    return [this.path, ...this.copies()]
      .map((path) => statSync(path, { throwIfNoEntry: false }))
      .map((stats) => `${stats?.size} ${stats?.mtimeMs}`)
      .join();
  }
}

const END = '"whole":true}';

/** A copy that cannot be read hides neither the shelf nor the other copies. */
function textIfAny(path: string): string {
  const read = attempt(() => onDisk('read a copy of the shelf', () => readFileSync(path, 'utf8')));
  return read.ok ? read.value : '';
}

/** A write that was cut short lacks its end, and was never said to be saved. */
function linesOf(text: string): unknown[] {
  return text
    .split('\n')
    .filter((line) => line.trimEnd().endsWith(END))
    .map(parsed);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
