import { expect, test } from 'vitest';
import { sectionsOfHtml } from './html';
import { proseOfSections } from './sections';
import { sketch } from './sketch.testkit';

const read = (html: string) => sketch(proseOfSections(sectionsOfHtml(html)));

const wordItem = (level: number, sign: string, words: string) =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:l0 level${level} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${sign}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]><span lang=EN-GB>${words}</span><o:p></o:p></p>\n\n`;
const word = (...body: string[]) =>
  `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=ProgId content=Word.Document>
<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--><style><!-- @list l0:level1 {mso-level-text:o;} --></style>
</head><body lang=EN-GB><!--StartFragment-->\n${body.join('')}<!--EndFragment--></body></html>`;

test('Word’s list is a real nested list, without its bullets', () => {
  const items = [
    wordItem(1, '·', 'Boat'),
    wordItem(2, 'o', 'Two\noars'),
    wordItem(3, '§', 'One <s>sound</s> cracked'),
    wordItem(2, 'o', 'Bailer'),
    wordItem(1, '·', 'Lamp'),
  ];
  expect(read(word(...items))).toBe('ul(Boat ¶ ul(Two oars ¶ ul(One s{sound} cracked) • Bailer) • Lamp)');
});

test('Word’s numbers, letters and spacing', () => {
  const gap = '<p class=MsoNormal><o:p>&nbsp;</o:p></p>';
  const body = [
    wordItem(1, '3.', 'Row'),
    wordItem(2, 'a.', 'Hard'),
    wordItem(1, '4.', 'Land'),
    gap,
    '<p>Then</p>',
  ];
  expect(read(word(...body, wordItem(2, 'o', 'Deep'), wordItem(1, '·', 'Out')))).toBe(
    'ol3(Row ¶ ol1(Hard) • Land) ¶ Then ¶ ul(Deep • Out)',
  );
});

test('Google Docs’ lists and marks', () => {
  const span = (style: string, words: string) =>
    `<span style="${style};white-space:pre-wrap">${words}</span>`;
  const item = (level: number, inner: string) =>
    `<li aria-level="${level}"><p role="presentation">${inner}</p></li>`;
  const html = `<b style="font-weight:normal;" id="docs-internal-guid-1"><ul>${item(1, span('font-weight:700', 'Boat'))}
<ul>${item(2, span('font-weight:400;text-decoration:line-through', 'Oars'))}</ul>
${item(1, span('font-style:italic;text-decoration:none', 'Lamp'))}</ul><br><p>${span('font-weight:400', 'Go')}</p></b>`;
  expect(read(html)).toBe('ul(b{Boat} ¶ ul(s{Oars}) • i{Lamp}) ¶ Go');
});

test('a table too wide to fill in keeps its cells apart as paragraphs', () => {
  expect(read(`<table><tr>${'<td colspan=50>a'.repeat(3)}<tr><td>b</table>`)).toBe('a ¶ a ¶ a ¶ b');
});

test.each([
  ['<table><tr><td>Rope<td>3<tr><td>Lamp<td>1</table>', 'table(Rope, 3 / Lamp, 1)'],
  [
    '<table><caption>Kit</caption><thead><tr><th>A<th>B<tbody><tr><td><ul><li>x<li>y</ul></table>',
    'Kit ¶ table(^A, ^B / x ¶ y, )',
  ],
  ['<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d</table>', 'table(a, b,  / , c, d)'],
  ['<table><tr><td><h1>Framed</h1><p>words</table>', 'h1(Framed) ¶ words'],
  ['<ul><li>a</ul><ul><li>b<ol><li>c</ol></ul>', 'ul(a) ¶ ul(b ¶ ol1(c))'],
  ['<ul><li><blockquote>a</blockquote></ul>', 'ul( ¶ quote(a))'],
  ['<p align=center>* * *</p><hr>', '⁂ ¶ ⁂'],
  ['<p> a <b> b </b>\n c <br> d<br></p>', 'a b{b }c⏎d'],
  ['<a href="https://example.org">a</a><script>b</script><span style="display:none">c</span>', 'a'],
])('%s', (html, expected) => expect(read(html)).toBe(expected));
