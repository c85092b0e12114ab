import type { Node, Schema } from '@tiptap/pm/model';
import type { Entry } from '@shared/journal';
import type { Block, Prose } from '@shared/prose';
import { newEntryId } from '@shared/revising';

/** The manuscript is one flat text. A node of this name, which takes no room, says that an entry begins. */
export const OPENING = 'opening';

export interface Facts {
  id: string;
  kind: Entry['kind'];
  secret: boolean;
  leftOut: boolean;
}

/** An entry as it stands in the text: its opening, and the blocks up to the next. */
export interface Section extends Facts {
  opening: Node;
  blocks: Node[];
  from: number;
  to: number;
}

export const isOpening = (node: Node | null | undefined): boolean => node?.type.name === OPENING;

export const factsOf = ({ id, kind, secret, leftOut }: Entry): Facts => ({
  id,
  kind,
  secret: !!secret,
  leftOut: !!leftOut,
});

export const openingFor = (schema: Schema, facts: Facts): Node => schema.node(OPENING, facts);

export const newPassage = (secret: boolean, leftOut = false): Facts => ({
  id: newEntryId(),
  kind: 'prose',
  secret,
  leftOut,
});

const read = new WeakMap<Node, Section[]>();

export function sectionsOf(doc: Node): Section[] {
  const known = read.get(doc);
  if (known) return known;
  const sections: Section[] = [];
  doc.forEach((node, from) => {
    if (isOpening(node)) sections.push({ ...(node.attrs as Facts), opening: node, blocks: [], from, to: 0 });
    const last = sections.at(-1);
    if (!last) return;
    if (!isOpening(node)) last.blocks.push(node);
    last.to = from + node.nodeSize;
  });
  read.set(doc, sections);
  return sections;
}

export const sectionAt = (doc: Node, pos: number): Section | undefined =>
  sectionsOf(doc).findLast(({ from }) => from < pos);

export const isEmptyLine = (node: Node): boolean => node.type.name === 'paragraph' && node.childCount === 0;

/** Empty lines at the end are only somewhere to type. */
export const trimmed = (blocks: Node[]): Node[] =>
  blocks.slice(0, blocks.findLastIndex((block) => !isEmptyLine(block)) + 1);

export const proseOf = (blocks: Node[]): Prose => trimmed(blocks).map((block) => block.toJSON() as Block);

export function sameWords(one: Node[], other: Node[]): boolean {
  const [these, those] = [trimmed(one), trimmed(other)];
  return these.length === those.length && these.every((block, at) => block.eq(those[at] as Node));
}

/** Whether words may pass from one to the other without reaching other readers. */
export const sameReaders = (one: Facts, other: Facts): boolean =>
  one.secret === other.secret && one.leftOut === other.leftOut;
