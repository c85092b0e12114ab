import { z } from 'zod';
import { idField } from '@shared/fields';
import { refuse } from '@shared/outcome';
import { SHELF_TABLES, shelfTableField, type ShelfTable } from '@shared/shelf';
import { TableSet } from '@shared/table-links';
import { counted, figure } from '@shared/words';
import { BUNDLED } from '../../engine/campaign/tables-in-use';
import { bundledTables } from '../../imports/tables/bundled';
import { ShelfFile } from '../../saves/shelf-file';

const stepField = z.object({
  kind: z.literal('step'),
  id: idField,
  label: z.string(),
  put: z.array(shelfTableField),
  remove: z.array(idField),
});

const recordField = z.discriminatedUnion('kind', [
  stepField,
  z.object({ kind: z.enum(['undo', 'redo']), of: idField }),
  z.object({ kind: z.literal('favour'), table: idField, favourite: z.boolean() }),
]);

type Step = z.infer<typeof stepField>;
type ShelfRecord = z.infer<typeof recordField>;

/** The tables that every campaign shares. Its file holds every step, so Undo reaches back past a restart. */
export class Shelf {
  readonly own = new Map<string, ShelfTable>();
  readonly favourites = new Set<string>();
  problem: string | null = null;
  private readonly file: ShelfFile;
  private readonly bundled = new TableSet(bundledTables().map((table) => ({ ...table, version: BUNDLED })));
  private done: { step: Step; before: ShelfTable[] }[] = [];
  private undone: Step[] = [];
  private set: TableSet<ShelfTable> | null = null;

  constructor(folder: string) {
    this.file = new ShelfFile(folder);
  }

  /** The player's own answer to a name before the bundled ones do. */
  get tables(): TableSet<ShelfTable> {
    return (this.set ??= new TableSet([...this.own.values()], this.bundled));
  }

  get all(): ShelfTable[] {
    return [...this.own.values(), ...this.bundled.tables];
  }

  next(kind: 'undo' | 'redo'): Step | undefined {
    return kind === 'undo' ? this.done.at(-1)?.step : this.undone.at(-1);
  }

  /** Reads the file again if a sync tool has changed it. */
  refresh(): this {
    const lines = this.file.readIfChanged();
    if (!lines) return this;
    this.own.clear();
    this.favourites.clear();
    [this.done, this.undone, this.set] = [[], [], null];
    const records = lines.flatMap((line) => recordField.safeParse(line).data ?? []);
    for (const record of records) this.take(record);
    const lost = lines.length - records.length;
    this.problem =
      lost > 0 ? `${counted(lost, 'change')} to the shelf could not be read. Everything else is here.` : null;
    return this;
  }

  write(record: ShelfRecord): void {
    if (
      record.kind === 'step' &&
      this.own.size + record.put.filter(({ id }) => !this.own.has(id)).length > SHELF_TABLES
    )
      refuse('too-many-tables', `The shelf holds at most ${figure(SHELF_TABLES)} tables. Delete some first.`);
    this.file.append(record);
    this.take(record);
  }

  private take(record: ShelfRecord): void {
    if (record.kind === 'favour')
      return void this.favourites[record.favourite ? 'add' : 'delete'](record.table);
    this.set = null;
    if (record.kind === 'step') {
      this.undone = [];
      return this.play(record);
    }
    if (this.next(record.kind)?.id !== record.of) return;
    const again = record.kind === 'redo' && this.undone.pop();
    if (again) return this.play(again);
    const last = this.done.pop();
    if (!last) return;
    for (const { id } of last.step.put) this.own.delete(id);
    for (const table of last.before) this.own.set(table.id, table);
    this.undone.push(last.step);
  }

  private play(step: Step): void {
    const before = [...step.put.map(({ id }) => id), ...step.remove].flatMap((id) => this.own.get(id) ?? []);
    for (const id of step.remove) this.own.delete(id);
    for (const table of step.put) this.own.set(table.id, table);
    this.done.push({ step, before });
  }
}
