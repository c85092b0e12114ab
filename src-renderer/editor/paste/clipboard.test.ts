import { expect, test } from 'vitest';
import { sketch } from '@shared/markup/sketch.testkit';
import { proseOfClipboard } from './clipboard';

const paste = (text: string, html = '') => sketch(proseOfClipboard({ text, html }, {}));

test.each([
  ['## Tide\r\n\r\n### Ebb\r\nSlack', 'h1(Tide) ¶ h2(Ebb) ¶ Slack'],
  ['Kit:\n- rope\n- lamp', 'Kit: ¶ ul(rope • lamp)'],
  ['1. Row\n2. Land', 'ol1(Row • Land)'],
  ['•\tRope\n•\tLamp', 'ul(Rope • Lamp)'],
  ['1.\tRow\n2.\tLand', 'ol1(Row • Land)'],
  ['> Hush', 'quote(Hush)'],
  ['| A | B |\n|-|:-:|\n| 1 | 2 |', 'table(^A, ^B / 1, 2)'],
  ['Rope\t3\r\nLamp\t1\r\n', 'table(Rope, 3 / Lamp, 1)'],
  ['\tCount\nRope\t', 'table(, Count / Rope, )'],
  [' at [[The Weir|the wall]] ', ' at the wall '],
  ['It was *cold*, 2*3*4 degrees', 'It was i{cold}, 2*3*4 degrees'],
  ['Dusk.\n* * *\nDawn.', 'Dusk. ¶ ⁂ ¶ Dawn.'],
  ['\tShe ran.\n\tHe did not.', 'She ran. ¶ He did not.'],
  ['The bell\nrings twice\n\nand stops', 'The bell⏎rings twice ¶ and stops'],
  [
    'The ferry was late again, and nobody on the quay would say\nwhy it should be late on so calm a night, with the light-\nhouse lit.\n“Wait,” he said.',
    'The ferry was late again, and nobody on the quay would say why it should be late on so calm a night, with the light-house lit. ¶ “Wait,” he said.',
  ],
  [
    'The tide goes out beyond the bar and leaves the quay,\nAnd all the boats lie over on their sides to dry.',
    'The tide goes out beyond the bar and leaves the quay, ¶ And all the boats lie over on their sides to dry.',
  ],
])('%j', (text, expected) => expect(paste(text)).toBe(expected));

test.each([
  'Room #4 cost 2 * 3 * 4 pence*, d**n it, and d**n him.',
  '# of oars: 3',
  '#1 on the list was file_name_here & <this>.',
  '* The ferry runs on Sundays.',
  '- And if I refuse?',
  '1847. That was the year',
  '>5 men, or a\\b',
])('%j stays as it is', (text) => expect(paste(text)).toBe(text));

test('formatting outweighs plain text, unless it is only Markdown’s lines', () => {
  expect(paste('Rope3Lamp1', '<table><tr><td>Rope<td>3<tr><td>Lamp<td>1</table>')).toBe(
    'table(Rope, 3 / Lamp, 1)',
  );
  expect(paste('# Tide *x*', '<p># Tide <b>*x*</b>')).toBe('# Tide b{*x*}');
  expect(paste('# Tide\nIn', '<div># Tide</div><div>In</div>')).toBe('h1(Tide) ¶ In');
  expect(paste('', '')).toBe('');
});
