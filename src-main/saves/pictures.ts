import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '@shared/outcome';
import { onDisk } from './disk';

export const PICTURES = 'pictures';

/** The sandboxed window decodes whatever the player picks, so main only ever stores WebP. */
export function addPicture(folder: string, picture: Uint8Array): string {
  const bytes = Buffer.from(picture);
  if (!/^RIFF.{4}WEBP/s.test(bytes.toString('latin1', 0, 12)))
    refuse('not-a-picture', 'That is not a picture.');
  const name = `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.webp`;
  onDisk('keep the picture', () => {
    mkdirSync(join(folder, PICTURES), { recursive: true });
    writeFileAtomic.sync(join(folder, PICTURES, name), bytes);
  });
  return name;
}
