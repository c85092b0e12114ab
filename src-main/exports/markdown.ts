import { dieTitle } from '@shared/dice';
import type { ShownResult, Span } from '@shared/journal';
import { captionsOf } from '@shared/captions';
import type { Book, Chapter } from './book';

export function writeMarkdown(book: Book): string {
  const blocks = [`# ${escape(book.title)}`, `*${book.subtitle}*`];
  book.chapters.forEach((chapter, index) => {
    if (chapter.session !== book.chapters[index - 1]?.session) blocks.push(`## Session ${chapter.session}`);
    blocks.push(heading(chapter));
    for (const entry of chapter.entries) {
      if (entry.kind === 'result') blocks.push(quoted(entry.result));
      blocks.push(...paragraphs(entry.text));
    }
  });
  return `${blocks.join('\n\n')}\n`;
}

function heading({ scene, title }: Chapter): string {
  return `### Scene ${scene}${title && `: ${escape(title.replace(/\s+/g, ' '))}`}`;
}

/** Two trailing spaces are Markdown's line break. */
const BREAK = '  \n';

function paragraphs(text: string): string[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) =>
      linesOf(paragraph)
        .map((line) => guardStart(escape(line)))
        .join(BREAK),
    )
    .filter(Boolean);
}

function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

function quoted(result: ShownResult): string {
  const lines = [
    `**${inline(result.title, false)}**`,
    ...captionsOf(result).map(
      ({ label, name, keywords }) =>
        `${prefix(label)}${escape(name)}${keywords && ` (*${escape(keywords)}*)`}`,
    ),
    ...result.dice.map(({ label, dice }) => `${prefix(label ?? 'Dice')}${dice.map(dieTitle).join(', ')}`),
    ...result.lines.map((line) => inline(line.text, true)),
    ...result.notes.flatMap(({ label, text }) =>
      linesOf(text).map((line, index) => prefix(index === 0 ? label : undefined) + escape(line)),
    ),
  ];
  return lines.map((line) => `> ${guardStart(line)}`).join(BREAK);
}

function prefix(label: string | undefined): string {
  return label ? `${escape(label)}: ` : '';
}

function inline(spans: Span[], emphasis: boolean): string {
  return spans
    .map((span) => {
      if (typeof span === 'string') return escape(span);
      if ('who' in span) return escape(span.name);
      return emphasis ? escape(span.strong).replace(/\S(?:.*\S)?/s, '**$&**') : escape(span.strong);
    })
    .join('')
    .trim();
}

/** What a player typed stays text, in CommonMark and in the common extensions of it. */
function escape(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~$^]|&(?=#?\w+;)|%(?=%)|=(?==)/g, '\\$&');
}

/** A line that starts like a list, a rule or an underline would become one. */
function guardStart(line: string): string {
  return line.replace(/^[-+=:]/, '\\$&').replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2');
}
