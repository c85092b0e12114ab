import { sheetSchema, type Sheet } from '@shared/exalted-fate/sheet';
import type { Desk } from '../desk.svelte';

export type StepId = 'who' | 'dice' | 'advantages' | 'charms' | 'spells';

export interface Editing {
  /** Null for someone new. */
  character: string | null;
  began: Sheet;
  sheet: Sheet;
  step: StepId;
}

const BLANK: Sheet = {
  ...sheetSchema.parse({ name: '?', traits: { body: 3, mind: 3, spirit: 3 } }),
  name: '',
};

/** The sheet that is being written. Each character has a draft of their own, so starting one loses no other. */
export class SheetDraft {
  constructor(private readonly desk: Desk) {}

  get editing(): Editing | null {
    const { drafts } = this.desk.table;
    const editing = drafts.get<Editing>(drafts.get<string>('editing') ?? '');
    return editing && (!editing.character || this.desk.character(editing.character)) ? editing : null;
  }

  open(character: string | null, step?: StepId): void {
    const { table } = this.desk;
    const key = `sheet:${character ?? 'new'}`;
    const sheet = this.desk.character(character)?.sheet ?? BLANK;
    const draft = table.drafts.get<Editing>(key) ?? { character, began: sheet, sheet, step: 'who' };
    table.drafts.set(key, { ...draft, step: step ?? draft.step });
    table.drafts.set('editing', key);
    table.page = 'cast';
  }

  change(change: Partial<Sheet>): void {
    if (this.editing) this.keep({ ...this.editing, sheet: { ...this.editing.sheet, ...change } });
  }

  turnTo(step: StepId): void {
    if (this.editing) this.keep({ ...this.editing, step });
  }

  close(): void {
    this.keep(undefined);
    this.desk.table.drafts.set('editing', undefined);
  }

  async save(): Promise<void> {
    if (!this.editing) return;
    const { character, began, sheet } = this.editing;
    const now = this.desk.character(character);
    if (!now) {
      if (!(await this.desk.playAtTable({ type: 'create-character', sheet })))
        return void (this.desk.table.page = 'cast');
      this.desk.select(this.desk.game.characters.at(-1)?.id);
      return this.close();
    }
    // Only what was edited is written, in case the character has advanced since the draft began.
    const edits = Object.entries(sheet).filter(([key, value]) => !same(value, began[key as keyof Sheet]));
    const edited = { ...now.sheet, ...Object.fromEntries(edits) };
    const command = { type: 'edit-character', character: now.id, sheet: edited } as const;
    if (same(edited, now.sheet) || (await this.desk.table.play(command))) this.close();
  }

  private keep(editing: Editing | undefined): void {
    const { drafts } = this.desk.table;
    const key = drafts.get<string>('editing');
    if (key) drafts.set(key, editing);
  }
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Replaces the item with this id where it stands, or adds it at the end. */
export function withItem<Item extends { id: string }>(list: Item[], item: Item): Item[] {
  const at = list.findIndex(({ id }) => id === item.id);
  return at < 0 ? [...list, item] : list.with(at, item);
}

export function without<Item extends { id: string }>(list: Item[], id: string): Item[] {
  return list.filter((item) => item.id !== id);
}
