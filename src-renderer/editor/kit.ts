import { wrappingInputRule, type AnyExtension, type Node } from '@tiptap/core';
import StarterKit from '@tiptap/starter-kit';

const starter = StarterKit.configure({
  heading: { levels: [1, 2] },
  code: false,
  codeBlock: false,
  horizontalRule: false,
  link: false,
  underline: false,
  trailingNode: false,
});

/** Paragraphs, headings, lists, quotes, marks and undo, one by one so that an editor can leave some out. */
export function kit(): AnyExtension[] {
  const { name, options, storage } = starter;
  const parts = starter.config.addExtensions?.call({ name, options, storage, parent: undefined }) ?? [];
  return parts.map((part) => (part.name === 'orderedList' ? numbered(part as Node) : part));
}

/** Only "1. " begins a list. "1847. That was the year" and "19. He counted again" are sentences. */
function numbered(list: Node): Node {
  return list.extend({
    addInputRules() {
      return [wrappingInputRule({ find: /^1\.\s$/, type: this.type, joinPredicate: () => false })];
    },
  });
}
