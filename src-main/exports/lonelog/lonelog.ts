import { isBookkeeping } from '@shared/journal';
import { shownCaption } from '@shared/pictures';
import { inlineText, type Block, type Prose } from '@shared/prose';
import { sessionHeading, standfirst, type Book } from '../book';
import type { WriterContext } from '../context';
import { escape as escapeMarkdown, proseMarkdown, type Dialect } from '../markdown/prose';
import { indexOf } from '../subjects';
import { hasMark, linesOf, printable, sheetProse } from '../wording';
import { resultLines, trackingLines } from './results';
import { escape, mentionTag, standingTags } from './tags';

/** Lonelog's two forms have the same notation, and differ in what is round it. */
interface Form {
  header(fields: [name: string, value: string][]): string;
  part(name: string): string;
  scene(number: number, title: string): string;
  /** With the player's reading of it. */
  play(lines: string[], reading: Prose): string;
  prose(prose: Prose): string;
}

export function lonelogOf(book: Book, onChapter: WriterContext['onChapter'], inMarkdown = false): string {
  const form = inMarkdown ? markdownForm(book) : plainForm(book);
  const day = (at: number): string => new Date(at).toLocaleDateString('sv');
  const fields: [string, string][] = [
    ['Title', book.title],
    ['Ruleset', book.game],
    ['Player', book.edition.author],
    ['Start Date', day(Math.min(book.begunAt, book.playedAt))],
    ['Last Update', day(book.playedAt)],
  ];
  const blocks = [
    form.header(fields.filter(([, value]) => value)),
    ...book.chapters.flatMap((chapter) => {
      onChapter(chapter);
      const passages = chapter.passages.map(({ result, body }) => {
        const tracked = result && trackingLines(result, book);
        const isSkipped = book.detail === 'book' && !!result && isBookkeeping(result) && !tracked;
        return result && !isSkipped ? form.play(tracked ?? resultLines(result), body) : form.prose(body);
      });
      return [
        chapter.opensSession ? form.part(sessionHeading(chapter)) : '',
        form.scene(chapter.number, chapter.title),
        standfirst(chapter) && form.play([`(note: ${escape(standfirst(chapter))})`], []),
        ...passages,
      ];
    }),
    ...book.sheets.flatMap((sheet) => [form.part(sheet.name), form.prose(sheetProse(sheet))]),
    ...indexOf(book).flatMap(({ heading, subjects }) => [
      form.part(heading),
      ...subjects.flatMap((each) => [form.play([standingTags(each)], []), form.prose(each.notes)]),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function plainForm(book: Book): Form {
  const guarded = (block: Block): string[] =>
    blockLines(block, book).map((line) => line.replace(/^(?=[@?=]|(d|tbl|gen):|S\d)/, '\\'));
  return {
    header: (fields) =>
      [
        `=== Campaign Log: ${escape(book.title)} ===`,
        ...fields.map(([name, value]) => `[${name}] ${escape(value)}`),
      ].join('\n'),
    part: (name) => `=== ${escape(name)} ===`,
    scene: (number, title) => `S${number}${title && ` *${escape(title)}*`}`,
    play: (lines, reading) => [...lines, ...proseLines(reading, book).map((line) => `=> ${line}`)].join('\n'),
    prose: (prose) => prose.flatMap((block) => guarded(block).join('\n') || []).join('\n\n'),
  };
}

function markdownForm(book: Book): Form {
  const dialect: Dialect = {
    depth: 3,
    mention(id, words) {
      const subject = book.subjects.get(id);
      return subject?.name === words ? mentionTag(subject, escapeMarkdown) : escapeMarkdown(words);
    },
    picture: () => null,
  };
  // A tag with a bracket or a colon straight after it would be taken for a link.
  const prose = (blocks: Prose): string => proseMarkdown(blocks, dialect).replace(/\](?=[(:])/g, ']\\');
  return {
    header(fields) {
      const lines = fields.map(
        ([name, value]) => `${name.toLowerCase().replace(' ', '_')}: ${JSON.stringify(printable(value))}`,
      );
      return `---\n${lines.join('\n')}\n---\n\n# ${escapeMarkdown(book.title)}`;
    },
    part: (name) => `## ${escapeMarkdown(name)}`,
    scene: (number, title) => `### S${number}${title && ` *${escapeMarkdown(title)}*`}`,
    play: (lines, reading) =>
      [['```lonelog', ...lines, '```'].join('\n'), prose(reading)].filter(Boolean).join('\n\n'),
    prose,
  };
}

function proseLines(prose: Prose, book: Book): string[] {
  return prose.flatMap((block) => blockLines(block, book));
}

function blockLines(block: Block, book: Book): string[] {
  if (block.type === 'picture') {
    const caption = shownCaption(block.attrs.alt);
    return [`(picture${caption && `: ${escape(caption)}`})`];
  }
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
    const said =
      subject && subject.name === inlineText(inline) ? mentionTag(subject) : escape(inlineText(inline));
    // Plain text can do without emphasis, but words that were struck out would read as if they stood.
    const [opens, closes] = [all[at - 1], all[at + 1]].map((next) =>
      hasMark(inline, 'strike') && !(next && hasMark(next, 'strike')) ? '~~' : '',
    );
    return `${opens}${said}${closes}`;
  });
  return linesOf(text.join(''));
}
