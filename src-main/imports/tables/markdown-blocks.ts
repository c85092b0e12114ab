import { frontMatterOf } from '@shared/markup/front-matter';
import { tidy, type GridRow } from '../grids';
import type { Line } from '../table-lines';

/** A list, a table or a paragraph of a note. */
export interface Block {
  kind: 'table' | 'list' | 'lines';
  lines: Line[];
  /** The headings that it is under, outermost first. */
  headings: string[];
  /** Shared by the blocks under one heading. */
  section: number;
  /** Obsidian's `^id`. */
  id?: string;
}

const ITEM = /^([-*+•]|\d{1,7}[.)]) +\S/;
const RULER = /^\|? *:?-+:? *(\| *:?-*:? *)+$|^\| *:?-+:? *$/;
const BLOCK_ID = /(?:^|[ |])\^([\w-]+)$/;

/** More lenient than Markdown, as Obsidian is: a table's rows may be ragged, and an id may follow at once. */
export function blocksOf(note: string): Block[] {
  const blank = (part: string): string => part.replace(/[^\n]/g, '');
  const source = note
    .replace(frontMatterOf(note).whole, blank)
    .replace(/^(```|~~~)(?!(md|markdown)\n)\S.*\n[^]*?^\1|^%%[^]*?%%|<!--[^]*?-->/gm, blank)
    .split('\n')
    .map((line) => line.replace(/^(> ?)+/, '').trimEnd());
  const blocks: Block[] = [];
  let [headings, section] = [[] as string[], 0];
  let open: Block | undefined;
  let apart = false;
  source.forEach((written, at) => {
    const id = written.includes('^') ? BLOCK_ID.exec(written)?.[1] : undefined;
    const text = tidy(id ? written.slice(0, -id.length - 1) : written);
    const below = source[at + 1]?.trim() ?? '';
    const underlined = text && !open && /^(={3,}|-{3,})$/.test(below) && !ITEM.test(text);
    const [, marks = '', title] =
      /^(#{1,6}) (.*?)(?: #+)?$/.exec(text) ?? (underlined ? ['', below[0] === '=' ? '#' : '##', text] : []);
    if (title !== undefined) {
      headings = Array.from({ length: marks.length }, (_, level) => headings[level] ?? '').with(-1, title);
      [open, section] = [undefined, section + 1];
    } else if (/^([-=_*] ?){3,}$|^(```|~~~)/.test(text)) open = undefined;
    else if (!text) {
      apart = true;
      if (open?.kind !== 'list' || id) open = undefined;
    } else {
      const ruled = text.includes('|') && RULER.test(below);
      const inTable = text.startsWith('|') || ruled || (open?.kind === 'table' && text.includes('|'));
      const last = open?.lines.at(-1);
      const under =
        open?.kind === 'list' && !inTable && (/^(\t| {2})/.test(written) || (!apart && !ITEM.test(text)));
      if (under && last) last.text += ITEM.test(text) ? `; ${text.replace(/^\S+ /, '')}` : ` ${text}`;
      else {
        const kind = inTable ? 'table' : ITEM.test(text) ? 'list' : 'lines';
        if (open?.kind !== kind || ruled) blocks.push((open = { kind, lines: [], headings, section }));
        if (!RULER.test(text)) open.lines.push({ line: at + 1, text, apart: false });
      }
      apart = false;
    }
    const last = blocks.at(-1);
    if (id && last?.section === section) last.id = id;
  });
  return blocks.filter(({ lines }) => lines.length > 0);
}

/** A bar inside a link or a roller divides nothing, whether or not it was escaped. */
export function cellsOf({ line, text }: Line): GridRow {
  const held = text.replace(/\\\||\[\[[^[\]]*\]\]|`[^`]*`/g, (part) => part.replace(/\\?\|/g, '\0'));
  const cells = held.replace(/^\||\|$/g, '').split('|', 100);
  return { line, cells: cells.map((cell) => tidy(cell.replaceAll('\0', '|'))) };
}
