import { Extension } from '@tiptap/core';
import { Plugin, PluginKey } from '@tiptap/pm/state';
import { preferences } from '../../local/preferences.svelte';
import { smarten } from './smarten';

/** What Backspace would put back, just after a change. */
interface Change {
  from: number;
  set: string;
  typed: string;
}

const key = new PluginKey<Change | null>('typography');

/**
 * Curly quotes, dashes and ellipses. A character is changed after it has gone in, by whatever means, so that a mention
 * or a divider that it finishes sees it first.
 */
export const typography = Extension.create({
  name: 'typography',
  // Ahead of every other use of Backspace.
  priority: 2000,
  addProseMirrorPlugins() {
    let typing: string | null = null;
    return [
      new Plugin<Change | null>({
        key,
        state: {
          init: () => null,
          apply(tr, change, _before, { selection }) {
            const made = tr.getMeta(key);
            if (made !== undefined || !change) return made || null;
            // A name further back may become a mention meanwhile.
            const from = tr.mapping.map(change.from);
            return selection.empty && selection.from === from + change.set.length
              ? { ...change, from }
              : null;
          },
        },
        props: {
          handleDOMEvents: {
            beforeinput(_view, { inputType, data }) {
              typing = inputType === 'insertText' && data?.length === 1 ? data : null;
            },
            // The editor itself types over a selection that spans paragraphs, and then nothing else is heard.
            keypress: (_view, event) => void (typing = event.key.length === 1 ? event.key : null),
          },
          handleKeyDown({ state, dispatch }, event) {
            typing = null;
            const change = key.getState(state);
            if (!change || event.key !== 'Backspace' || event.ctrlKey || event.altKey || event.metaKey)
              return false;
            const { from, set, typed } = change;
            if (state.doc.textBetween(from, from + set.length) !== set) return false;
            dispatch(state.tr.insertText(typed, from, from + set.length).setMeta(key, false));
            return true;
          },
        },
        appendTransaction(transactions, _before, { selection, tr }) {
          const typed = typing;
          if (!typed || !transactions.some(({ docChanged }) => docChanged)) return null;
          typing = null;
          const { parent, parentOffset, pos } = selection.$from;
          if (!preferences.typography || !selection.empty || !parent.isTextblock) return null;
          const line = parent.textBetween(0, parentOffset, '', ({ type }) =>
            type.name === 'hardBreak' ? '\n' : '\ufffc',
          );
          const change = line.endsWith(typed) && smarten(line);
          if (!change || change.typed.includes('\ufffc')) return null;
          const from = pos - change.typed.length;
          return tr.insertText(change.set, from, pos).setMeta(key, { from, ...change });
        },
      }),
    ];
  },
});
