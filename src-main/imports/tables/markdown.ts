import type { NumberRole, TableReading } from '@shared/imports';
import { frontMatterOf } from '@shared/markup/front-matter';
import { folded } from '@shared/words';
import type { GridRow } from '../grids';
import { diceIn } from '../ranges';
import { nameIn, readLayout } from '../read-layout';
import type { Layout } from '../table-columns';
import { inNumberedLines, inPlainLines } from '../table-lines';
import { blockAlias, rowText, usesDiceRoller } from './dice-roller';
import { keep, type Finds } from './found';
import { gridLayout, nameOver } from './grid-layout';
import { byColumnOfRolls } from './grid-shapes';
import { blocksOf, cellsOf, type Block } from './markdown-blocks';
import { withoutMarkdown } from './markup';

/** A list or a table of a note, with the paragraph that leads up to it. */
interface Candidate extends Block {
  lead: string;
  /** No other table is under its heading. */
  alone: boolean;
}

const ROLLED_LINE = /^\d{1,3}( ?[-–] ?\d{1,3})?[.:)]? \S/;
const CONTENTS = /^\S+ \[[^\]]*\]\(#[^)]*\)$/;

/** The parts of a note that are tables. Where there are real tables or ids, other lists are its prose. */
export function tablesInNote(text: string): Candidate[] {
  const blocks = blocksOf(text);
  const rollers = blocks.some(({ id }) => id);
  const tabled = new Set(blocks.filter(({ kind }) => kind === 'table').map(({ section }) => section));
  const unmarked = blocks.every(({ kind }) => kind === 'lines') && (blocks.at(-1)?.section ?? 0) > 1;
  const isTable = ({ kind, lines, id, section }: Block): boolean => {
    if (kind === 'table') return lines.length > 1;
    if (id) return kind === 'list' || lines.length > 1 || lines.some(({ text }) => text.includes('`dice'));
    if (tabled.has(section) || lines.every(({ text }) => CONTENTS.test(text))) return false;
    if (kind === 'list') return !rollers || !lines.some(({ text }) => text.includes('`dice'));
    const rolled = lines.filter(({ text }) => ROLLED_LINE.test(text)).length > Math.max(1, lines.length / 2);
    return rolled || (unmarked && lines.length > 1 && lines.every(({ text }) => text.length < 60));
  };
  const found = blocks.flatMap((block, at) => {
    const above = blocks[at - 1];
    const leads = above?.kind === 'lines' && above.section === block.section && !isTable(above);
    return isTable(block)
      ? { ...block, lead: leads ? above.lines.map(({ text }) => text).join(' ') : '' }
      : [];
  });
  return found.map((block, at) => ({
    ...block,
    alone: found[at - 1]?.section !== block.section && found[at + 1]?.section !== block.section,
  }));
}

interface Note {
  text: string;
  /** Its file's name, without the ending. */
  name: string;
  folder: string;
  numbers?: NumberRole;
  repair?: boolean;
}

export function readMarkdown(
  { text, name: note, folder, numbers, repair = true }: Note,
  blocks = tablesInNote(text),
): Finds {
  const finds: Finds = { tables: [], skipped: [] };
  const rollers = usesDiceRoller(text);
  const credit = frontMatterOf(text)
    .yaml.match(/(?<=^(authors?|credits?|source|licen[cs]e): *)\S.*/gim)
    ?.map((each) => withoutMarkdown(each.replace(/^["']|["']$/g, '')))
    .join('. ');
  const taken = new Set<string>();
  for (const block of blocks) {
    const { id, lead } = block;
    const names = namesOf(block);
    const name = names.find((each) => !taken.has(folded(each))) ?? names[0] ?? note;
    taken.add(folded(name));
    const heading = block.alone ? (block.headings.at(-1) ?? '') : '';
    const aliases = [
      ...(id ? [id, blockAlias(note, id)] : []),
      ...(heading ? [blockAlias(note, heading)] : []),
      ...(blocks.length === 1 ? [note, ...names] : []),
    ];
    const about = /\bdice(-mod)?:/.test(lead) ? '' : withoutMarkdown(lead);
    const details = {
      name,
      folder,
      aliases: [...new Set(aliases)].filter((each) => each && each !== name),
      about,
      credit,
      ...(/\bwithout replacement\b/i.test(about) && { once: true }),
      ...(/\b(columns?\b.*\b(apart|separately)|for each column)\b/i.test(about) && { apart: true }),
    };
    const clean = (each: string): string => rowText(each, note, rollers);
    const grid = block.kind === 'table' ? gridOf(block, clean) : null;
    const columns = byColumnOfRolls(grid ?? []);
    for (const { title, rows } of columns)
      keep(finds, { ...details, name: `${name}: ${title}` }, () =>
        readLayout(gridLayout(rows, true), numbers, true),
      );
    if (columns.length > 0) continue;
    const read = (): TableReading => {
      const layout = grid ? gridLayout(grid, true) : listLayout(block, clean, numbers);
      const titles = [heading, ...(lead.length < 60 ? [lead] : [])].filter(diceIn);
      return readLayout({ ...layout, titles: [...titles, ...layout.titles] }, numbers, repair);
    };
    // A lone table's mistake is the file's.
    const lone = blocks.length === 1 ? read() : null;
    keep(finds, details, () => lone ?? read());
  }
  if (/^<table\b/m.test(text)) finds.skipped.push('A table written in HTML is left out.');
  return finds;
}

/** From the best name to the worst. */
function namesOf({ kind, lines, headings, alone, lead, id }: Candidate): string[] {
  const heading = withoutMarkdown(headings.at(-1) ?? '').replace(/\[\[|\]\]/g, '');
  const titled = nameIn([heading]) ?? (diceIn(heading) ? '' : heading);
  const label = /^(\*\*.{1,80}\*\*:?|[^.`]{1,60}:)$/.test(lead) && nameIn([withoutMarkdown(lead)]);
  const header = kind === 'table' && lines[0] ? cellsOf(lines[0]).cells.map(withoutMarkdown) : [];
  return [alone && titled, label, nameOver(header), id, titled].filter((name): name is string => !!name);
}

function gridOf({ lines }: Block, clean: (text: string) => string): GridRow[] {
  return lines
    .map(cellsOf)
    .map(({ line, cells }, at) => ({ line, cells: cells.map(at === 0 ? withoutMarkdown : clean) }))
    .filter((row, at) => at === 0 || row.cells.some(Boolean));
}

function listLayout({ kind, lines }: Block, clean: (text: string) => string, numbers?: NumberRole): Layout {
  const items = lines.map((line) => ({ ...line, text: clean(line.text.replace(/^[*+•] /, '- ')) }));
  // "- 3 goblins" is a row's words. Rolls start at the bottom of a die, and most rows have one.
  const rolled = /^\d|^- (0*[01]\b|\d+ ?[-–:.)]|\d+ or )/.test(items[0]?.text ?? '') && numbers !== 'text';
  const numbered =
    rolled && items.every(({ text }) => /^(- )?\d+(?!\d*d\d)/.test(text)) ? inNumberedLines(items) : null;
  const layout = numbered ?? (kind === 'lines' && rolled ? inNumberedLines(items) : null);
  return (
    layout ??
    inPlainLines(
      items.map((item) => ({ ...item, text: item.text.replace(/^(- )?/, '- ') })),
      true,
    )
  );
}
