import { z } from 'zod';
import { idField, LIMITS } from '@shared/fields';
import { shelfTableField, type ShelfTable } from '@shared/shelf';
import { pathOf } from '@shared/table-links';
import { counted, folded } from '@shared/words';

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

export type Step = z.infer<typeof stepField>;
export type ShelfRecord = z.infer<typeof recordField>;

/** What one version of the shelf's records adds up to. */
export class Ledger {
  readonly own = new Map<string, ShelfTable>();
  readonly favourites = new Set<string>();
  /** How many lines could not be read. */
  readonly lost: number;
  /** Of every table that it has ever had. */
  private readonly versions = new Set<string>();
  private readonly done: { step: Step; before: ShelfTable[] }[] = [];
  private undone: Step[] = [];

  constructor(lines: unknown[] = []) {
    const records = lines.flatMap((line) => recordField.safeParse(line).data ?? []);
    for (const record of records) this.take(record);
    this.lost = lines.length - records.length;
  }

  next(kind: 'undo' | 'redo'): Step | undefined {
    return kind === 'undo' ? this.done.at(-1)?.step : this.undone.at(-1);
  }

  /** The step that adds the other's tables, of those that this has never had. One that both changed is kept twice. */
  catchingUp(other: Ledger): Step | undefined {
    const fresh = [...other.own.values()].filter(({ version }) => !this.versions.has(version));
    const [first] = fresh;
    if (!first) return undefined;
    const isOlder = (table: ShelfTable | undefined): boolean => !table || other.versions.has(table.version);
    const replaced = new Set(fresh.flatMap(({ id }) => (isOlder(this.own.get(id)) ? id : [])));
    const staying = [...this.own.values()].filter(({ id }) => !replaced.has(id));
    const taken = new Set(staying.map((table) => folded(pathOf(table))));
    const put = fresh.map((table) => {
      const placed = { ...table, id: replaced.has(table.id) ? table.id : table.version };
      for (let count = 2; taken.has(folded(pathOf(placed))); count++)
        placed.name = `${table.name.slice(0, LIMITS.name - 6)} ${count}`;
      taken.add(folded(pathOf(placed)));
      return placed;
    });
    const label = `Bring ${counted(put.length, 'table')} from another copy of the shelf`;
    return { kind: 'step', id: first.version, label, put, remove: [] };
  }

  take(record: ShelfRecord): void {
    if (record.kind === 'favour')
      return void this.favourites[record.favourite ? 'add' : 'delete'](record.table);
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
    for (const table of step.put) {
      this.own.set(table.id, table);
      this.versions.add(table.version);
    }
    this.done.push({ step, before });
  }
}
