import type { Block, Inline, Mark, Prose } from '@shared/prose';

type Names = [id: string, name: string][];

/**
 * A sample's writing, as the editor would have kept it. `@Name` mentions the character or topic of that name,
 * `*` and `**` mark italic and bold, and a paragraph that starts with `> ` or `- ` is a quote or a list.
 */
export function proseFrom(text: string, names: Iterable<Names[number]>): Prose {
  const longestFirst = [...names].sort(([, a], [, b]) => b.length - a.length);
  const paragraph = (words: string): Block => ({ type: 'paragraph', content: inlines(words, longestFirst) });
  return text.split('\n\n').map((block): Block => {
    if (block.startsWith('> ')) return { type: 'blockquote', content: [paragraph(block.slice(2))] };
    if (!block.startsWith('- ')) return paragraph(block);
    return {
      type: 'bulletList',
      content: block.split('\n').map((line) => ({ type: 'listItem', content: [paragraph(line.slice(2))] })),
    };
  });
}

/** A name is read whole, so that a star in it marks nothing. */
function inlines(words: string, names: Names): Inline[] {
  const found: Inline[] = [];
  let marks: Mark[] = [];
  for (let rest = words; rest !== '';) {
    const marked = marks.length > 0 ? { marks } : {};
    const token = /^(\*\*?|@|[^*@]+)/.exec(rest)?.[0] ?? rest;
    rest = rest.slice(token.length);
    if (token === '@') {
      const [id, label] = names.find(([, name]) => rest.startsWith(name)) ?? [];
      if (!id || !label) throw new Error(`Nothing in the sample is called ${rest.slice(0, 30)}.`);
      found.push({ type: 'mention', attrs: { id, label }, ...marked });
      rest = rest.slice(label.length);
    } else if (token.startsWith('*')) {
      marks = marks.length > 0 ? [] : [{ type: token === '**' ? 'bold' : 'italic' }];
    } else found.push({ type: 'text', text: token, ...marked });
  }
  return found;
}
