import { Extension, Node, type AnyExtension } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { mount, unmount } from 'svelte';
import type { OpenCampaign } from '../campaign/open-campaign.svelte';
import { extensionsFor } from '../editor/extensions';
import Opening from './Opening.svelte';
import { seams } from './seams';
import { OPENING, sectionsOf, type Facts } from './sections';

interface Around {
  campaign: OpenCampaign;
  context: Map<unknown, unknown>;
  /** Puts the caret in an entry's words. */
  write: (id: string) => void;
  /** Moves a result to the caret. */
  bring: (id: string) => unknown;
}

/** The small editor's, with entries in place of its document, and the journal's undo in place of its own. */
export function manuscriptExtensions({ campaign, context, ...caret }: Around): AnyExtension[] {
  const opening = Node.create({
    name: OPENING,
    atom: true,
    selectable: false,
    addAttributes: () => ({ id: {}, kind: {}, secret: {}, leftOut: {} }),
    renderHTML: () => ['div'],
    addNodeView:
      () =>
      ({ node }) => {
        const { id, kind } = node.attrs as Facts;
        const dom = Object.assign(document.createElement('div'), { className: `opening of-${kind}` });
        dom.dataset.entry = id;
        const shown = mount(Opening, { target: dom, props: { id, ...caret }, context });
        return { dom, stopEvent: () => true, ignoreMutation: () => true, destroy: () => void unmount(shown) };
      },
  });
  const marked = new Plugin({
    props: {
      decorations({ doc }) {
        const marks = sectionsOf(doc).flatMap(({ secret, leftOut, kind, blocks, from }) => {
          const classes = [secret && 'in-secret', leftOut && 'left-out', kind === 'result' && 'reading'];
          if (!classes.some(Boolean)) return [];
          let at = from + 1;
          const look = { class: classes.filter(Boolean).join(' ') };
          return blocks.map(({ nodeSize }) => Decoration.node(at, (at += nodeSize), look));
        });
        return DecorationSet.create(doc, marks);
      },
    },
  });
  return [
    Node.create({ name: 'doc', topNode: true, content: `(block | ${OPENING})+` }),
    ...extensionsFor(campaign).filter(({ name }) => name !== 'doc' && name !== 'undoRedo'),
    opening,
    Extension.create({
      name: 'seams',
      addProseMirrorPlugins: () => [seams(() => campaign.view.seating.behindScreen), marked],
    }),
  ];
}
