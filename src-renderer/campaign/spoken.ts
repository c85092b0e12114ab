import { captionsOf } from '@shared/captions';
import { dieTitle } from '@shared/dice';
import { plainText, type Entry } from '@shared/journal';

/** An entry as a screen reader announces it. */
export function spoken(entry: Entry): string {
  if (entry.kind === 'scene') return `Session ${entry.session}, scene ${entry.scene} begins.`;
  if (entry.kind === 'prose') return '';
  const { result } = entry;
  return [
    plainText(result.title),
    ...result.lines.map((line) => plainText(line.text)),
    ...captionsOf(result).map(({ label, name, keywords }) =>
      [label, name, keywords].filter(Boolean).join(': '),
    ),
    ...result.dice.map(({ dice }) => dice.map(dieTitle).join(', ')),
  ]
    .map((part) => (/[.?!]$/.test(part) ? part : `${part}.`))
    .join(' ');
}
