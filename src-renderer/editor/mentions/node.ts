import { Node } from '@tiptap/core';
import type { Attrs } from '@tiptap/pm/model';
import { LIMITS } from '@shared/fields';
import { wordsShown } from '@shared/names';
import type { Surroundings } from '../surroundings';

export function mentionNode(campaign: Surroundings): Node {
  const wordsOf = ({ id, label, typed }: Attrs): string =>
    wordsShown({ label, typed }, campaign.subject(id)?.name);
  return Node.create({
    name: 'mention',
    group: 'inline',
    inline: true,
    atom: true,
    selectable: false,
    addAttributes: () => ({
      id: { parseHTML: (dom) => dom.dataset.mention },
      label: { parseHTML: (dom) => dom.textContent?.slice(0, LIMITS.name) },
      typed: { default: undefined, parseHTML: (dom) => 'typed' in dom.dataset || undefined },
    }),
    parseHTML: () => [
      {
        tag: '[data-mention]',
        getAttrs: (dom) => (campaign.subject(dom.dataset.mention ?? '') ? null : false),
      },
    ],
    renderHTML: ({ node: { attrs } }) => [
      'span',
      {
        'data-mention': attrs.id,
        'data-typed': attrs.typed && '',
        class: campaign.subject(attrs.id)?.secret ? 'mention unrevealed' : 'mention',
      },
      wordsOf(attrs),
    ],
    renderText: ({ node: { attrs } }) => wordsOf(attrs),
  });
}
