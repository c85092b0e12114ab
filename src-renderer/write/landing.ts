import { Selection } from '@tiptap/pm/state';
import { isBookkeeping, type Entry } from '@shared/journal';
import { PLACING, type JournalChange } from '@shared/revising';
import type { Reply } from '@shared/views';
import { request } from '../campaign/ipc';
import type { Binding } from './binding';
import { LANDING } from './seams';
import { factsOf, isEmptyLine, newPassage, openingFor, sectionAt, sectionsOf } from './sections';

/** Before this block of an entry. A count of blocks outlasts the typing that goes on meanwhile. */
interface Place {
  id: string;
  block: number;
}

/** What naming someone or something new in a sentence adds to the journal. */
export function isEntrance(entry: Entry): boolean {
  return entry.kind === 'result' && isBookkeeping(entry.result);
}

/**
 * Gives a command, and puts its results beside the caret's line if that is empty, or else just after it. An entrance
 * goes beside the line that is being typed, which it must not part.
 */
export async function playAtCaret(
  binding: Binding,
  give: () => Promise<Reply | undefined>,
): Promise<Reply | undefined> {
  const { campaign, editor } = binding;
  const { doc, selection } = editor.state;
  const section = sectionAt(doc, selection.head);
  const line = doc.maybeChild(selection.$head.index(0));
  const beside = section && line && { id: section.id, block: section.blocks.indexOf(line) };
  const below = beside && { ...beside, block: beside.block + Number(!isEmptyLine(line)) };
  const focused = editor.view.hasFocus();
  const typing = focused && section?.kind === 'prose';
  let scene: Entry | undefined;
  const replied = await binding.hold(async () => {
    await campaign.writer.flush();
    const [last] = (await request('journal:page', { campaign: campaign.id, limit: 1 }))?.entries ?? [];
    const reply = await give();
    const made = reply?.journal.changed.filter(({ order }) => order > (last?.order ?? -1)) ?? [];
    scene = made.find(({ kind }) => kind === 'scene');
    const played = made.some((entry) => entry.kind === 'result' && !isEntrance(entry));
    const place = played ? below : typing && made.some(isEntrance) && beside;
    if (!scene && place && !editor.isDestroyed) await land(binding, place, made, last?.id);
    return reply;
  });
  // Entering a real card has taken the caret away.
  if (focused && !editor.isDestroyed && document.activeElement === document.body) editor.view.focus();
  if (scene) await campaign.journal.seek(scene.id, scene.order);
  return replied;
}

async function land(
  binding: Binding,
  place: Place,
  results: Entry[],
  last: string | undefined,
): Promise<void> {
  const { state, view } = binding.editor;
  const { schema, tr } = state;
  const sections = sectionsOf(state.doc);
  const index = sections.findIndex(({ id }) => id === place.id);
  const section = sections[index];
  if (!section) return;
  const whole = place.block === 0 && section.kind === 'prose' && index > 0;
  let after = binding.anchorAt(sections, whole ? index - 1 : index);
  const nodes = results.map((result) => openingFor(schema, factsOf(result)));
  const head = section.blocks.slice(0, place.block);
  const at = whole ? section.from : head.reduce((pos, block) => pos + block.nodeSize, section.from + 1);
  const ends = !whole && at === section.to;
  // The empty line that ends the story may be an emptied passage, which lies before the results. It is begun anew.
  const anew = whole && after === last;
  if (!whole || anew) nodes.push(openingFor(schema, newPassage(section.secret, section.leftOut)));
  if (ends) nodes.push(schema.node('paragraph'));
  tr.replaceWith(at, at + Number(anew), nodes);
  if (ends) tr.setSelection(Selection.near(tr.doc.resolve(at), 1));
  for (const { id } of results) binding.list(id);
  view.dispatch(tr.setMeta(LANDING, true).scrollIntoView());
  const inPlace = after === undefined || after === last;
  if (inPlace && (whole || ends)) return binding.campaign.writer.flush();
  const moves = (inPlace ? [] : results).map(({ id }): JournalChange => {
    const move = { type: 'move', entry: id, after: after as string } as const;
    after = id;
    return move;
  });
  await binding.campaign.writer.flush({ label: PLACING, moves });
}
