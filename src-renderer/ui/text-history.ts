import { SYSTEM } from './keys';

type Field = HTMLInputElement | HTMLTextAreaElement;
type Text = Pick<Field, 'value' | 'selectionStart' | 'selectionEnd'>;
type History = Record<'undo' | 'redo', Text[]> & { value: string; edit?: { kind: string; at: number } };

/** Typing without a longer pause than this is one step. */
const PAUSE_MS = 700;

// Chromium keeps one history for the whole page, so its undo runs on from one field into the others.
const histories = new WeakMap<Field, History>();

const isField = (target: unknown): target is Field =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
const textOf = ({ value, selectionStart, selectionEnd }: Field): Text => ({
  value,
  selectionStart,
  selectionEnd,
});

/** A field that the app has filled with something else starts afresh. */
function historyOf(field: Field): History {
  const known = histories.get(field);
  const history = known?.value === field.value ? known : { undo: [], redo: [], value: field.value };
  histories.set(field, history);
  return history;
}

const closed = new WeakMap<object, Map<string, History | undefined>>();

/** For a field that comes and goes, so that undo still reaches what was typed over when it was last open. */
export function sameHistory(owner: object, key: string): (field: Field) => () => void {
  const kept = closed.get(owner) ?? new Map<string, History | undefined>();
  closed.set(owner, kept);
  return (field) => {
    histories.set(field, kept.get(key) ?? { undo: [], redo: [], value: '' });
    return () => kept.set(key, histories.get(field));
  };
}

export function keepTextHistories(): void {
  addEventListener('beforeinput', ({ target: field, inputType: kind, timeStamp: at, isComposing }) => {
    if (!isField(field)) return;
    const history = historyOf(field);
    const { edit } = history;
    const carriesOn =
      isComposing || (at - (edit?.at ?? 0) < PAUSE_MS && field.selectionStart === field.selectionEnd);
    if (edit?.kind !== kind || !carriesOn) history.undo.push(textOf(field));
    Object.assign(history, { redo: [], edit: { kind, at } });
  });
  addEventListener('input', ({ target: field }) => {
    const history = isField(field) && histories.get(field);
    if (history) history.value = field.value;
  });
}

/** Undoes or redoes typing in this text, and in no other. */
export function undoOrRedoText(box: HTMLElement, kind: 'undo' | 'redo'): void {
  if (!isField(box)) {
    // The editor keeps a history of its own, which only its keys reach.
    const keys = { key: 'z', shiftKey: kind === 'redo', [SYSTEM === 'mac' ? 'metaKey' : 'ctrlKey']: true };
    return void box.dispatchEvent(new KeyboardEvent('keydown', keys));
  }
  const history = historyOf(box);
  const text = history[kind].pop();
  if (!text) return;
  history[kind === 'undo' ? 'redo' : 'undo'].push(textOf(box));
  history.edit = undefined;
  box.value = text.value;
  if (text.selectionStart !== null) box.setSelectionRange(text.selectionStart, text.selectionEnd);
  box.dispatchEvent(new Event('input', { bubbles: true }));
}
