import { GAMES } from '@shared/games';
import type { Entry } from '@shared/journal';
import type { History } from '../saves/history';

export interface Chapter {
  session: number;
  scene: number;
  title: string;
  entries: Exclude<Entry, { kind: 'scene' }>[];
}

/** A journal as every export sees it. */
export interface Book {
  title: string;
  subtitle: string;
  chapters: Chapter[];
}

export function makeBook({ name, header, journal }: History): Book {
  const chapters: Chapter[] = [];
  for (const entry of journal.all()) {
    if (entry.kind !== 'scene') chapters.at(-1)?.entries.push(entry);
    else chapters.push({ session: entry.session, scene: entry.scene, title: entry.text.trim(), entries: [] });
  }
  return {
    title: name,
    subtitle: `A journal of ${GAMES[header.game].name}`,
    chapters: chapters.filter((chapter) => chapter.title || chapter.entries.length > 0),
  };
}
