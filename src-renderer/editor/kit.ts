import { wrappingInputRule, type AnyExtension, type Mark, type Node } from '@tiptap/core';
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

/**
 * Paragraphs, headings, lists, quotes, marks and undo, one by one so that an editor can leave some out. Their own rules
 * for pasted text are left out, since they would also rework what was pasted as plain.
 */
export function kit(): AnyExtension[] {
  const { name, options, storage } = starter;
  const parts = starter.config.addExtensions?.call({ name, options, storage, parent: undefined }) ?? [];
  return parts
    .map((part) => (part.name === 'orderedList' ? numbered(part as Node) : part))
    .map((part) => (part.name === 'strike' ? struck(part as Mark) : part))
    .map((part) => (part.type === 'mark' ? (part as Mark).extend({ addPasteRules: () => [] }) : part));
}

/** The library's key, with S, is Save. */
function struck(mark: Mark): Mark {
  return mark.extend({
    addKeyboardShortcuts: () => ({ 'Mod-Shift-x': ({ editor }) => editor.commands.toggleStrike() }),
  });
}

/** Only "1. " begins a list. "1847. That was the year" and "19. He counted again" are sentences. */
function numbered(list: Node): Node {
  return list.extend({
    addProseMirrorPlugins: () => [],
    addInputRules() {
      return [wrappingInputRule({ find: /^1\.\s$/, type: this.type, joinPredicate: () => false })];
    },
  });
}
