import { z } from 'zod';
import { sheetSchema, type Sheet } from '@shared/exalted-fate/sheet';
import { toasts } from '../../ui/toasts.svelte';
import type { UiState } from '../ui-state.svelte';
import { BLANK, firstDice } from './sheet-edits';

const editingSchema = z.object({
  /** Null for someone new. */
  character: z.string().nullable(),
  began: sheetSchema,
  sheet: sheetSchema,
  step: z.enum(['who', 'dice', 'advantages', 'charms', 'spells']).catch('who'),
});

export type Editing = z.infer<typeof editingSchema>;
export type StepId = Editing['step'];

/** The sheet that is being written. Each character has a draft of their own, so starting one loses no other. */
export class SheetDraft {
  constructor(private readonly ui: UiState) {}

  get editing(): Editing | null {
    const { drafts } = this.ui.table;
    const editing = drafts.get(drafts.text('editing') ?? '', editingSchema);
    return editing && (!editing.character || this.ui.character(editing.character)) ? editing : null;
  }

  open(character: string | null, step?: StepId): void {
    const { table } = this.ui;
    const key = `sheet:${character ?? 'new'}`;
    const sheet = this.ui.character(character)?.sheet ?? BLANK;
    const draft = table.drafts.get(key, editingSchema) ?? { character, began: sheet, sheet, step: 'who' };
    table.drafts.set(key, { ...draft, step: step ?? draft.step });
    table.drafts.set('editing', key);
    table.showSheet(character ?? undefined);
  }

  change(change: Partial<Sheet>): void {
    if (this.editing) this.keep({ ...this.editing, sheet: { ...this.editing.sheet, ...change } });
  }

  /** An Element and a school each need a die. It is put in for a new character whose pools are still untouched. */
  choose(change: Partial<Pick<Sheet, 'element' | 'school'>>): void {
    if (!this.editing) return;
    const { character, sheet } = this.editing;
    const untouched = !character && same(sheet.pools, firstDice(sheet));
    this.change(untouched ? { ...change, pools: firstDice({ ...sheet, ...change }) } : change);
  }

  /** Keeps the name, if the player has given one of their own. */
  startFrom(ready: Sheet): void {
    const { editing } = this;
    if (!editing) return;
    const { sheet, began } = editing;
    const name = sheet.name.trim() && sheet.name !== began.name ? sheet.name : ready.name;
    this.keep({ ...editing, began: ready, sheet: { ...ready, name } });
    this.offerBack(editing, 'The sheet is replaced. Save it, or change what you like first.');
  }

  turnTo(step: StepId): void {
    if (this.editing) this.keep({ ...this.editing, step });
  }

  discard(): void {
    const { editing } = this;
    this.close();
    if (editing) this.offerBack(editing, 'Your changes to the sheet are discarded.');
  }

  async save(): Promise<void> {
    if (!this.editing) return;
    const { character, began, sheet } = this.editing;
    const now = this.ui.character(character);
    if (!now) {
      if (!(await this.ui.table.playAtTable({ type: 'create-character', sheet })))
        return this.ui.table.showSheet(undefined);
      this.ui.select(this.ui.game.characters.at(-1)?.id);
      return this.close();
    }
    // Only what was edited is written, in case the character has advanced since the draft began.
    const edits = Object.entries(sheet).filter(([key, value]) => !same(value, began[key as keyof Sheet]));
    const edited = { ...now.sheet, ...Object.fromEntries(edits) };
    const command = { type: 'edit-character', character: now.id, sheet: edited } as const;
    if (same(edited, now.sheet) || (await this.ui.table.play(command))) this.close();
  }

  private close(): void {
    this.keep(undefined);
    this.ui.table.drafts.set('editing', undefined);
  }

  /** A draft is outside undo, so work that is thrown away is offered back here. */
  private offerBack(was: Editing, message: string): void {
    if (same(was.sheet, was.began)) return;
    const run = (): void => {
      this.open(was.character);
      this.keep(was);
    };
    toasts.tell(message, { label: 'Restore mine', run });
  }

  private keep(editing: Editing | undefined): void {
    const { drafts } = this.ui.table;
    const key = drafts.text('editing');
    if (key) drafts.set(key, editing);
  }
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
