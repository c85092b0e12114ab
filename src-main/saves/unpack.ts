import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { unpackArchive } from './archive';
import { isLogName } from './conflicted-copies';
import { onDiskLater, readAtMost } from './disk';
import { LOG_TOO_LARGE, SAVE_LIMITS } from './limits';
import { copyPictures, picturesIn } from './pictures';
import { LOG_FILE } from './records';

/** Makes a campaign folder from an archive, or from a log under any name and the pictures that are beside it. */
export function unpack(path: string, folder: string): Promise<{ lostPictures: number }> {
  if (!isLogName(path)) return unpackArchive(path, folder);
  return onDiskLater(`import ${basename(path)}`, async () => {
    await mkdir(folder, { recursive: true });
    const log = readAtMost(path, SAVE_LIMITS.logBytes, LOG_TOO_LARGE);
    await writeFile(join(folder, LOG_FILE), log, { flush: true });
    await copyPictures(dirname(path), folder);
    return { lostPictures: picturesIn(dirname(path)).length - picturesIn(folder).length };
  });
}
