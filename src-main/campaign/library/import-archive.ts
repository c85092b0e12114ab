import { join } from 'node:path';
import { attempt, refuse } from '@shared/outcome';
import type { Imported } from '@shared/safekeeping';
import { counted } from '@shared/words';
import { onDiskLater } from '../../saves/disk';
import { readHistory } from '../history';
import type { Library } from './library';
import { copyPictures } from '../../saves/pictures';
import { NEWER, readLogFile } from '../../saves/read-log';
import { unpack } from '../../saves/unpack';

/** Adds an archive, or a log under any name, to the library as a campaign of its own. It never replaces one. */
export function importArchive(library: Library, path: string): Promise<Imported> {
  return library.withDraft(async (draft, keep) => {
    const { lostPictures } = await unpack(path, draft);
    const { history, log } = readHistory(draft);
    if (log.problem === NEWER) refuse('newer', NEWER);
    const namesakes = library.shelves().campaigns.filter(({ name }) => name === history.name);
    const copy = namesakes.find(({ id }) => holds(join(library.folder, id), readLogFile(draft)));
    if (copy) {
      await onDiskLater('import the pictures', () =>
        copyPictures(draft, library.folderOf(copy.id), { mend: true }),
      );
      return { campaign: copy.id, message: `${history.name} is already in the library, just as archived.` };
    }
    const campaign = keep();
    const renamed = namesakes.length > 0 && !log.problem;
    const name = renamed ? library.freeName(history.name, 'imported') : history.name;
    if (renamed) library.rename(campaign, name);
    const lost = lostPictures > 0 ? ` ${counted(lostPictures, 'damaged picture')} had to be left out.` : '';
    return { campaign, message: `${name} was added to the library.${lost}` };
  });
}

function holds(folder: string, log: Buffer): boolean {
  const held = attempt(() => readLogFile(folder));
  return held.ok && held.value.equals(log);
}
