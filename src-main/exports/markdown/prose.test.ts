import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { p, text } from '../campaigns.testkit';
import { escape, proseMarkdown } from './prose';

const reader = new MarkdownIt({ html: true });
const dialect = { depth: 3, mention: (_id, name) => escape(name), picture: () => null };

/** Each letter that is not a space, with `b` and `i` for its marks. */
const letters = (words: string, bold, italic) =>
  [...words.replace(/\s/g, '')].map((letter) => `${letter}${bold ? 'b' : ''}${italic ? 'i' : ''}`);

function readBack(markdown: string) {
  const blocks = reader.parse(markdown, {});
  const marks = { strong: 0, em: 0 };
  const found = (blocks[1]?.children ?? []).flatMap(({ type, tag, nesting, content }) => {
    const [, closing, name] = (type === 'html_inline' && /^<(\/?)(\w+)/.exec(content)) || [];
    if (name) marks[name] += closing ? -1 : 1;
    else if (tag in marks) marks[tag] += nesting;
    return type === 'text' ? letters(content, marks.strong, marks.em) : [];
  });
  return { kinds: blocks.map(({ type }) => type), found };
}

test('any text with any emphasis reads back as one paragraph of the same letters and marks', () => {
  const unit = fc.constantFrom(...'ab1 \n.,"!*_`[]()<>#|~&;-+=:\\鐘。「é🔔');
  const run = fc.tuple(fc.string({ unit, minLength: 1, maxLength: 5 }), fc.subarray(['bold', 'italic']));
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 5 }), (runs) => {
      const typed = runs.flatMap(([words, marks]) =>
        letters(words, marks.includes('bold'), marks.includes('italic')),
      );
      fc.pre(typed.length > 0);
      const markdown = proseMarkdown([p(...runs.map(([words, marks]) => text(words, ...marks)))], dialect);
      expect(readBack(markdown), markdown).toEqual({
        kinds: ['paragraph_open', 'inline', 'paragraph_close'],
        found: typed,
      });
    }),
    { seed: 6, numRuns: 5000 },
  );
});

test('two lists in a row stay two', () => {
  const list = { type: 'bulletList', content: [{ type: 'listItem', content: [p('oar')] }] } as const;
  expect(reader.render(proseMarkdown([list, p(), list], dialect)).match(/<ul>/g)).toHaveLength(2);
});
