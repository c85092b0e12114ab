import type { Entry } from '@shared/journal';
import { newEntryId } from '@shared/revising';
import { offerToRevealNamed } from '../campaign/reveal-named';
import { revisionsOf } from '../revising/entry-menu';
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
  await binding.campaign.writer.flush();
  const sections = sectionsOf(doc);
  return { above: binding.anchorAt(sections, sections.indexOf(section) - Number(whole)), below: below.id };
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

  const items: MenuItem[] = [
    { label: 'Split the passage at the caret', run: () => split(binding).then(() => editor.view.focus()) },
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
  return [...items, ...revisionsOf(campaign, entry)];
}
