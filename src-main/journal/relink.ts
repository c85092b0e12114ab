import { leavesOf, type Inline, type Prose } from '@shared/prose';

type Mention = Extract<Inline, { type: 'mention' }>;

const ENDS_IN_WORD = /[\p{L}\p{N}]$/u;
const BEGINS_WITH_WORD = /^[\p{L}\p{N}]/u;

/** Puts each mention on the first of its words that is still plain. One whose words have gone is left out. */
export function relinked(prose: Prose, mentions: Mention[]): Prose {
  const copy = structuredClone(prose);
  const runs = leavesOf(copy).flatMap((block) => (block.type === 'picture' ? [] : [block.content ?? []]));
  for (const { attrs } of mentions) runs.some((run) => attrs.label && linkFirst(run, attrs));
  return copy;
}

function linkFirst(run: Inline[], attrs: Mention['attrs']): boolean {
  for (const [index, inline] of run.entries()) {
    if (inline.type !== 'text') continue;
    const { text, marks } = inline;
    for (let at = text.indexOf(attrs.label); at >= 0; at = text.indexOf(attrs.label, at + 1)) {
      const [before, after] = [text.slice(0, at), text.slice(at + attrs.label.length)];
      if (ENDS_IN_WORD.test(before) || BEGINS_WITH_WORD.test(after)) continue;
      const plain = (words: string): Inline[] => (words ? [{ ...inline, text: words }] : []);
      run.splice(
        index,
        1,
        ...plain(before),
        { type: 'mention', attrs, ...(marks && { marks }) },
        ...plain(after),
      );
      return true;
    }
  }
  return false;
}
