import type { Section } from '@shared/markup/sections';
import type { Inline, Paragraph, Prose } from '@shared/prose';
import type { SubjectKind } from '@shared/subjects';
import type { Found } from './found';

const KINDS: Record<string, SubjectKind> = {
  pc: 'person',
  n: 'person',
  f: 'person',
  l: 'place',
  item: 'item',
  inv: 'item',
  thread: 'thread',
  clock: 'clock',
  track: 'goal',
  e: 'feature',
};

/** `[N:Jonah|friendly]`, `[#N:Jonah]`, `[Clock:The tide 5/6]` */
const TAG = new RegExp(
  String.raw`(?<!\\)\[#?(${Object.keys(KINDS).join('|')}): ?((?:\\.|[^\\[\]|\n]){1,200})(?:\|((?:\\.|[^\\[\]]){0,1000}))?\]`,
  'gi',
);
const PART = /^=== (.+) ===$/;
const SCENE = /^(?:T\d+-)?S\d+[a-z]?(?:\.\d+)?(?: \*(.*)\*(.*))?$/;
const PLAY = /^([@?]|@\(.+?\)|d:|tbl:|gen:|->|=>) /;

export function isPlainLonelog(text: string): boolean {
  const lines = text.split('\n');
  if (lines.some((line) => /^(#+ |```)/.test(line)) && !/^=== /.test(text)) return false;
  return lines.some((line) => PART.test(line) || SCENE.test(line) || /^(d:|->|=>) /.test(line));
}

/** Its sessions are level 2 and its scenes level 3. Lines of play are kept as they are written, in quotes. */
export function sectionsOfLonelog(text: string, found: Found): Section[] {
  let section: Section = { level: 0, heading: [], body: [] };
  const sections = [section];
  let lines: string[] = [];
  const inlines = (line: string): Inline[] =>
    withTags(line, found, (words) => words.replace(/\\([>:[\]|])|^\\(?=[@?=]|(d|tbl|gen):|S\d)/g, '$1'));
  const endParagraph = (): void => {
    const content = lines.flatMap((line, at): Inline[] => [
      ...(at > 0 ? [{ type: 'hardBreak' } as const] : []),
      ...inlines(line),
    ]);
    const paragraph: Paragraph = { type: 'paragraph', content };
    if (lines.join() === '* * *') section.body.push({ type: 'divider' });
    else if (PLAY.test(lines[0] ?? '')) section.body.push({ type: 'blockquote', content: [paragraph] });
    else if (content.length > 0) section.body.push(paragraph);
    lines = [];
  };
  for (const line of text.split('\n').map((each) => each.trimEnd())) {
    const [part, scene] = [PART.exec(line)?.[1], SCENE.exec(line)];
    if (!line || part || scene) endParagraph();
    if (part || scene) {
      const level = /^session\b/i.test(part ?? '') ? 2 : 3;
      const heading = inlines(part ?? `${scene?.[1] ?? ''}${scene?.[2] ?? ''}`);
      sections.push((section = { level, heading, body: [] }));
    } else if (line) lines.push(line);
  }
  endParagraph();
  return sections;
}

/** For the Markdown form, whose tags stand in prose and in fences. */
export function withTagsLinked(prose: Prose, found: Found): Prose {
  return JSON.parse(JSON.stringify(prose), (key, value: unknown) =>
    key === 'content' && Array.isArray(value)
      ? (value as Inline[]).flatMap((node): object[] | Inline =>
          node.type === 'text'
            ? withTags(node.text, found, String).map((part) => ({ ...part, marks: node.marks }))
            : node,
        )
      : value,
  ) as Prose;
}

/** A tag becomes a mention, and what else it says follows in brackets. */
function withTags(line: string, found: Found, unescaped: (words: string) => string): Inline[] {
  const plain = (words: string): Inline[] => (words ? [{ type: 'text', text: unescaped(words) }] : []);
  const inlines: Inline[] = [];
  let start = 0;
  for (const { 0: whole, 1: tag = '', 2: named = '', 3: rest = '', index } of line.matchAll(TAG)) {
    const [, written = '', progress] = /^(.*?)(?: (\d+\/\d+))?$/.exec(named.trim()) ?? [];
    const name = unescaped(written);
    const mention = found.mention(name, name, KINDS[tag.toLowerCase()]);
    if (!mention) continue;
    const facts = [progress, ...rest.split(/(?<!\\)\|/).map((fact) => fact.trim())].filter(Boolean);
    inlines.push(...plain(line.slice(start, index)), mention);
    inlines.push(...plain(facts.length > 0 ? ` (${facts.join(', ')})` : ''));
    start = index + whole.length;
  }
  return [...inlines, ...plain(line.slice(start))];
}
