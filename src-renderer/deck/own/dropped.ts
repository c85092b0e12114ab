import { checkCount } from './sources';

/** Every file in what was dropped, folders included. Call it during the event, after which the list is empty. */
export async function droppedFiles(transfer: DataTransfer): Promise<{ path: string; file: File }[]> {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (waiting.length === 0) return [...transfer.files].map((file) => ({ path: file.name, file }));
  const files: { path: string; file: File }[] = [];
  for (const entry of waiting) {
    if (entry.isFile) {
      const file = await new Promise<File | null>((done) =>
        (entry as FileSystemFileEntry).file(done, () => done(null)),
      );
      if (file) files.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder gives its entries a batch at a time.
    for (let more = true; more;) {
      const batch = await new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])));
      checkCount(waiting.push(...batch));
      more = batch.length > 0;
    }
  }
  return files;
}
