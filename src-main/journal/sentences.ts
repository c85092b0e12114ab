import { ABBREVIATED } from '@shared/names';

const SENTENCES = new Intl.Segmenter('en-GB', { granularity: 'sentence' });

interface Sentence {
  from: number;
  text: string;
}

/** A quotation is never divided: all of it, with who said it, is one sentence. */
export function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (const { segment, index } of SENTENCES.segment(text)) {
    const last = sentences.at(-1);
    if (last && runsOn(last.text, segment)) last.text += segment;
    else sentences.push({ from: index, text: segment });
  }
  return sentences.filter((sentence) => sentence.text.trim());
}

function runsOn(before: string, next: string): boolean {
  if (before.endsWith('\n')) return false;
  const count = (marks: RegExp): number => before.match(marks)?.length ?? 0;
  const quoting =
    count(/[“«「]/g) > count(/[”»」]/g) ||
    count(/"/g) % 2 === 1 ||
    count(/‘|(?<=^|\s)'(?=\p{L})/gu) > count(/(?<=\S)[’'](?!\p{L})/gu);
  return quoting || (before.endsWith('. ') && ABBREVIATED.test(before.slice(0, -2))) || /^\p{Ll}/u.test(next);
}
