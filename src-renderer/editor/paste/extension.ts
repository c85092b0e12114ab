import { Extension } from '@tiptap/core';
import { Fragment, Slice, type ResolvedPos } from '@tiptap/pm/model';
import { Plugin } from '@tiptap/pm/state';
import { leavesOf, type Prose } from '@shared/prose';
import type { Surroundings } from '../surroundings';
import { linksIn } from './links';

/** The readers of HTML and Markdown are large, so they wait until an editor is first used. */
let reader: typeof import('./clipboard') | undefined;
const load = async (): Promise<unknown> => (reader ??= await import('./clipboard'));

/** Whatever comes from another program, by pasting or dropping, keeps its meaning. With Shift, only its text. */
export function pasting(campaign: Surroundings): Extension {
  return Extension.create({
    name: 'pasting',
    // So that other extensions are given the slice that this one has made.
    priority: 2000,
    addProseMirrorPlugins() {
      let held: DataTransfer | null = null;
      let read: Prose | undefined;
      const proseOf = (text: string, html: string): Prose | undefined =>
        reader?.proseOfClipboard({ text, html }, linksIn(campaign));
      return [
        new Plugin({
          props: {
            handleDOMEvents: {
              focus: () => void load(),
              dragenter: () => void load(),
              drop: (_view, event) => void (held = event.dataTransfer),
              paste({ dom }, event) {
                held = event.clipboardData;
                if (reader || !held?.getData('text/plain')) return false;
                event.preventDefault();
                const clipboardData = copyOf(held);
                const again = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
                void campaign.jobs.track(load().then(() => dom.dispatchEvent(again)));
                return true;
              },
            },
            transformPastedHTML(html) {
              // Our own editors write no styles, and their copies need no reading.
              if (html.includes(' data-pm-slice=') && !/<[^<>]* style="/.test(html)) return html;
              // A code editor's HTML is only its colours.
              const coloured = held?.types.includes('vscode-editor-data');
              read = proseOf(held?.getData('text/plain') ?? '', coloured ? '' : html);
              return read ? '<p></p>' : html;
            },
            transformPastedText(text, plain) {
              read = plain ? undefined : proseOf(text, '');
              return text;
            },
            transformPasted(slice, { state }) {
              const prose = read;
              [read, held] = [undefined, null];
              return prose?.length ? sliceOf(prose, state.selection.$from) : slice;
            },
          },
        }),
      ];
    },
  });
}

function copyOf(data: DataTransfer): DataTransfer {
  const copy = new DataTransfer();
  for (const type of data.types) if (type !== 'Files') copy.setData(type, data.getData(type));
  return copy;
}

/** Paragraphs at either end join the line that they land in. Anything else stands whole. */
function sliceOf(prose: Prose, caret: ResolvedPos): Slice {
  const { schema } = caret.doc.type;
  const within = caret.depth > 1 ? caret.node(-1).type : undefined;
  const [first, ...rest] = prose;
  const fragmentOf = (blocks: Prose): Fragment => Fragment.fromJSON(schema, blocks);
  if (first?.type === 'paragraph' && rest.length === 0) {
    const words = fragmentOf(prose).child(0).content.content;
    // Words take the emphasis that they land in, as typed ones do.
    const marked = words.map((node) => (node.marks.length > 0 ? node : node.mark(caret.marks())));
    return new Slice(Fragment.from(marked), 0, 0);
  }
  if (within?.spec.tableRole) {
    if (first?.type === 'table' && rest.length === 0) return new Slice(fragmentOf(prose), 0, 0);
    const lines = leavesOf(prose).map((leaf) => ({
      type: 'paragraph' as const,
      content: leaf.type === 'picture' ? undefined : leaf.content,
    }));
    return Slice.maxOpen(fragmentOf(lines));
  }
  if (within?.name === 'listItem' && first?.type.endsWith('List')) return Slice.maxOpen(fragmentOf(prose));
  // The caret needs a line to go on from.
  const blocks: Prose = prose.at(-1)?.type === 'paragraph' ? prose : [...prose, { type: 'paragraph' }];
  return new Slice(fragmentOf(blocks), Number(first?.type === 'paragraph'), 1);
}
