// Turns each drawing into WebP. A map also gets all of its tiles, end to end in one file.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { STARTER_MAP } from '@shared/adventure/starters';
import { sharp } from '../../imaging/sharp';
import { PICTURES } from '../../saves/pictures';
import { cutMap } from './pictures';

const [folder = ''] = process.argv.slice(2);
for (const drawing of readdirSync(join(folder, 'drawings'))) {
  const target = join(folder, PICTURES, basename(drawing, '.svg'));
  const source = sharp(join(folder, 'drawings', drawing));
  const { width, height } = await source.clone().webp({ quality: 88 }).toFile(`${target}.webp`);
  if (width !== STARTER_MAP.width || height !== STARTER_MAP.height) continue;
  const scratch = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
  const { levels } = await cutMap(await source.png().toBuffer(), scratch);
  const blocks = levels.flatMap(({ files }) =>
    files.map((file) => readFileSync(join(scratch, PICTURES, file))),
  );
  writeFileSync(`${target}.tiles`, Buffer.concat(blocks));
  rmSync(scratch, { recursive: true });
}
