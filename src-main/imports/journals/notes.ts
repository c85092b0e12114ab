import { posix } from 'node:path';
import { isAlias, isMap, parseDocument, visit, type Document } from 'yaml';
import { LIMITS } from '@shared/fields';
import { frontMatterOf } from '@shared/markup/front-matter';
import type { SubjectKind } from '@shared/subjects';
import { folded } from '@shared/words';

/** A text file of a journal or a vault. */
export interface Note {
  path: string;
  /** Its file's name, without the ending. */
  name: string;
  text: string;
  properties: Record<string, unknown>;
}

const KIND_WORDS: Record<SubjectKind, RegExp> = {
  person:
    /^(persons?|people|cast|n?pcs?|(player |non-player )?characters?|foes?|enemies|monsters?|creatures?)$/,
  place: /^(places?|locations?|settlements?|regions?|cit(y|ies)|towns?|sites?|planets?|sectors?)$/,
  item: /^(items?|things?|objects?|art[ei]facts?|equipment|loot|treasures?)$/,
  faction: /^(factions?|groups?|organi[sz]ations?|guilds?|houses)$/,
  thread: /^(threads?|quests?|plots?|myster(y|ies)|vows?)$/,
  goal: /^goals?$/,
  clock: /^clocks?$/,
  feature: /^(story )?features?$/,
};

const STORY_WORDS = /^(\d|(sessions?|scenes?|chapters?|episodes?|days?|journals?|diary|logs?|story)(\b|\d))/;

export function noteOf(path: string, text: string): Note {
  const name = posix.parse(path).name;
  const { whole, yaml } = frontMatterOf(text);
  const read = parseDocument(yaml, { schema: 'failsafe' });
  return isMap(read.contents) && read.errors.length === 0 && !hasReferences(read)
    ? { path, name, text: text.slice(whole.length), properties: read.toJS() as Note['properties'] }
    : { path, name, text, properties: {} };
}

/** YAML takes a word that begins with `&` or `*` for a reference, and the word would be lost. */
function hasReferences(document: Document): boolean {
  let found = false;
  visit(document, { Node: (_, node) => void (found ||= isAlias(node) || !!node.anchor) });
  return found;
}

export function listAt({ properties }: Note, ...keys: string[]): string[] {
  return Object.entries(properties)
    .flatMap(([key, value]) => (keys.includes(key.toLowerCase()) ? [value].flat() : []))
    .flatMap((value) => (typeof value === 'string' && value.trim() ? value.trim() : []));
}

export function aliasesOf(note: Note): string[] {
  return listAt(note, 'aliases', 'alias').filter((alias) => alias.length <= LIMITS.name);
}

/** Its properties first, and then its folders from the nearest, but for the one that was chosen. */
function labelsOf(note: Note): string[] {
  const tags = listAt(note, 'kind', 'type', 'category', 'tags', 'tag').flatMap((tag) => tag.split(/[,/#]/));
  const folders = note.path.split('/').slice(1, -1).reverse();
  return [...tags, ...folders].map((label) =>
    folded(label)
      .replace(/^[\d\W_]+/, '')
      .trim(),
  );
}

export function kindOf(note: Note): SubjectKind | undefined {
  const kinds = Object.keys(KIND_WORDS) as SubjectKind[];
  return labelsOf(note).flatMap((label) => kinds.filter((kind) => KIND_WORDS[kind].test(label)))[0];
}

export function readsAsStory(note: Note): boolean {
  return [folded(note.name), ...labelsOf(note)].some((label) => STORY_WORDS.test(label));
}

/** The properties that Wheelhouse has no place for, as lines of Markdown. */
export function otherProperties({ properties }: Note, used: string[]): string {
  const words = (value: unknown): string =>
    typeof value === 'object' && value ? Object.values(value).map(words).join(', ') : String(value ?? '');
  return Object.entries(properties)
    .filter(([key, value]) => !used.includes(key.toLowerCase()) && words(value))
    .map(([key, value]) => `${key}: ${words(value)}`)
    .join('  \n');
}
