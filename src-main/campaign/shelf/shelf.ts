import { refuse } from '@shared/outcome';
import { SHELF_TABLES, type ShelfTable } from '@shared/shelf';
import { TableSet } from '@shared/table-links';
import { counted, figure } from '@shared/words';
import { BUNDLED } from '../../engine/campaign/tables-in-use';
import { BUNDLED_TABLES } from '../../imports/tables/bundled';
import { ShelfFile } from '../../saves/shelf-file';
import { Ledger, type ShelfRecord, type Step } from './ledger';

/** The tables that every campaign shares. Its file holds every step, so Undo reaches back past a restart. */
export class Shelf {
  problem: string | null = null;
  private readonly file: ShelfFile;
  private readonly bundled = new TableSet(BUNDLED_TABLES.map((table) => ({ ...table, version: BUNDLED })));
  private ledger = new Ledger();
  /** What other copies have added. It is saved with the next change, so that reading writes nothing. */
  private unsaved: Step[] = [];
  private set: TableSet<ShelfTable> | null = null;

  constructor(folder: string) {
    this.file = new ShelfFile(folder);
  }

  get own(): ReadonlyMap<string, ShelfTable> {
    return this.ledger.own;
  }

  get favourites(): ReadonlySet<string> {
    return this.ledger.favourites;
  }

  /** The player's own answer to a name before the bundled ones do. */
  get tables(): TableSet<ShelfTable> {
    return (this.set ??= new TableSet([...this.own.values()], this.bundled));
  }

  get all(): ShelfTable[] {
    return [...this.own.values(), ...this.bundled.tables];
  }

  next(kind: 'undo' | 'redo'): Step | undefined {
    return this.ledger.next(kind);
  }

  /** Reads the file again if a sync tool has changed it, or left another computer's beside it. */
  refresh(): this {
    const read = this.file.readIfChanged();
    if (!read) return this;
    [this.ledger, this.unsaved, this.set] = [new Ledger(read.lines), [], null];
    for (const lines of read.others) {
      const step = this.ledger.catchingUp(new Ledger(lines));
      if (!step) continue;
      this.ledger.take(step);
      this.unsaved.push(step);
    }
    const { lost } = this.ledger;
    const left = this.unsaved.length > 0 ? 'What its backup had is here.' : 'Everything else is here.';
    this.problem = lost > 0 ? `${counted(lost, 'change')} to the shelf could not be read. ${left}` : null;
    return this;
  }

  write(record: ShelfRecord): void {
    if (
      record.kind === 'step' &&
      this.own.size + record.put.filter(({ id }) => !this.own.has(id)).length > SHELF_TABLES
    )
      refuse('too-many-tables', `The shelf holds at most ${figure(SHELF_TABLES)} tables. Delete some first.`);
    this.file.append([...this.unsaved, record]);
    this.unsaved = [];
    this.ledger.take(record);
    if (record.kind !== 'favour') this.set = null;
  }
}
