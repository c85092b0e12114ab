import { Selection, TextSelection, type EditorState, type Transaction } from '@tiptap/pm/state';
import { isOpening, newPassage, openingFor, sameReaders, sectionAt, type Section } from './sections';

/**
 * Moves the selected paragraphs past the paragraph, result or scene break beside them. Null if there is nowhere to
 * go, and a sentence if they may not.
 */
export function shiftParagraphs(state: EditorState, way: -1 | 1): Transaction | string | null {
  const { doc, tr, schema, selection } = state;
  const { $from: start, $to: end } = selection;
  const [from, to] = [start.depth ? start.before(1) : start.pos, end.depth ? end.after(1) : end.pos];
  const [section, { content }] = [sectionAt(doc, from), doc.slice(from, to)];
  if (!section || from === to) return null;
  if (to > section.to) return 'Move the paragraphs of one passage at a time, or cut and paste them.';

  const beside = (pos: number): ReturnType<typeof doc.nodeAt> =>
    way < 0 ? doc.resolve(pos).nodeBefore : doc.nodeAt(pos);
  // The start of a passage cannot be seen, so passing only that would seem to do nothing.
  const unseen = (pos: number): boolean => isOpening(beside(pos)) && beside(pos)?.attrs.kind === 'prose';
  let at = way < 0 ? from : to;
  while (unseen(at)) at += way;
  const passed = beside(at);
  if (!passed || (way < 0 && at === 1)) return null;
  at += way * passed.nodeSize;
  if (way > 0 && isOpening(passed) && unseen(at)) at++;

  const host = sectionAt(doc, at) as Section;
  const alone = host.kind !== 'prose' && host.blocks.length === 0;
  if (!alone && !sameReaders(host, section))
    return `One of those two passages is ${host.secret === section.secret ? 'left out of the book' : 'secret'}, so their words stay apart.`;
  const opening = alone ? [openingFor(schema, newPassage(section.secret, section.leftOut))] : [];
  tr.delete(from, to);
  const place = tr.mapping.map(at);
  tr.insert(place, [...opening, ...content.content]);
  const by = place + opening.length - from;
  tr.setSelection(
    selection instanceof TextSelection
      ? TextSelection.create(tr.doc, selection.anchor + by, selection.head + by)
      : Selection.near(tr.doc.resolve(selection.from + by)),
  );
  return tr.scrollIntoView();
}
