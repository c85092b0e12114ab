import { Fragment, type Node } from '@tiptap/pm/model';
import { Selection, TextSelection, type EditorState, type Transaction } from '@tiptap/pm/state';
import type { Prose } from '@shared/prose';
import { FROM_JOURNAL } from './seams';
import { openingFor, sameWords, sectionAt, sectionsOf, trimmed, type Facts } from './sections';

export type Shown = Facts & { body: Prose };

/**
 * Makes the text show these entries, and leaves the caret by the same words. With `follow` it goes to the end of the
 * first words that changed. `isTyped` tells a passage that the journal has yet to list from one that has gone.
 */
export function showEntries(
  state: EditorState,
  entries: Shown[],
  { isTyped, follow }: { isTyped: (id: string) => boolean; follow: boolean },
): Transaction | null {
  const { doc, schema, selection, tr } = state;
  const sections = sectionsOf(doc);
  const held = new Map(sections.map((section) => [section.id, section]));
  const caret = sectionAt(doc, selection.head);
  let changed: { id: string; offset: number } | undefined;

  const parts = entries.map(({ body, ...facts }) => {
    const [was, opening] = [held.get(facts.id), openingFor(schema, facts)];
    const blocks = body.map((block) => schema.nodeFromJSON(block));
    const same = was && sameWords(was.blocks, blocks);
    if (was && !same) changed ??= { id: facts.id, offset: 1 + endOfChange(was.blocks, blocks) };
    const kept = same && (was === caret ? was.blocks : trimmed(was.blocks));
    return { id: facts.id, nodes: [was?.opening.eq(opening) ? was.opening : opening, ...(kept || blocks)] };
  });

  let above = -1;
  for (const [at, section] of sections.entries()) {
    const listed = parts.findIndex(({ id }) => id === section.id);
    if (listed >= 0) above = listed;
    if (listed >= 0 || above < 0 || section.kind !== 'prose') continue;
    const ends = (sections[at + 1]?.kind ?? 'scene') === 'scene';
    const blank = trimmed(section.blocks).length === 0;
    const stillEnds =
      ends && parts[above]?.nodes.length === 1 && (entryAfter(above)?.kind ?? 'scene') === 'scene';
    if (blank ? section === caret || stillEnds : isTyped(section.id))
      parts.splice(++above, 0, { id: section.id, nodes: [section.opening, ...section.blocks] });
  }
  function entryAfter(index: number): Facts | undefined {
    return parts[index + 1]?.nodes[0]?.attrs as Facts | undefined;
  }

  const content = Fragment.from(parts.flatMap(({ nodes }) => nodes));
  if (content.size === 0 || content.eq(doc.content)) return null;
  replaceChanged(tr, content);

  const find = (place: { id: string; offset: number } | undefined): number | undefined => {
    const section = place && sectionsOf(tr.doc).find(({ id }) => id === place.id);
    return section && Math.min(section.from + place.offset, section.to - 1);
  };
  const again = (pos: number): number | undefined => {
    const section = sectionAt(doc, pos);
    return find(section && { id: section.id, offset: pos - section.from });
  };
  const moved = follow ? find(changed) : undefined;
  const [anchor, head] = [moved ?? again(selection.anchor), moved ?? again(selection.head)];
  if (head === undefined) tr.setSelection(Selection.near(tr.doc.resolve(tr.mapping.map(selection.head)), -1));
  else if (moved !== undefined || anchor !== tr.selection.anchor || head !== tr.selection.head)
    tr.setSelection(TextSelection.between(tr.doc.resolve(anchor ?? head), tr.doc.resolve(head)));
  if (follow) tr.scrollIntoView();
  return tr.setMeta(FROM_JOURNAL, true);
}

/** Only the blocks between the first and the last that differ, so that places outside them are undisturbed. */
function replaceChanged(tr: Transaction, content: Fragment): void {
  const [before, after] = [[...tr.doc.content.content], [...content.content]];
  let [from, to] = [0, tr.doc.content.size];
  while (before[0] && before[0] === after[0]) from += (before.shift(), after.shift() as Node).nodeSize;
  while (before.length > 0 && before.at(-1) === after.at(-1))
    to -= (before.pop(), after.pop() as Node).nodeSize;
  tr.replaceWith(from, to, after);
}

function endOfChange(before: Node[], after: Node[]): number {
  const [was, is] = [Fragment.from(before), Fragment.from(after)];
  const [start, end] = [was.findDiffStart(is) ?? 0, was.findDiffEnd(is) ?? { a: 0, b: 0 }];
  return end.b + Math.max(0, start - Math.min(end.a, end.b));
}
