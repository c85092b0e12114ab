import writeFileAtomic from 'write-file-atomic';
import { onDisk } from '../saves/disk';
import type { History } from '../saves/history';
import { makeBook } from './book';
import { writeMarkdown } from './markdown';

/** Whole or not at all. Whoever calls it has settled whether `path` may be replaced. */
export function exportJournal(history: History, path: string): void {
  const text = writeMarkdown(makeBook(history));
  onDisk(`write ${path}`, () => writeFileAtomic.sync(path, text));
}
