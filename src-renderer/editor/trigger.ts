import type { Editor } from '@tiptap/core';

/** An `@` or a `/` just before the caret, with what has been typed after it. */
export interface Trigger {
  sign: '@' | '/';
  typed: string;
  from: number;
  to: number;
}

export function triggerAt({ state }: Editor): Trigger | null {
  const { $from: caret, empty } = state.selection;
  if (!empty || !caret.parent.isTextblock) return null;
  const before = caret.parent.textBetween(0, caret.parentOffset, '', '\n');
  const command =
    state.doc.childCount === 1 && before === state.doc.textContent && /^\/([^/]{0,60})$/.exec(before);
  // Punctuation, or a fifth word, means that the sentence has moved on.
  const mention = /(?<=^|[\s("“‘—])@((?:[^\s@,!?;:]+ ?){0,4})$/u.exec(before.slice(-80));
  const typed = (command || mention)?.[1];
  if (typed === undefined || typed.endsWith('.')) return null;
  return { sign: command ? '/' : '@', typed, from: caret.pos - typed.length - 1, to: caret.pos };
}
