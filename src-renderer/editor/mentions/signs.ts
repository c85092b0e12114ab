import type { Node } from '@tiptap/pm/model';
import { Plugin, PluginKey, type EditorState, type Transaction } from '@tiptap/pm/state';
import { LIMITS } from '@shared/fields';
import { UNSPACED, wordsShown, type Named } from '@shared/names';
import { readName, type Reading } from './reading';

/** An `@` that has been typed and not yet dealt with. */
export interface Sign {
  at: number;
  /** What follows it, as far as the caret. */
  typed: string;
  reading: Reading;
}

interface Signs {
  waiting: number[];
  /** Those that the writer wants as they are. */
  kept: number[];
}

/** A transaction's instruction: keep this sign as text, or deal with them all because the writing is done. */
type Instruction = { keep: number } | 'settle' | 'look';

const SIGNS = new PluginKey<Signs>('signs');
/** Not one in the middle of an address. */
const SIGN = new RegExp(`(?<![[\\p{L}\\p{N}_@＠]--${UNSPACED}])[@＠]`, 'gv');
const REACH = LIMITS.name + 10;

/** Follows each `@` that is typed, and links a known name as soon as the sentence has moved on from it. */
export function signsPlugin(subjects: () => readonly Named[], composing: () => boolean): Plugin<Signs> {
  return new Plugin({
    key: SIGNS,
    state: { init: () => ({ waiting: [], kept: [] }), apply: follow },
    appendTransaction(transactions, _before, state) {
      const waiting = SIGNS.getState(state)?.waiting ?? [];
      if (waiting.length === 0 || composing()) return null;
      const settling = transactions.some((each) => each.getMeta(SIGNS) === 'settle');
      const { tr } = state;
      for (const at of waiting.toReversed()) {
        const done = settling || !isBeforeCaret(state, at);
        const { reading } = signAt(state, at, subjects(), done);
        const meant = reading.certain && subjects().find(({ id }) => id === reading.known?.ids[0]);
        if (meant && reading.known)
          link(tr, at, at + 1 + reading.known.words.length, meant, reading.known.words);
        // The sign was only ever a request for a link, so it does not go into the story.
        else if (reading.name && (settling || !sharesBlock(state, at))) tr.delete(at, at + 1);
      }
      return tr.docChanged ? tr : null;
    },
  });
}

/** The sign that needs an answer: the nearest before the caret. */
export function signAtCaret(state: EditorState, subjects: readonly Named[]): Sign | undefined {
  if (!state.selection.empty) return undefined;
  return SIGNS.getState(state)
    ?.waiting.filter((at) => isBeforeCaret(state, at))
    .map((at) => signAt(state, at, subjects, false))
    .findLast(({ at, reading }) => reading.name || at + 1 === state.selection.from);
}

export function hasSigns(state: EditorState): boolean {
  return !!SIGNS.getState(state)?.waiting.length;
}

export function instruct({ tr }: EditorState, instruction: Instruction): Transaction {
  return tr.setMeta(SIGNS, instruction);
}

/** Puts a mention that shows `words` in place of a stretch of text. The full name follows a renaming. */
export function link(
  tr: Transaction,
  from: number,
  to: number,
  { id, name }: Pick<Named, 'id' | 'name'>,
  words: string,
): Transaction {
  const straight = (text: string): string => text.replaceAll('’', "'").normalize();
  const typed = straight(wordsShown({ label: words }, name)) !== straight(words) || undefined;
  const { marks } = tr.doc.nodeAt(to - 1) ?? {};
  return tr.replaceWith(from, to, tr.doc.type.schema.node('mention', { id, label: words, typed }, [], marks));
}

function signAt(state: EditorState, at: number, subjects: readonly Named[], done: boolean): Sign {
  const end = isBeforeCaret(state, at) && !done ? state.selection.from : state.doc.resolve(at).end();
  const after = textIn(state.doc, at + 1, Math.min(end, at + REACH));
  const typed = after.split(/[\n@＠]/, 1)[0] ?? '';
  return { at, typed, reading: readName(typed, subjects, done || at + 1 + typed.length < end) };
}

function sharesBlock({ doc, selection }: EditorState, at: number): boolean {
  return selection.$from.sameParent(doc.resolve(at));
}

function isBeforeCaret(state: EditorState, at: number): boolean {
  return at < state.selection.from && sharesBlock(state, at);
}

/** One character for each position. */
function textIn(doc: Node, from: number, to: number): string {
  return doc.textBetween(from, to, '\n', '\n');
}

function follow(tr: Transaction, signs: Signs): Signs {
  const instruction = tr.getMeta(SIGNS) as Instruction | undefined;
  if (typeof instruction === 'object')
    return {
      waiting: signs.waiting.filter((at) => at !== instruction.keep),
      kept: [...signs.kept, instruction.keep],
    };
  if (!tr.docChanged) return signs;
  const moved = (positions: number[]): number[] =>
    positions.flatMap((at) => {
      const { pos, deletedAfter } = tr.mapping.mapResult(at, 1);
      return deletedAfter ? [] : [pos];
    });
  const kept = moved(signs.kept);
  const fresh = typedSigns(tr).filter((at) => !kept.includes(at));
  return { kept, waiting: [...new Set([...moved(signs.waiting), ...fresh])].sort((a, b) => a - b) };
}

/** Those that this typing put in, or whose first word it carries on. What is pasted, undone or loaded is left alone. */
function typedSigns(tr: Transaction): number[] {
  const { $from: caret, empty } = tr.selection;
  const untyped = ['uiEvent', 'history$', 'preventUpdate', 'appendedTransaction'].some((key) =>
    tr.getMeta(key),
  );
  if (untyped || tr.getMeta('addToHistory') === false || !empty || !caret.parent.isTextblock) return [];
  let changed = caret.pos;
  tr.mapping.maps.at(-1)?.forEach((_from, _to, from) => (changed = Math.min(changed, from)));
  if (changed < caret.start()) changed = tr.doc.childCount === 1 ? caret.start() : caret.pos;
  const start = Math.max(caret.start(), changed - REACH);
  const text = textIn(tr.doc, start, caret.pos);
  return [...text.matchAll(SIGN)]
    .filter(({ index }) => /^[\p{L}\p{N}\p{M}]*$/u.test(text.slice(index + 1, changed - start)))
    .map(({ index }) => start + index);
}
