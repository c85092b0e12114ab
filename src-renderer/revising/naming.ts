import { plainText, type Entry, type Outline } from '@shared/journal';
import { abridged } from '@shared/words';

/** "2.3 The causeway" */
export function sceneName({
  session,
  scene,
  title,
}: Pick<Outline[number], 'session' | 'scene' | 'title'>): string {
  return `${session}.${scene} ${abridged(title, 60) || 'Untitled scene'}`;
}

/** Enough of an entry to know it by. */
export function openingOf(entry: Entry): string {
  if (entry.kind === 'scene') return entry.text || 'A scene break';
  return abridged(entry.kind === 'result' ? plainText(entry.result.title) : entry.text, 240) || 'A picture';
}
