import { sectionsOfMarkdown } from '@shared/markup/markdown';
import { inlineText } from '@shared/prose';
import { listAt, type Note } from './notes';
import { unnumbered } from './scenes';

export const isOwnScene = (note: Note): boolean =>
  /(^|\/)Scenes\/[^/]+$/.test(note.path) && listAt(note, 'session', 'scene').length === 2;

/** Without the cards' pictures, and the links at its foot to the scenes on either side. */
export function ownSceneText({ text }: Note): string {
  return text.replace(/\n---\n\n[^\n]+\n*$/, '').replace(/!\[\[[^[\]]+\|90\]\] ?/g, '');
}

/** Without the list of scenes, which Wheelhouse makes again. */
export function ownSubjectText({ text }: Note): string {
  return text.replace(/\n## Scenes\n\n(- \[.*\n?)+(?=\n|$)/, '');
}

/** The vault's first page is only a table of contents, but it has the sessions' names. */
export function isOwnContents({ path, text }: Note, scene: Note): boolean {
  const isContents = text.split('\n').every((line) => /^(#{1,2} |\*.*\*$|- \[|$)/.test(line));
  return isContents && /^## Session \d/m.test(text) && path.split('/').length < scene.path.split('/').length;
}

export function sessionNamesIn(contents: Note | undefined): Map<string, string> {
  const headings = sectionsOfMarkdown(contents?.text ?? '').map(({ heading }) =>
    heading.map(inlineText).join(''),
  );
  return new Map(headings.map((words) => [/^Session (\d+)/.exec(words)?.[1] ?? '', unnumbered(words)]));
}
