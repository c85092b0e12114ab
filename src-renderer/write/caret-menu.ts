import { Selection } from '@tiptap/pm/state';
import type { Entry } from '@shared/journal';
import { newEntryId } from '@shared/revising';
import { offerToRevealNamed } from '../campaign/reveal-named';
import { revisionsOf } from '../revising/entry-menu';
import { SYSTEM } from '../ui/keys';
import type { MenuItem } from '../ui/menu-item';
import type { Binding } from './binding';
import { partAt } from './seams';
import { newPassage, openingFor, sectionAt, sectionsOf } from './sections';

/** Parts the words at the caret. Gives the entry above the cut, and the passage below it. */
async function split(binding: Binding): Promise<{ above: string | undefined; below: string } | undefined> {
  const { state, view } = binding.editor;
  const { tr, doc, schema, selection } = state;
  const { $head: caret } = selection;
  const section = sectionAt(doc, caret.pos);
  if (!section) return undefined;
  const at = caret.depth === 1 && caret.parentOffset === 0 ? caret.before() : partAt(tr, caret.pos);
  const whole = at === section.from + 1 && section.kind === 'prose';
  const below = whole ? section : newPassage(section.secret, section.leftOut);
  if (!whole) view.dispatch(tr.insert(at, openingFor(schema, below)));
  await binding.campaign.writer.flush(whole ? undefined : { label: 'Split a passage' });
  const sections = sectionsOf(doc);
  return { above: binding.anchorAt(sections, sections.indexOf(section) - Number(whole)), below: below.id };
}

/** Beside the caret's paragraph, which stays whole. */
export async function moveToCaret(binding: Binding, entry: string): Promise<void> {
  const { editor, campaign } = binding;
  const { doc, tr, selection } = editor.state;
  const start = Selection.near(doc.resolve(selection.$head.posAtIndex(selection.$head.index(0), 0)));
  editor.view.dispatch(tr.setSelection(start));
  const after = (await split(binding))?.above;
  if (after) await campaign.revisions.revise([{ type: 'move', entry, after }]);
  editor.view.focus();
}

/** What can be done at the caret, and to the entry that it is in. */
export function caretMenu(binding: Binding, entry: Entry | undefined): MenuItem[] {
  const { campaign, editor } = binding;
  const { revisions } = campaign;

  async function beginScene(): Promise<void> {
    const [parted, scene] = [await split(binding), newEntryId()];
    if (!parted || !(await revisions.revise([{ type: 'add-scene', entry: scene, after: parted.above }])))
      return;
    binding.show();
    editor.view.dom.querySelector<HTMLElement>(`[data-entry="${scene}"] textarea`)?.focus();
  }

  const alt = SYSTEM === 'mac' ? '⌥' : 'Alt';
  const items: MenuItem[] = [
    { label: 'Move the paragraph up', key: `${alt} ↑`, run: () => binding.shift(-1) },
    { label: 'Move the paragraph down', key: `${alt} ↓`, run: () => binding.shift(1) },
    { label: 'Split the passage at the caret', run: () => split(binding) },
    { label: 'Begin a scene at the caret', run: beginScene },
  ];
  if (!entry) return items;
  const { id, secret } = entry;
  if (secret || entry.kind === 'prose')
    items.push({
      label: secret ? 'Reveal' : 'Make this passage secret',
      run: () =>
        revisions
          .revise([{ type: 'conceal', entry: id, secret: !secret }])
          .then(() => offerToRevealNamed(campaign, id)),
    });
  return [...items, ...revisionsOf(campaign, entry, { atCaret: true })];
}
