import MarkdownIt from 'markdown-it';
import { tidy } from '../grids';

const markdown = new MarkdownIt({ html: true });

/** Links, and dice with a multiplier, are not Markdown's to read. */
const KEPT = /\[\[[^[\]]+\]\]|(?<=d\d+ ?)\*(?= ?\d)/g;
const HELD = '\ue000';

/** The words of a line of Markdown. */
export function withoutMarkdown(written: string): string {
  // Plain bold is most of the markup in tables, and is not worth a parser's time.
  const text = written.replace(/(?<![\w*\\])(\*\*|__)(?=\S)([^*_]+)(?<=\S)\1(?![\w*])/g, '$2');
  if (!/[*_`[<&\\~=%]/.test(text)) return tidy(text);
  const kept = text.match(KEPT) ?? [];
  const bare = text
    .replaceAll(HELD, '')
    .replace(KEPT, HELD)
    .replace(/%%.*?%%|\[\^\w+\]/g, '')
    .replace(/==(\S.*?)==/g, '$1');
  const tokens = markdown.parseInline(bare, {})[0]?.children ?? [];
  const words = tokens.map(({ type, content }) => {
    if (type === 'html_inline') return /^<\/?(br|p|li|div)\b/i.test(content) ? ' ' : '';
    return type.endsWith('break') ? ' ' : type === 'image' ? '' : content;
  });
  return tidy(
    words
      .join('')
      .replace(/\*\*|(?<!_)__(?!_)/g, '')
      .replaceAll(HELD, () => kept.shift() ?? ''),
  );
}
