import { ADVENTURE_LIMITS } from '@shared/adventure/model';
import { readAtMost } from '../../saves/disk';
import { isPack, picturesBeside, type AdventureFile } from './adventure-file';
import { TOO_LARGE } from './adventure-text';

/** A Markdown file, or a ZIP of one with its pictures. */
export async function openAdventureFile(path: string): Promise<AdventureFile> {
  if (isPack(path)) return (await import('./pack')).openPack(path);
  return { text: readAtMost(path, ADVENTURE_LIMITS.bytes, TOO_LARGE), pictureAt: picturesBeside(path) };
}
