import { GapCursor } from '@tiptap/pm/gapcursor';
import { Fragment, Slice, type Node } from '@tiptap/pm/model';
import { Plugin, Selection, TextSelection, type EditorState, type Transaction } from '@tiptap/pm/state';
import {
  isEmptyLine,
  isOpening,
  newPassage,
  openingFor,
  sameReaders,
  sectionAt,
  sectionsOf,
  type Section,
} from './sections';

/** Marks a transaction that shows the journal, and so is no edit of it. */
export const FROM_JOURNAL = 'from-journal';

/** Marks one that puts results in, and so knows which openings it wants. */
export const LANDING = 'landing';

/** Keeps every edit a sound revision: results and scene breaks outlive it, and secret words stay apart. */
export function seams(writesInSecret: () => boolean): Plugin {
  return new Plugin({
    appendTransaction(transactions, before, after) {
      if (!transactions.some(({ docChanged }) => docChanged)) return stepOver(before, after);
      const { tr } = after;
      if (!transactions.some((each) => each.getMeta(FROM_JOURNAL) || each.getMeta(LANDING)))
        restoreOpenings(tr, before, transactions);
      leaveRoom(tr, writesInSecret());
      return tr.docChanged ? tr : null;
    },
    props: {
      transformCopied: ({ content, openStart, openEnd }) =>
        new Slice(Fragment.from(content.content.filter((node) => !isOpening(node))), openStart, openEnd),
    },
  });
}

/** An arrow key would stop between two openings, where there is nothing to see. */
function stepOver(before: EditorState, { selection, tr }: EditorState): Transaction | null {
  const { $head: caret } = selection;
  const hidden = [caret.nodeBefore, caret.nodeAfter].every((node) => !node || isOpening(node));
  if (!(selection instanceof GapCursor) || !hidden) return null;
  const beyond = Selection.findFrom(caret, caret.pos < before.selection.head ? -1 : 1);
  return tr.setSelection(beyond ?? before.selection).scrollIntoView();
}

function restoreOpenings(tr: Transaction, before: EditorState, edits: readonly Transaction[]): void {
  const left = new Set(sectionsOf(tr.doc).map(({ id }) => id));
  const runs: { above: Section | undefined; lost: Section[] }[] = [];
  sectionsOf(before.doc).forEach((section, at, all) => {
    if (left.has(section.id)) return;
    const above = all[at - 1];
    if (above && !left.has(above.id)) runs.at(-1)?.lost.push(section);
    else runs.push({ above, lost: [section] });
  });
  for (const { above, lost } of runs.reverse()) {
    const joins = above && lost.every((each) => each.kind === 'prose' && sameReaders(each, above));
    if (joins) continue;
    // After whatever was typed, so that what is left of the last of them stays its own.
    const end = edits.reduce((pos, edit) => edit.mapping.map(pos, 1), (lost.at(-1) as Section).from + 1);
    const caret = tr.selection.head;
    const first = above ? [] : lost.splice(0, 1);
    if (lost.length > 0) {
      const openings = lost.map(({ opening }) => opening);
      tr.insert(partAt(tr, end), openings);
      if (caret <= end) tr.setSelection(Selection.near(tr.doc.resolve(caret), -1));
    }
    for (const { opening } of first) tr.insert(0, opening);
  }
}

/** Splits the text down to its top level, and gives the place between the halves. */
export function partAt(tr: Transaction, pos: number): number {
  const place = tr.doc.resolve(pos);
  const { depth } = place;
  if (depth === 0) return pos;
  if (pos + depth === place.after(1)) return place.after(1);
  tr.split(pos, depth);
  return pos + depth;
}

/** Words under a heading are a passage, and every scene ends in a line that can be typed on. */
function leaveRoom(tr: Transaction, secret: boolean): void {
  const { schema } = tr.doc.type;
  const sections = sectionsOf(tr.doc);
  const begin = (): Node => openingFor(schema, newPassage(secret));
  for (const [at, section] of [...sections.entries()].reverse()) {
    const next = sections[at + 1];
    const ends = !next || next.kind === 'scene';
    const exposed = !next && secret && !section.secret;
    if (ends && (section.blocks.length === 0 || exposed))
      tr.insert(section.to, [begin(), schema.node('paragraph')]);
    if (section.kind === 'scene' && section.blocks.length > 0) tr.insert(section.from + 1, begin());
  }
}

/**
 * Backspace at the start of an entry, or Delete at its end. The two lines join unless a scene break or a secret
 * lies between. Null if the caret is at no such place.
 */
export function joinAcross(state: EditorState, way: -1 | 1): { tr: Transaction; apart?: string } | null {
  const { doc, tr, selection } = state;
  const { $head: caret } = selection;
  if (!selection.empty || caret.depth !== 1) return null;
  if (caret.parentOffset !== (way < 0 ? 0 : caret.parent.content.size)) return null;
  if (!isOpening(doc.maybeChild(caret.index(0) + way))) return null;
  const beyond = Selection.findFrom(doc.resolve(way < 0 ? caret.before() : caret.after()), way, true);
  if (!beyond) return { tr };
  const [upper, lower] = way < 0 ? [beyond.$head, caret] : [caret, beyond.$head];
  const [above, below] = [sectionAt(doc, upper.pos), sectionAt(doc, lower.pos)] as [Section, Section];
  const between = sectionsOf(doc).filter(({ from }) => from > upper.pos && from < lower.pos);
  const joinable =
    lower.depth === 1 && upper.after(1) === between[0]?.from && lower.before() === below.from + 1;
  if (between.some(({ kind }) => kind === 'scene') || !joinable) return { tr: tr.setSelection(beyond) };
  if (!sameReaders(above, below) && !isEmptyLine(lower.parent)) {
    const which = above.secret === below.secret ? 'left out of the book' : 'secret';
    return { tr, apart: `One of those two passages is ${which}, so they stay apart.` };
  }
  const whole = between.length === 1 && below.kind === 'prose' && sameReaders(above, below);
  tr.delete(whole ? below.from : lower.before(), lower.after()).insert(upper.pos, lower.parent.content);
  return { tr: tr.setSelection(TextSelection.create(tr.doc, upper.pos)) };
}

/** All the words of the caret's scene that are on the page. */
export function sceneSelection({ doc, selection }: EditorState): Selection {
  const scenes = sectionsOf(doc).filter(({ kind }) => kind === 'scene');
  const from = scenes.findLast((scene) => scene.from < selection.from)?.from ?? 0;
  const to = scenes.find((scene) => scene.from >= selection.to)?.from ?? doc.content.size;
  return TextSelection.between(doc.resolve(from), doc.resolve(to));
}
