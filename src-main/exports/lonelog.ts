import { cardCode } from '@shared/card-names';
import { captionsOf } from '@shared/captions';
import { isReading, plainText, type Line, type ResultCard, type ShownResult } from '@shared/journal';
import { inlineText, type Block, type Inline, type Prose } from '@shared/prose';
import { sessionHeading, standfirst, type Book, type Chapter, type Passage } from './book';
import type { WriterContext } from './context';
import { indexOf, type Subject } from './subjects';
import { captionLine, diceText, hasMark, linesOf, noteLines, printable, sheetProse } from './wording';

const TAGS: Record<Subject['kind'], string> = {
  character: 'N',
  place: 'L',
  item: 'Item',
  faction: 'N',
  thread: 'Thread',
  goal: 'Thread',
  clock: 'Clock',
  feature: 'E',
};

/** Lonelog's plain-text form. */
export function lonelogOf(book: Book, onChapter: WriterContext['onChapter']): string {
  const blocks = [
    `=== Campaign Log: ${escape(book.title)} ===\n[Ruleset] ${book.game}`,
    ...book.chapters.flatMap((chapter) => {
      onChapter(chapter);
      return [...headingsOf(chapter), ...chapter.passages.map((passage) => passageText(passage, book))];
    }),
    ...book.sheets.map((sheet) =>
      [`=== ${escape(sheet.name)} ===`, ...guarded(sheetProse(sheet), book)].join('\n'),
    ),
    ...indexOf(book).map(({ heading, subjects }) => {
      const lines = subjects.flatMap((each) => [tagOf(each, each.facts), ...guarded(each.notes, book)]);
      return [`=== ${heading} ===`, ...lines].join('\n');
    }),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The notation has no escape of its own, so a backslash keeps a typed arrow or tag from being read as one. */
function escape(text: string): string {
  return printable(text).replace(/(?<=[-=])>|(?<=\[#?\w{1,20}):/g, '\\$&');
}

function guarded(prose: Prose, book: Book): string[] {
  return proseLines(prose, book).map((line) => line.replace(/^(?=[@?=]|(d|tbl|gen):|S\d)/, '\\'));
}

function headingsOf(chapter: Chapter): string[] {
  const { opensSession, number, title } = chapter;
  return [
    opensSession ? `=== ${escape(sessionHeading(chapter))} ===` : '',
    `S${number}${title && ` *${escape(title)}*`}`,
    standfirst(chapter) && `(note: ${escape(standfirst(chapter))})`,
  ];
}

function tagOf({ kind, player, name }: Subject, facts = ''): string {
  const parts = [name, facts].filter(Boolean).map((part) => escape(part).replace(/[[\]|]/g, '\\$&'));
  return `[${player ? 'PC' : TAGS[kind]}:${parts.join('|')}]`;
}

function passageText({ result, body }: Passage, book: Book): string {
  if (!result)
    return body
      .map((block) => guarded([block], book).join('\n'))
      .filter(Boolean)
      .join('\n\n');
  return [...resultText(result), ...proseLines(body, book).map((line) => `=> ${line}`)].join('\n');
}

function resultText(result: ShownResult): string[] {
  const said = (role: Line['role']): string[] =>
    result.lines.filter((line) => line.role === role).map((line) => escape(plainText(line.text).trim()));
  const plain = (line: Inline[]): string => escape(line.map(inlineText).join(''));
  const sign = isReading(result) ? '?' : result.kind === 'action' || result.kind === 'roll' ? '@' : '=>';
  const thrown = [
    ...(result.cards.length > 0 ? [result.cards.map(codeOf).join(', ')] : []),
    ...result.dice.map((dice) => escape(diceText(dice))),
  ];
  const sums = said('working');
  return [
    `${sign} ${escape(plainText(result.title))}`,
    ...thrown.map((line) => `d: ${line}`),
    ...sums.map((line) => `${sign === '=>' ? '=>' : 'd:'} ${line}`),
    ...said('outcome').map((line) => `-> ${line}`),
    ...(isReading(result) ? captionsOf(result).map((caption) => `-> ${plain(captionLine(caption))}`) : []),
    ...said('consequence').map((line) => `=> ${line}`),
    ...[...said('remark'), ...noteLines(result.notes).map(plain)].map((line) => `(note: ${line})`),
  ];
}

function codeOf(card: ResultCard): string {
  const code = card.readAs ? `${cardCode(card)} read as ${cardCode(card.readAs)}` : cardCode(card);
  return card.label ? `${code} (${escape(card.label)})` : code;
}

function proseLines(prose: Prose, book: Book): string[] {
  return prose.flatMap((block) => blockLines(block, book));
}

function blockLines(block: Block, book: Book): string[] {
  if (block.type === 'picture') return [`(picture${block.attrs.alt && `: ${escape(block.attrs.alt)}`})`];
  if (block.type === 'divider') return ['* * *'];
  if (block.type === 'table')
    return block.content.map((row) => {
      const cells = row.content.map(({ content }) => proseLines(content, book).join(' '));
      return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
    });
  if (block.type === 'blockquote') return proseLines(block.content, book).map((line) => `| ${line}`);
  if (block.type === 'bulletList' || block.type === 'orderedList') {
    return block.content.flatMap((item, index) => {
      const marker = block.type === 'bulletList' ? '- ' : `${block.attrs.start + index}. `;
      return proseLines(item.content, book).map(
        (line, at) => (at ? ' '.repeat(marker.length) : marker) + line,
      );
    });
  }
  const text = (block.content ?? []).map((inline, at, all) => {
    const subject = inline.type === 'mention' && book.subjects.get(inline.attrs.id);
    // A tag can hold only the name, and the writer's own words matter more.
    const said = subject && subject.name === inlineText(inline) ? tagOf(subject) : escape(inlineText(inline));
    // Plain text can do without emphasis, but words that were struck out would read as if they stood.
    const [opens, closes] = [all[at - 1], all[at + 1]].map((next) =>
      hasMark(inline, 'strike') && !(next && hasMark(next, 'strike')) ? '~~' : '',
    );
    return `${opens}${said}${closes}`;
  });
  return linesOf(text.join(''));
}
