import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asText, proseField } from '../prose';
import { sectionsOfMarkdown } from './markdown';
import { proseOfSections, type Links } from './sections';
import { sketch } from './sketch.testkit';

const links: Links = {
  wikilink: (target, label) =>
    /Odile$/.test(target) ? { type: 'mention', attrs: { id: target, label } } : undefined,
  embed: (picture, alt) =>
    /png$/.test(picture) ? [{ type: 'picture', attrs: { picture, alt } }] : undefined,
  picture: (picture, alt) =>
    /png$/.test(picture) ? [{ type: 'picture', attrs: { picture, alt } }] : undefined,
};
const read = (text: string, given = links) => proseOfSections(sectionsOfMarkdown(text, given));

test.each([
  ['# Tide\n\n##### Ebb\nSlack', 'h1(Tide) ¶ h2(Ebb) ¶ Slack'],
  ['**Run**, *now*, ~~walk~~ <em>on</em>', 'b{Run}, i{now}, s{walk} i{on}'],
  ['- rope\n    - tarred\n- lamp\n\n3. oil\n4. wick', 'ul(rope ¶ ul(tarred) • lamp) ¶ ol3(oil • wick)'],
  ['> Hush\n>\n> > now', 'quote(Hush ¶ quote(now))'],
  ['Dusk\n\n* * *\n\nDawn', 'Dusk ¶ ⁂ ¶ Dawn'],
  ['| Thing | Count |\n|---|--:|\n| Rope | 3 |', 'table(^Thing, ^Count / Rope, 3)'],
  ['|  |  |\n|-|-|\n| Rope | 3<br>or 4 |', 'table(Rope, 3⏎or 4)'],
  ['a | b\n-|-\n[[Odile|the pilot]] | 2 | spare', 'table(^a, ^b, ^ / @Odile:the pilot, 2, spare)'],
  ['[[Odile]], [[Cast/Odile#^a1|pilot]], **[[Odile]]**', '@Odile:Odile, @Cast/Odile:pilot, b{@Odile:Odile}'],
  ['[[The Weir]], [[Weir|the wall]], [[Weir#Gate]]', 'The Weir, the wall, Weir › Gate'],
  ['[her *self*](Cast/Odile.md), [it](The%20Weir.md)', '@Cast/Odile:her self, it'],
  ['See ![[map.png|The marsh|300]] here', 'See ¶ picture(map.png: The marsh) ¶ here'],
  ['![[Tide tables]] ![A gull](gull.gif) ![Quay](a%20b.png)', 'Tide tables A gull ¶ picture(a b.png: Quay)'],
  ['1847. That was the year\n\n1850. So was that', '1847. That was the year ¶ 1850. So was that'],
  ['The bell\nrings twice', 'The bell⏎rings twice'],
  [
    'The ferry was late again, and nobody on the quay would say why it\nshould be late on so calm a night.',
    'The ferry was late again, and nobody on the quay would say why it should be late on so calm a night.',
  ],
  ['\tShe *ran*.\n\n    He did not.', 'She i{ran}. ¶ He did not.'],
  ['`d6` then\n```js\nroll  *twice*\nagain\n```', 'd6 then ¶ roll  *twice*⏎again'],
  [
    '[chart](https://example.org "Tides") <https://example.org/a>',
    'chart (https://example.org, Tides) https://example.org/a',
  ],
  ['Late.[^1]\n\n[^1]: Again\n\n[Odile]: Run', 'Late.[1] ¶ [1]: Again ¶ [Odile]: Run'],
  [
    '<div class="x">Salt <b>bell</b></div>\n\nHe <sighs> <!-- mend --> <a long pause>',
    'Salt b{bell} ¶ He <sighs> mend <a long pause>',
  ],
  ['<script>ring()</script>', '<script>ring()</script>'],
  ['> [!warning] Tide\n> ==Rising==\n\n- [x] oars', 'quote(b{Warning:} Tide⏎Rising) ¶ ul(☑ oars)'],
  ['---\nsession: 2\n---\n# Tide', 'session: 2 ¶ h1(Tide)'],
])('%j', (markdown, expected) => expect(sketch(read(markdown))).toBe(expected));

test('sections keep the level of their headings', () => {
  const sections = sectionsOfMarkdown('Before\n\n### Tide\n\nIn\n\n> # Quoted\n\n# Ebb');
  expect(sections.map(({ level, body }) => [level, sketch(body)])).toEqual([
    [0, 'Before'],
    [3, 'In ¶ quote(h1(Quoted))'],
    [1, ''],
  ]);
});

test('what is nested too deep is kept flat', () => {
  const lists = Array.from({ length: 40 }, (_, depth) => `${'  '.repeat(depth)}- w${depth}`).join('\n');
  const prose = read(`${'> '.repeat(60)}deep\n\n${lists}\n\n${'<div>'.repeat(3000)}end`);
  expect(proseField.safeParse(prose).success).toBe(true);
  expect(asText(prose).split(/\s+/)).toHaveLength(42);
});

test('any Markdown gives prose that can be saved, with every word', () => {
  const signs = fc.constantFrom(
    ...'\n,\n,\n\n,# ,###### ,> ,- ,1. ,    ,\t,*,**,~~,`,\n```\n,|,\n|-|-|\n,[,],(,),](,[^,]: ,!,<,<!--,-->,<br>,<b>,</b>,<td>,<table>,<li>,<style>,\n---\n,==,%%,\\,&'.split(
      ',',
    ),
  );
  fc.assert(
    fc.property(fc.array(fc.array(signs, { maxLength: 3 }), { maxLength: 14 }), (gaps) => {
      const text = gaps.map((gap, at) => `${gap.join('')} w${at}x `).join('');
      const prose = read(text, {});
      expect(proseField.safeParse(prose).success).toBe(true);
      const kept = asText(prose);
      // A wikilink with words of its own does not show its target.
      fc.pre(!/\[\[/.test(text));
      expect(
        gaps.map((_, at) => `w${at}x`).filter((word) => !kept.includes(word)),
        text,
      ).toEqual([]);
    }),
    { seed: 4, numRuns: 600 },
  );
});
