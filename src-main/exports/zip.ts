import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import type { Files } from './context';

/** An EPUB wants its `mimetype` first, not compressed and with no extra fields. A JPEG would get no smaller. */
export async function zipped(files: Files): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    extendedTimestamp: false,
    dataDescriptor: false,
  });
  for (const [path, contents] of files) {
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    const stored = path === 'mimetype' || path.endsWith('.jpg');
    await zip.add(path, new Uint8ArrayReader(bytes), stored ? { level: 0 } : {});
  }
  return zip.close();
}
