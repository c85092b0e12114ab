import type { Node } from '@tiptap/pm/model';
import type { EditorState } from '@tiptap/pm/state';
import type { Prose } from '@shared/prose';

/** Without the space or the empty paragraph at the parting. A list, a quote or a table stays whole, in the second. */
export function halvesOf({ doc, selection: { $from } }: EditorState): [Prose, Prose] {
  if ($from.depth !== 1) return [blocksOf(doc.cut(0, $from.before(1))), blocksOf(doc.cut($from.before(1)))];
  const spaces = (text: string | undefined, pattern: RegExp): number =>
    pattern.exec(text ?? '')?.[0].length ?? 0;
  const end = $from.pos - spaces($from.nodeBefore?.text, / +$/);
  const start = $from.pos + spaces($from.nodeAfter?.text, /^ +/);
  return [
    blocksOf(doc.cut(0, end === $from.start() ? $from.before() : end)),
    blocksOf(doc.cut(start === $from.end() ? $from.after() : start)),
  ];
}

function blocksOf(doc: Node): Prose {
  return (doc.toJSON().content ?? []) as Prose;
}
