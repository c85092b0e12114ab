import { isName, plainText, type Entry } from '@shared/journal';
import { asText, mentionsIn } from '@shared/prose';
import type { Naming } from './lexicon';

/** Not a character, so no text holds it. */
const MARK = '\uffff';

/** What the player typed in an entry, a question and then their prose, and where the mentions lie in it. */
export function writingIn(entry: Entry): { written: string; links: Naming[] } {
  const links: Naming[] = [];
  let written = '';
  for (const span of entry.kind === 'result' && entry.result.kind === 'question' ? entry.result.title : []) {
    const from = written.length;
    written += plainText([span]);
    if (isName(span)) links.push({ id: span.who, from, to: written.length });
  }
  if (written && entry.text) written += '\n';
  const mentions = mentionsIn(entry.body);
  // The same words may come earlier unlinked, so each mention is marked for as long as it takes to find it.
  const labels = mentions.map(({ attrs }) => attrs.label);
  for (const { attrs } of mentions) attrs.label = MARK + attrs.label;
  const marked = mentions.length > 0 ? asText(entry.body) : '';
  let at = -1;
  mentions.forEach(({ attrs }, index) => {
    attrs.label = labels[index] ?? '';
    at = marked.indexOf(MARK, at + 1);
    const from = written.length + at - index;
    links.push({ id: attrs.id, from, to: from + attrs.label.length });
  });
  return { written: written + entry.text, links };
}
