import { posix } from 'node:path';
import { LIMITS } from '@shared/fields';
import { JOURNAL_LIMITS, type WantedPicture } from '@shared/journal-import';
import { refuse } from '@shared/outcome';
import type { Inline, Prose } from '@shared/prose';
import type { SubjectKind } from '@shared/subjects';
import { figure, folded } from '@shared/words';

export interface FoundSubject {
  /** Stands for its id in the mentions. */
  key: string;
  name: string;
  kind?: SubjectKind;
  aliases: string[];
  description: Prose;
}

export const keyOf = (name: string): string => folded(posix.basename(name).trim());

/** The subjects and pictures that a journal's files name, gathered as they are read. */
export class Found {
  readonly subjects = new Set<FoundSubject>();
  readonly pictures = new Map<string, WantedPicture>();
  readonly missingPictures = new Set<string>();
  /** The keys of the notes that are part of the story. A link to one of them names no subject. */
  readonly story = new Set<string>();
  private readonly byName = new Map<string, FoundSubject>();
  private readonly beside = new Map<string, string[]>();

  constructor(paths: string[]) {
    for (const path of paths) this.beside.set(keyOf(path), [...(this.beside.get(keyOf(path)) ?? []), path]);
  }

  /** A note's own subject, which its file's name and its aliases lead to as well. */
  declare(file: string, subject: Omit<FoundSubject, 'key'>): FoundSubject {
    const taken = this.byName.get(keyOf(file))?.key === keyOf(file);
    const declared = { ...subject, key: taken ? folded(file) : keyOf(file) };
    this.subjects.add(declared);
    this.byName.set(declared.key, declared);
    for (const name of [subject.name, ...subject.aliases].map(folded))
      if (!this.byName.has(name)) this.byName.set(name, declared);
    return declared;
  }

  mention(name: string, shown: string, kind?: SubjectKind): Inline | undefined {
    const key = folded(name.trim());
    if (!key || Math.max(name.length, shown.length) > LIMITS.name) return undefined;
    let subject = this.byName.get(key);
    if (!subject) {
      this.subjects.add((subject = { key, name: name.trim(), aliases: [], description: [] }));
      this.byName.set(key, subject);
    }
    subject.kind ??= kind;
    return { type: 'mention', attrs: { id: subject.key, label: shown } };
  }

  /** Of several files with one name, the one that the note's own folder leads to. */
  pictureBeside(note: string, source: string, caption: string): Prose | undefined {
    const namesakes = this.beside.get(keyOf(source)) ?? [];
    const path =
      namesakes.find((each) => each === posix.join(posix.dirname(note), source)) ??
      namesakes.find((each) => each.endsWith(`/${source}`)) ??
      namesakes[0];
    if (path) return [{ type: 'picture', attrs: { picture: this.picture(path), alt: caption } }];
    this.missingPictures.add(posix.basename(source));
    return undefined;
  }

  /** Gives a name of the right form, which stands in until the window has stored the picture. */
  picture(path: string, bytes?: Uint8Array): string {
    const standIn = `${String(this.pictures.size).padStart(32, '0')}.webp`;
    const wanted = this.pictures.get(path) ?? { standIn, path, bytes };
    if (this.pictures.set(path, wanted).size > JOURNAL_LIMITS.pictures) {
      const most = figure(JOURNAL_LIMITS.pictures);
      refuse('too-large', `That shows over ${most} pictures, the most for one import. Import it in parts.`);
    }
    return wanted.standIn;
  }
}
