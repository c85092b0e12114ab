import { posix } from 'node:path';
import { LIMITS } from '@shared/fields';
import {
  isWordFile,
  JOURNAL_LIMITS,
  mayBePicture,
  mayHoldWriting,
  whyTooMuch,
  type JournalFiles,
} from '@shared/journal-import';
import { sectionsOfMarkdown } from '@shared/markup/markdown';
import { proseOfSections, type Section } from '@shared/markup/sections';
import { attempt, refuse } from '@shared/outcome';
import { figure, folded } from '@shared/words';
import { decode } from '../text';
import { Found, keyOf } from './found';
import { isPlainLonelog, sectionsOfLonelog, withTagsLinked } from './lonelog';
import { aliasesOf, kindOf, listAt, noteOf, otherProperties, readsAsStory, type Note } from './notes';
import { isOwnContents, isOwnScene, ownSceneText, ownSubjectText, sessionNamesIn } from './own-vault';
import { scenesOf, unnumbered, withoutTitle, type ImportedScene } from './scenes';

export interface JournalReading {
  scenes: ImportedScene[];
  found: Found;
}

const BY_NUMBER = new Intl.Collator('en-GB', { numeric: true });
const USED = ['aliases', 'alias', 'kind', 'type', 'tags', 'tag', 'cssclasses', 'cssclass'];

export async function readJournal({ files, pictures, kinds }: JournalFiles): Promise<JournalReading> {
  const tooMuch = whyTooMuch(files.map(({ path, bytes }) => ({ path, size: bytes.length })));
  if (tooMuch) refuse('too-large', tooMuch);
  const other = files.find(({ path }) => !mayHoldWriting(path));
  if (other) {
    const name = posix.basename(other.path);
    refuse('not-text', `${name} is not Markdown, plain text, Lonelog or a Word document (.docx).`);
  }
  const found = new Found(pictures);
  const sorted = files.toSorted((one, next) => BY_NUMBER.compare(one.path, next.path));
  const all = sorted.map(({ path, bytes }) => noteOf(path, isWordFile(path) ? '' : textIn(path, bytes)));

  const ownScene = all.find(isOwnScene);
  const contents = ownScene && all.find((note) => isOwnContents(note, ownScene));
  const notes = all.filter((note) => note !== contents);
  const about = subjectNotesAmong(notes);
  const subjects = about.map((note) => {
    const heading = ownScene && withoutTitle(sectionsOfMarkdown(/^# .*/m.exec(note.text)?.[0] ?? '')).title;
    const name = (heading ?? note.name).slice(0, LIMITS.name);
    const file = note.path.replace(/\.\w+$/, '');
    return found.declare(file, { name, kind: kindOf(note), aliases: aliasesOf(note), description: [] });
  });
  // The note of one that the player does not want as a subject is still writing.
  const story = notes.filter(
    (note) => kinds[subjects[about.indexOf(note)]?.key ?? ''] === null || !about.includes(note),
  );
  for (const note of all) if (!about.includes(note)) found.story.add(keyOf(note.name));

  for (const [at, subject] of subjects.entries()) {
    const note = about[at] as Note;
    const sections = sectionsOf(note, ownScene ? ownSubjectText(note) : note.text, found, USED);
    const { title = '', sections: untitled } = withoutTitle(sections);
    subject.description = proseOfSections(folded(title) === folded(subject.name) ? untitled : sections);
  }

  const sessionNames = sessionNamesIn(contents);
  const scenes: ImportedScene[] = [];
  let lastSession: string | undefined;
  for (const note of story) {
    if (isOwnScene(note)) {
      const [session = ''] = listAt(note, 'session');
      const [head, ...rest] = sectionsOf(note, ownSceneText(note), found, ['session', 'scene']);
      const { title = '', sections } = withoutTitle(head ? [head] : []);
      const opens = session === lastSession ? null : (sessionNames.get(session) ?? '');
      scenes.push({
        title: unnumbered(title),
        session: opens,
        body: proseOfSections([...sections, ...rest], 2),
      });
      lastSession = session;
      continue;
    }
    const bytes = sorted[all.indexOf(note)]?.bytes as Uint8Array;
    const sections = isWordFile(note.path)
      ? await (await import('./word')).sectionsOfWord(note.path, bytes, found)
      : sectionsOf(note, note.text, found, USED);
    for (const scene of scenesOf(sections, note.name, notes.length === 1)) scenes.push(scene);
  }
  if (scenes.length === 0 && found.subjects.size === 0)
    refuse('empty', 'There is no writing in it to bring.');
  if (scenes.length > JOURNAL_LIMITS.scenes) {
    const most = figure(JOURNAL_LIMITS.scenes);
    refuse('too-large', `That has over ${most} scenes, the most for one import. Import it in parts.`);
  }
  return { scenes, found };
}

function textIn(path: string, bytes: Uint8Array): string {
  const read = attempt(() => (bytes.length > 0 ? decode(bytes) : ''));
  if (!read.ok || /\0[^\0]/.test(read.value))
    refuse(
      'not-text',
      `${posix.basename(path)} is not text that Wheelhouse can read. Save it again as UTF-8.`,
    );
  return read.value.replace(/\r\n?/g, '\n').replaceAll('\0', '');
}

/** Those filed as people or places, and those that are linked to while other notes are plainly the story. */
function subjectNotesAmong(notes: Note[]): Note[] {
  if (notes.length === 1) return [];
  const links = notes.flatMap(({ text }) => [...text.matchAll(/\[\[([^[\]|#\\\n]+)/g)]);
  const linked = new Set(notes.some(readsAsStory) ? links.map(([, target = '']) => keyOf(target)) : []);
  return notes.filter(
    (note) =>
      !isWordFile(note.path) && (kindOf(note) ?? (!readsAsStory(note) && linked.has(keyOf(note.name)))),
  );
}

function sectionsOf(note: Note, text: string, found: Found, used: string[]): Section[] {
  if (isPlainLonelog(text) && Object.keys(note.properties).length === 0)
    return sectionsOfLonelog(text, found);
  const links: Parameters<typeof sectionsOfMarkdown>[1] = {
    wikilink: (target, shown) =>
      found.story.has(keyOf(target)) || /\.(pdf|canvas|png|jpe?g|webp)$/i.test(target)
        ? undefined
        : found.mention(posix.basename(target), shown),
    embed: (target, shown) =>
      mayBePicture(target) ? found.pictureBeside(note.path, target, shown) : undefined,
    picture: (source, caption) =>
      source.startsWith('data:') ? undefined : found.pictureBeside(note.path, source, caption),
  };
  const sections = sectionsOfMarkdown(text, links);
  const properties = proseOfSections(sectionsOfMarkdown(otherProperties(note, used), links));
  if (properties.length > 0 && sections.length === 0) sections.push({ level: 0, heading: [], body: [] });
  sections[0]?.body.unshift(...properties);
  return sections.map((section) => ({ ...section, body: withTagsLinked(section.body, found) }));
}
