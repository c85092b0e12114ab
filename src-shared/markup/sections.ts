import type { Block, Inline, Prose } from '../prose';

/** A heading of a document, with all that follows it up to the next. What comes before the first has level 0. */
export interface Section {
  level: number;
  heading: Inline[];
  body: Prose;
}

/** What becomes of the things that lead outside a document. Without an answer, each leaves only its words. */
export interface Links {
  /** `[[target|shown]]`, or a link to a `.md` file. The target has no heading, block or `.md`, but may have folders. */
  wikilink?(target: string, shown: string): Inline | undefined;
  /** `![[target|shown]]`, where `shown` is without any size, and is empty if none was given. */
  embed?(target: string, shown: string): Prose | undefined;
  /** `![caption](source)` or `<img>`. The source is decoded. */
  picture?(source: string, caption: string): Prose | undefined;
}

/** Prose has two levels of heading. Those down to `major` take the first, and all deeper ones the second. */
export function proseOfSections(sections: Section[], major = 1): Prose {
  return sections.flatMap(({ level, heading, body }): Block[] =>
    heading.length > 0
      ? [{ type: 'heading', attrs: { level: level <= major ? 1 : 2 }, content: heading }, ...body]
      : body,
  );
}
