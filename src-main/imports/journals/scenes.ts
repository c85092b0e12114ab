import { LIMITS } from '@shared/fields';
import { proseOfSections, type Section } from '@shared/markup/sections';
import { asText, inlineText, mentionsIn, type Prose } from '@shared/prose';

export interface ImportedScene {
  title: string;
  /** The name of the session that it opens, which may be empty. Null if it opens none. */
  session: string | null;
  body: Prose;
}

const SESSION = /^(session|chapter|part|book|episode|act)\b/i;
const DATELINE = 160;
/** Wheelhouse numbers them itself. */
const NUMBERED = /^(?:(?:session|scene) #?\d+|S\d+[a-z]?)(?: ?[:.·–—-] ?| |$)/i;

const wordsOf = ({ heading }: Section): string =>
  heading.map(inlineText).join('').replace(/\s+/g, ' ').trim();

export const unnumbered = (title: string): string => title.replace(NUMBERED, '');

/** A heading at the top, with no other of its rank, names the whole file. */
export function withoutTitle(sections: Section[]): { title?: string; sections: Section[] } {
  const [first, ...others] = sections.filter(({ level }) => level > 0);
  if (!first || others.some(({ level }) => level <= first.level) || wordsOf(first).length > LIMITS.name)
    return { sections };
  return {
    title: wordsOf(first),
    sections: sections.map((each) => (each === first ? { level: 0, heading: [], body: each.body } : each)),
  };
}

/** The highest headings begin scenes, unless they are sessions with scenes under them. Lower ones stay headings. */
export function scenesOf(all: Section[], file: string, isAlone: boolean): ImportedScene[] {
  const first = all.find(({ level }) => level > 0);
  const isOnlySession = first && SESSION.test(wordsOf(first));
  const { title, sections } = isOnlySession ? { title: undefined, sections: all } : withoutTitle(all);
  const [top, second] = [...new Set(sections.map(({ level }) => level))].filter(Boolean).sort();
  const highest = sections.filter(({ level }) => level === top);
  const inSessions = highest.some(
    (each) => SESSION.test(wordsOf(each)) || (second && each.body.length === 0),
  );
  const sceneLevel = (inSessions ? (second ?? top) : top) ?? 0;

  const name = title ?? (isAlone ? '' : file);
  const scenes: ImportedScene[] = [];
  let session: string | null = null;
  const preface: Prose = [];
  const begin = (title: string, body: Prose): void => {
    scenes.push({ title, session, body: [...preface.splice(0), ...body] });
    session = null;
  };
  // One file of many, with scenes in it, is an evening's play.
  const isSession = !isAlone && !inSessions && (top !== undefined || SESSION.test(name));
  if (isSession) session = unnumbered(name);
  for (const [at, section] of sections.entries()) {
    const { level, heading, body } = section;
    const words = unnumbered(wordsOf(section));
    // A title has no room for a link or a whole paragraph, so such a heading stays in the writing too.
    const isPlain =
      words.length <= LIMITS.name && mentionsIn([{ type: 'paragraph', content: heading }]).length === 0;
    const [fitting, kept] = [
      words.length <= LIMITS.name ? words : '',
      isPlain ? body : proseOfSections([section]),
    ];
    if (level === 0 && scenes.length === 0) {
      // A subtitle and an author's name are no scene.
      if (isAlone && title && top && asText(body).length <= DATELINE) preface.push(...body);
      else if (body.length > 0 || (!isSession && !isAlone && name))
        begin(isSession ? '' : unnumbered(name), body);
    } else if (inSessions && level === top) {
      session = fitting;
      const isLast = (sections[at + 1]?.level ?? 0) <= level;
      // A line of date and players is no scene, and would put every scene's number out by one.
      if (!isLast && sections[at + 1]?.level === sceneLevel && asText(kept).length <= DATELINE)
        preface.push(...kept);
      else if (kept.length > 0 || isLast) begin('', kept);
    } else if ((level > 0 && level <= sceneLevel) || scenes.length === 0) begin(fitting, kept);
    else scenes.at(-1)?.body.push(...proseOfSections([section], sceneLevel + 1));
  }
  // A title page is not an evening's play, which would put every session's number out by one.
  const [front, next] = scenes;
  if (front?.session === null && next) [front.session, next.session] = [next.session, null];
  return scenes;
}
