import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { sectionsOfMarkdown } from '@shared/markup/markdown';
import { proseOfSections } from '@shared/markup/sections';
import { sketch } from '@shared/markup/sketch.testkit';
import { p, text } from '../campaigns.testkit';
import { escape, proseMarkdown } from './prose';

const reader = new MarkdownIt({ html: true });
const dialect = { depth: 3, mention: (_id, name) => escape(name), picture: () => null };

/** Each letter that is not a space, with `b`, `i` and `s` for its marks. */
const letters = (words: string, bold, italic, strike) =>
  [...words.replace(/\s/g, '')].map(
    (letter) => `${letter}${bold ? 'b' : ''}${italic ? 'i' : ''}${strike ? 's' : ''}`,
  );

function readBack(markdown: string) {
  const blocks = reader.parse(markdown, {});
  const marks = { strong: 0, em: 0, s: 0 };
  const found = (blocks[1]?.children ?? []).flatMap(({ type, tag, nesting, content }) => {
    const [, closing, name] = (type === 'html_inline' && /^<(\/?)(\w+)/.exec(content)) || [];
    if (name) marks[name] += closing ? -1 : 1;
    else if (tag in marks) marks[tag] += nesting;
    return type === 'text' ? letters(content, marks.strong, marks.em, marks.s) : [];
  });
  return { kinds: blocks.map(({ type }) => type), found };
}

test('any text with any emphasis reads back as one paragraph of the same letters and marks', () => {
  const unit = fc.constantFrom(...'ab1 \n.,"!*_`[]()<>#|~&;-+=:\\鐘。「é🔔');
  const run = fc.tuple(
    fc.string({ unit, minLength: 1, maxLength: 5 }),
    fc.subarray(['bold', 'italic', 'strike']),
  );
  fc.assert(
    fc.property(fc.array(run, { minLength: 1, maxLength: 5 }), (runs) => {
      const typed = runs.flatMap(([words, marks]) =>
        letters(words, marks.includes('bold'), marks.includes('italic'), marks.includes('strike')),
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

test('our own reader gives back every kind of block', () => {
  const odile = { type: 'mention', attrs: { id: 'Odile', label: 'the pilot' } };
  const row = (type, ...cells) => ({
    type: 'tableRow',
    content: cells.map((cell) => ({ type, content: [cell] })),
  });
  const body = row(
    'tableCell',
    p('a | b \\', { type: 'hardBreak' }, '- c'),
    p(odile, text(' gone', 'strike')),
  );
  const items = [p('1847. [[Not]] a <link>'), p('[x] ==or== [^1]')].map((each) => ({
    type: 'listItem',
    content: [each],
  }));
  const prose = [
    { type: 'heading', attrs: { level: 1 }, content: [text('Tide')] },
    { type: 'heading', attrs: { level: 2 }, content: [text('Ebb')] },
    { type: 'table', content: [row('tableHeader', p('Thing'), p()), body] },
    { type: 'table', content: [body] },
    { type: 'divider' },
    { type: 'blockquote', content: [{ type: 'table', content: [body] }, { type: 'divider' }] },
    { type: 'orderedList', attrs: { start: 3 }, content: items },
    { type: 'picture', attrs: { picture: 'quay.jpg', alt: 'The *old* [quay]' } },
    p(text('No,', 'bold', 'strike'), 'yes'),
  ];
  const markdown = proseMarkdown(prose, {
    depth: 3,
    mention: (id, name) => `[[${id}|${name}]]`,
    picture: (name, alt) => `![${escape(alt)}](${name})`,
  });
  const sections = sectionsOfMarkdown(markdown, {
    wikilink: (id, label) => ({ type: 'mention', attrs: { id, label } }),
    picture: (picture, alt) => [{ type: 'picture', attrs: { picture, alt } }],
  });
  expect(sketch(proseOfSections(sections, 4))).toBe(sketch(prose).replaceAll('s{ gone}', ' s{gone}'));
});
