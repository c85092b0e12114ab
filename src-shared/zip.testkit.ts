import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from '@zip.js/zip.js';

export type ZipFiles = Record<string, Uint8Array>;

export async function zipped(files: ZipFiles) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, bytes] of Object.entries(files))
    await zip.add(path, bytes.length > 0 ? new Uint8ArrayReader(bytes) : undefined);
  return Buffer.from(await zip.close());
}

export async function unzipped(zip: Uint8Array) {
  const files: Record<string, Buffer> = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(zip), { useWebWorkers: false }).getEntries())
    if (!entry.directory) files[entry.filename] = Buffer.from(await entry.arrayBuffer());
  return files;
}
