import { Node, type NodeViewRenderer } from '@tiptap/core';
import { mount, unmount } from 'svelte';
import { LIMITS } from '@shared/fields';
import { pictureField, pictureUrl, shownCaption } from '@shared/pictures';
import Figure from './Figure.svelte';
import type { Surroundings } from './surroundings';

export function pictureNode(campaign: Surroundings): Node {
  return Node.create({
    name: 'picture',
    group: 'block',
    atom: true,
    draggable: true,
    addAttributes: () => ({
      picture: { parseHTML: (dom) => dom.dataset.picture },
      alt: { default: '', parseHTML: (dom) => dom.getAttribute('alt')?.slice(0, LIMITS.line) ?? '' },
    }),
    parseHTML: () => [
      {
        tag: 'img[data-picture]',
        getAttrs: (dom) => (pictureField.safeParse(dom.dataset.picture).success ? null : false),
      },
    ],
    renderHTML: ({ node: { attrs } }) => [
      'img',
      { 'data-picture': attrs.picture, src: pictureUrl(campaign.id, attrs.picture), alt: attrs.alt },
    ],
    addNodeView: () => figureView(campaign),
  });
}

function figureView(campaign: Surroundings): NodeViewRenderer {
  return ({ node, editor, view, getPos }) => {
    const dom = document.createElement('div');
    dom.className = 'picture';
    const props = $state({
      src: pictureUrl(campaign.id, node.attrs.picture),
      caption: shownCaption(node.attrs.alt),
      oncaption: (to: string) => view.dispatch(view.state.tr.setNodeAttribute(getPos() ?? 0, 'alt', to)),
      onleave() {
        const after = (getPos() ?? 0) + node.nodeSize;
        if (view.state.doc.resolve(after).nodeAfter?.isTextblock) editor.commands.setTextSelection(after + 1);
        else editor.commands.insertContentAt(after, { type: 'paragraph' });
        view.focus();
      },
    });
    let alt = node.attrs.alt as string;
    const figure = mount(Figure, { target: dom, props });
    return {
      dom,
      update({ type, attrs }) {
        if (type !== node.type || attrs.picture !== node.attrs.picture) return false;
        if (attrs.alt !== alt) props.caption = alt = attrs.alt;
        return true;
      },
      stopEvent: ({ target }) => target instanceof Element && !!target.closest('figcaption, button'),
      ignoreMutation: () => true,
      destroy: () => void unmount(figure),
    };
  };
}
