import { MOST_TOLD } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { JournalChange, Revision } from '@shared/revising';
import { parseDetailKey } from '../../journal/details';
import type { Change, Operation } from '../../saves/records';
import { baseAt } from '../draft-base';
import type { JournalEditor } from '../journal-editor';
import type { Direction } from '../undo-reach';
import { inverseOf } from './inverse';
import { labelFor } from './labels';
import { Plan } from './plan';
import { keysOf, typingLabel } from './steps';

type Saving = Omit<Extract<Change, { kind: 'revision' }>, 'kind' | 'by' | 'keeper'>;

/** A session's revisions of the journal as a document, and their undo. */
export class Reviser {
  constructor(private readonly session: { readonly editor: JournalEditor }) {}

  revise(id: string, changes: JournalChange[], how: { label?: string; typing?: boolean } = {}): Revision {
    const { editor } = this.session;
    const { host, seat, journal } = editor.author();
    if (host.history.hasDone(id)) return this.again();
    if (changes.length > 1 && changes.some(({ type }) => type === 'move-scene'))
      refuse('invalid', 'A scene is moved by itself, with no other change.');
    const plan = new Plan({ host, seat, journal });
    for (const change of changes) plan.take(change);
    const { ops } = plan;
    const label =
      how.label || (how.typing ? typingLabel(ops) : labelFor(changes[0] as JournalChange, journal));
    return this.save({ id, label, ops, joins: how.typing && !how.label ? editor.joins(ops) : undefined });
  }

  undoOrRedo(id: string, does: Direction): Revision {
    const { host, seat, journal } = this.session.editor.author();
    const { writing, store } = host.history;
    if (host.history.hasDone(id)) return this.again();
    const step = writing.next(seat.id, does);
    if (!step) refuse(`nothing-to-${does}`, `There is no writing to ${does}.`);
    const ops = inverseOf(step, store, journal);
    const passedOver = ops ? undefined : true;
    return { ...this.save({ id, label: step.label, ops: ops ?? [], does, passedOver }), passedOver };
  }

  /** `steps` are play that the writing stands on, which is saved with it or not at all. */
  save(saving: Saving, steps: Change[] = []): Revision {
    const { host, seat, journal } = this.session.editor.author();
    const { history } = host;
    const { ops, label } = saving;
    const added = new Set(ops.flatMap((op) => (op.op === 'add' ? op.entry : [])));
    const keeper = ops.every((op) => this.isSecret(op, added)) ? seat.id : undefined;
    const idle = ops.length === 0 && !saving.does;
    const all: Change[] = idle ? steps : [...steps, { kind: 'revision', ...saving, by: seat.id, keeper }];
    const touched = all.length > 0 ? host.saveTogether(all, this.session) : [];
    const seen = [...new Set(touched)].filter((id) => journal.item(id));
    const changes = journal.changes(seen.slice(0, MOST_TOLD));
    const notes = keysOf(ops).filter((key) => !history.store.ownerOf(key));
    const bases = changes.changed.flatMap(({ id }) => {
      const base = baseAt(history, seat, id);
      return base ? [[id, base] as const] : [];
    });
    return {
      ...changes,
      ...((seen.length > MOST_TOLD || ops.some((op) => this.rearranges(op))) && { rearranged: true }),
      label,
      place: journal.place,
      notes: Object.fromEntries(notes.map((key) => [key, journal.storedAt(key)])),
      bases: Object.fromEntries(bases),
    };
  }

  /** The reply to a request that has been done already. */
  again(): Revision {
    const { place } = this.session.editor.author().journal;
    return { changed: [], removed: [], rearranged: true, label: '', place, notes: {}, bases: {} };
  }

  /** Whether it would change nothing that everyone knows. */
  private isSecret(op: Operation, added: Set<string>): boolean {
    const { store, nameIndex } = this.session.editor.author().host.history;
    const isKept = (key: string): boolean => {
      const id = parseDetailKey(key)?.entry ?? key;
      // An open entry that is added makes the whole revision open by itself.
      return !!(store.item(id) ? store.item(id)?.keeper : (nameIndex.keeperOfNote(key) ?? added.has(id)));
    };
    if (op.op === 'add') return !!op.keeper;
    if (op.op === 'move') return op.entries.every(isKept);
    return op.op !== 'conceal' && isKept(op.op === 'edit' ? op.key : op.entry);
  }

  private rearranges(op: Operation): boolean {
    const { store } = this.session.editor.author().host.history;
    if (op.op === 'strike') return store.item(op.entry)?.kind === 'scene';
    if (op.op !== 'edit') return op.op !== 'conceal';
    return ['opensSession', 'sessionName'].includes(parseDetailKey(op.key)?.detail ?? '');
  }
}
