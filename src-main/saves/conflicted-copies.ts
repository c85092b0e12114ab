import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt, refuse } from '@shared/outcome';
import type { ConflictedCopy } from '@shared/versions';
import type { Contents } from './contents';
import { onDisk, readAtMost } from './disk';
import { LOG_TOO_LARGE, SAVE_LIMITS } from './limits';
import { marksOf, reaches, tipOf, type Tip } from './marks';
import { LOG_FILE } from './records';

/** Every sync tool has a pattern of its own, and many translate it. What is still being fetched ends otherwise. */
const COPY = /^[^.~].*\.jsonl(\W+conflict[^.]*)?$/i;

/** The library asks whenever its window comes forward, and logs are large. */
const known = new Map<string, { stamp: string; copies: { copy: string; tip: Tip }[] }>();

/** The copies that a sync tool has left beside the log, of those that hold play which it lacks. */
export function conflictsIn(folder: string): ConflictedCopy[] {
  const found = attempt(() => onDisk('look for other versions', () => copiesIn(folder)));
  return (found.ok ? found.value : []).map(({ copy, tip }) => ({
    copy,
    settled: existsSync(settledFile(folder, tip)),
  }));
}

/** The name is only ever matched against what is there. */
export function readCopy(folder: string, copy: string): Contents {
  if (!conflictsIn(folder).some((each) => each.copy === copy))
    refuse('no-copy', 'That other version is no longer there, or holds nothing new.');
  return { log: [read(join(folder, copy))], folder };
}

/** The copy stays where it is. The note is named for its play, so it syncs, and a copy that grows is news again. */
export function settleCopy({ log, folder }: Contents): void {
  onDisk('note that the other version is dealt with', () =>
    writeFileSync(settledFile(folder, tipOf(marksOf(log))), 'Another version of this log was dealt with.\n'),
  );
}

export function isLogName(path: string): boolean {
  return COPY.test(basename(path));
}

function copiesIn(folder: string): { copy: string; tip: Tip }[] {
  const names = readdirSync(folder)
    .filter((name) => name !== LOG_FILE && isLogName(name))
    .sort();
  if (names.length === 0) return [];
  const stamp = [LOG_FILE, ...names]
    .map((name) => {
      const file = statSync(join(folder, name), { throwIfNoEntry: false });
      return [name, file?.size, file?.mtimeMs, file?.ctimeMs];
    })
    .join();
  const last = known.get(folder);
  if (last?.stamp === stamp) return last.copies;
  const marks = marksOf([read(join(folder, LOG_FILE))]);
  const tips = names.map((copy) =>
    attempt(() => ({ copy, tip: tipOf(marksOf([read(join(folder, copy))])) })),
  );
  const copies = tips.flatMap((each) => (each.ok && !reaches(marks, each.value.tip) ? each.value : []));
  // One that cannot be read just now hides no other, and is tried again next time.
  if (tips.every(({ ok }) => ok)) known.set(folder, { stamp, copies });
  return copies;
}

function read(path: string): Buffer {
  return readAtMost(path, SAVE_LIMITS.logBytes, LOG_TOO_LARGE);
}

function settledFile(folder: string, { records, mark }: Tip): string {
  return join(folder, `settled-${records}-${mark.toString(16)}.txt`);
}
