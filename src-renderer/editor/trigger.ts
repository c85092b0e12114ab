import type { Editor } from '@tiptap/core';

/** A `/` just before the caret, with what has been typed after it. */
export interface Trigger {
  typed: string;
  from: number;
  to: number;
}

export function triggerAt({ state }: Editor): Trigger | null {
  const { $from: caret, empty } = state.selection;
  if (!empty || !caret.parent.isTextblock) return null;
  const before = caret.parent.textBetween(0, caret.parentOffset, '', '\n');
  // A box of one line, or any line of the manuscript.
  const line = 'opening' in state.schema.nodes ? caret.parent : state.doc.childCount === 1 && state.doc;
  const command = line && before === line.textContent && /^\/([^/]{0,60})$/.exec(before);
  const typed = command ? command[1] : undefined;
  if (typed === undefined || typed.endsWith('.')) return null;
  return { typed, from: caret.pos - typed.length - 1, to: caret.pos };
}
