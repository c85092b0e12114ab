import { z } from 'zod';
import { idField, LIMITS, writingField } from './fields';
import { pictureField } from './pictures';

export type Mark = { type: 'bold' | 'italic' | 'strike' };

/**
 * A mention's `label` is the words that it shows. With `typed` they are the writer's own, such as a nickname, and
 * stay. Otherwise they are the subject's name, and are replaced by today's when the entry is read.
 */
export type Inline =
  | { type: 'text'; text: string; marks?: Mark[] }
  | { type: 'mention'; attrs: { id: string; label: string; typed?: true }; marks?: Mark[] }
  | { type: 'hardBreak' };

export interface ListItem {
  type: 'listItem';
  content: Block[];
}

export interface Paragraph {
  type: 'paragraph';
  content?: Inline[];
}

export interface TableCell {
  type: 'tableCell' | 'tableHeader';
  content: Paragraph[];
}

/** No cell spans another, so every row of a table has as many. */
export interface TableRow {
  type: 'tableRow';
  content: TableCell[];
}

/** A picture's `alt` is its caption. A divider is a pause within a scene: `* * *`. */
export type Block =
  | Paragraph
  | { type: 'heading'; attrs: { level: 1 | 2 }; content?: Inline[] }
  | { type: 'blockquote'; content: Block[] }
  | { type: 'bulletList'; content: ListItem[] }
  | { type: 'orderedList'; attrs: { start: number }; content: ListItem[] }
  | { type: 'picture'; attrs: { picture: string; alt: string } }
  | { type: 'divider' }
  | { type: 'table'; content: TableRow[] };

/** The player's writing, in the shape that ProseMirror gives it. Text in it is only ever text. */
export type Prose = Block[];

export const DEEPEST = 12;

const marks = z.array(z.object({ type: z.enum(['bold', 'italic', 'strike']) })).optional();
export const mentionField = z.object({
  id: idField,
  label: z.string().max(LIMITS.name),
  typed: z.literal(true).optional(),
});
const inlines = z
  .array(
    z.discriminatedUnion('type', [
      z.object({ type: z.literal('text'), text: z.string().min(1), marks }),
      z.object({
        type: z.literal('mention'),
        attrs: mentionField,
        marks,
      }),
      z.object({ type: z.literal('hardBreak') }),
    ]),
  )
  .optional();

const paragraph = z.object({ type: z.literal('paragraph'), content: inlines });
const cell = z.object({ type: z.enum(['tableCell', 'tableHeader']), content: z.array(paragraph).min(1) });
const row = z.object({ type: z.literal('tableRow'), content: z.array(cell).min(1) });

/** Built to a fixed depth, so that nothing nested without end is ever walked. */
function blocksTo(depth: number): z.ZodType<Prose> {
  if (depth === 0) return z.never(`Lists and quotes can be nested at most ${DEEPEST} deep.`);
  return blocksOf(blocksTo(depth - 1));
}

/** To any depth, as the editor allows. This is for drafts: a request goes through `proseField`. */
export const proseSchema: z.ZodType<Prose> = z.lazy(() => blocksOf(proseSchema));

function blocksOf(content: z.ZodType<Prose>): z.ZodType<Prose> {
  const items = z.array(z.object({ type: z.literal('listItem'), content }));
  return z.array(
    z.discriminatedUnion('type', [
      paragraph,
      z.object({
        type: z.literal('heading'),
        attrs: z.object({ level: z.literal([1, 2]) }),
        content: inlines,
      }),
      z.object({ type: z.literal('blockquote'), content }),
      z.object({ type: z.literal('bulletList'), content: items }),
      z.object({
        type: z.literal('orderedList'),
        attrs: z.object({ start: z.int().catch(1) }),
        content: items,
      }),
      z.object({
        type: z.literal('picture'),
        attrs: z.object({ picture: pictureField, alt: z.string().max(LIMITS.line) }),
      }),
      z.object({ type: z.literal('divider') }),
      z.object({ type: z.literal('table'), content: z.array(row).min(1) }),
    ]),
  );
}

/** Plain text is taken too, with a blank line between paragraphs. */
export const proseField: z.ZodType<Prose | string> = z.unknown().transform((input, context) => {
  const parsed = typeof input === 'string' ? writingField.safeParse(input) : PROSE.safeParse(input);
  const checked = parsed.success ? writingField.safeParse(asText(parsed.data)) : parsed;
  if (parsed.success && checked.success) return parsed.data;
  const message = checked.error?.issues[0]?.message ?? '';
  // Only our own sentences end in a full stop.
  context.addIssue(
    message.endsWith('.') ? message : 'That writing is in a form that Wheelhouse cannot keep.',
  );
  return z.NEVER;
});
const PROSE = blocksTo(DEEPEST + 1);

export function asProse(writing: Prose | string): Prose {
  if (typeof writing !== 'string') return writing;
  return writing
    .split(/\r?\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => ({
      type: 'paragraph',
      content: paragraph
        .split(/\r?\n/)
        .filter(Boolean)
        .flatMap((text, index): Inline[] => [
          ...(index > 0 ? [{ type: 'hardBreak' } as const] : []),
          { type: 'text', text },
        ]),
    }));
}

export function asText(writing: Prose | string): string {
  if (typeof writing === 'string') return writing;
  return leavesOf(writing)
    .map((block) =>
      block.type === 'picture' ? block.attrs.alt : (block.content ?? []).map(inlineText).join(''),
    )
    .filter(Boolean)
    .join('\n\n');
}

export function inlineText(inline: Inline): string {
  if (inline.type === 'hardBreak') return '\n';
  return inline.type === 'text' ? inline.text : inline.attrs.label;
}

/** The paragraphs, headings and pictures, in order, out of any lists, quotes and tables. */
export function leavesOf(prose: Prose): Extract<Block, { type: 'paragraph' | 'heading' | 'picture' }>[] {
  return prose.flatMap((block) => {
    if (block.type === 'divider') return [];
    if (block.type === 'blockquote') return leavesOf(block.content);
    if (block.type === 'table')
      return block.content.flatMap((row) => row.content.flatMap((cell) => cell.content));
    if (block.type === 'bulletList' || block.type === 'orderedList') {
      return block.content.flatMap((item) => leavesOf(item.content));
    }
    return [block];
  });
}

export function mentionsIn(prose: Prose): Extract<Inline, { type: 'mention' }>[] {
  return leavesOf(prose)
    .flatMap((block) => (block.type === 'picture' ? [] : (block.content ?? [])))
    .filter((inline) => inline.type === 'mention');
}

/** What the `ask` command needs, for a question's mentions to be linked in the words that were typed. */
export function askedAbout(question: Prose): {
  about: string[];
  called: { id: string; label: string; typed?: true }[];
} {
  const called = mentionsIn(question).map(({ attrs }) => attrs);
  return { about: called.map(({ id }) => id), called };
}

export function isBlank(prose: Prose): boolean {
  return (
    !asText(prose).trim() &&
    !leavesOf(prose).some((block) => block.type === 'picture') &&
    !prose.some((block) => block.type === 'divider' || block.type === 'table')
  );
}

export function isHeaderRow(row?: TableRow): boolean {
  return row?.content.every((cell) => cell.type === 'tableHeader') ?? false;
}

/** The chosen mentions become the plain words that they showed, and leave no seam in the text. */
export function unlinked(prose: Prose, chosen: (mention: { id: string; label: string }) => boolean): Prose {
  return JSON.parse(JSON.stringify(prose), (key, value: Inline | Inline[] | null) => {
    if (Array.isArray(value)) return key === 'content' ? joined(value) : value;
    if (value?.type !== 'mention' || !chosen(value.attrs)) return value;
    return { type: 'text', text: value.attrs.label || ' ', ...(value.marks && { marks: value.marks }) };
  }) as Prose;
}

function joined(nodes: Inline[]): Inline[] {
  const all: Inline[] = [];
  for (const node of nodes) {
    const last = all.at(-1);
    if (
      node.type === 'text' &&
      last?.type === 'text' &&
      JSON.stringify(last.marks) === JSON.stringify(node.marks)
    )
      last.text += node.text;
    else all.push(node);
  }
  return all;
}
