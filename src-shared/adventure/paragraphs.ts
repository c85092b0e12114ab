import MarkdownIt from 'markdown-it';
import type { Span } from '../journal';

const markdown = new MarkdownIt('zero').enable(['list', 'emphasis', 'escape']);

/** Bold and italics are all that is read as Markdown. Lines run on, except those of a list. */
export function paragraphsOf(text: string): Span[][] {
  const lines = text.split('\n');
  const starts = [...new Set(markdown.parse(text, {}).flatMap(({ map }) => map?.[0] ?? []))];
  return starts
    .map((start, index) => lines.slice(start, starts[index + 1]).join(' '))
    .map((paragraph) =>
      paragraph
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^[-*+] /, '• '),
    )
    .filter(Boolean)
    .map(spansOf);
}

function spansOf(paragraph: string): Span[] {
  const open = { strong: 0, em: 0 };
  return (markdown.parseInline(paragraph, {})[0]?.children ?? []).flatMap(
    ({ tag, nesting, content }): Span[] => {
      if (tag === 'strong' || tag === 'em') open[tag] += nesting;
      if (!content) return [];
      return [open.strong > 0 ? { strong: content } : open.em > 0 ? { emphasis: content } : content];
    },
  );
}
