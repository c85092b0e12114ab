import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { FORMAT_IDS, FORMATS } from '@shared/exports';
import type { Prose } from '@shared/prose';
import { inProject } from '../scripts/project.mjs';
import { createCampaign, withHost } from '../src-main/campaign/host';
import { SeatSession } from '../src-main/campaign/session';
import { addPicture, PICTURES } from '../src-main/saves/pictures';
import { GAMES, MIDDLING, written } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const PICTURE_COUNT = 200;
const out = mkdtempSync(join(tmpdir(), 'wheelhouse-'));

async function timed(work: () => unknown): Promise<{ took: number }> {
  const began = performance.now();
  await work();
  return { took: performance.now() - began };
}

const exporting = (campaign: string, format: string, detail: string) => () =>
  timed(() => {
    const options = ['--force', '--format', format, '--detail', detail, '--out', join(out, `book.${format}`)];
    execFileSync(process.execPath, [inProject('out', 'main', 'cli.js'), 'export', campaign, ...options]);
  });

for (const [game, word] of GAMES) {
  const campaign = await written(game, MIDDLING);
  for (const detail of ['book', 'everything']) {
    await exporting(campaign, 'md', detail)();
    const { ours, pandoc } = await inTurns(3, {
      ours: exporting(campaign, 'docx', detail),
      pandoc: () =>
        timed(() => execFileSync('pandoc', ['book.md', '--from', 'gfm', '-o', 'pandoc.docx'], { cwd: out })),
    });
    againstBaseline(
      `Word, 10,000 entries (${word}, ${detail})`,
      ours.took,
      ['pandoc on our Markdown', pandoc.took],
      1,
    );
  }
}

/** The same passages, with or without a picture under each. */
function illustrated(name: string, pictures: Buffer[]): string {
  const folder = join(out, name);
  createCampaign(folder, { name, game: 'fortunes-wheel', style: 'solo' });
  withHost(folder, (host) => {
    const { editor } = new SeatSession(host);
    for (let at = 0; at < PICTURE_COUNT; at++) {
      const prose: Prose = [
        { type: 'paragraph', content: [{ type: 'text', text: `The view from mile ${at}.` }] },
      ];
      const bytes = pictures[at];
      if (bytes) prose.push({ type: 'picture', attrs: { picture: addPicture(folder, bytes), alt: '' } });
      editor.addProse(`mile${at}`, prose);
    }
  });
  return folder;
}

// Enlarged card art has the detail of a real picture, and each hue makes another file.
const art = inProject('out', 'renderer', 'book', 'major-10-day.jpg');
const pictures = await Promise.all(
  Array.from({ length: PICTURE_COUNT }, (_, hue) =>
    sharp(art).resize(1600, 1200).modulate({ hue }).webp({ quality: 88, effort: 0 }).toBuffer(),
  ),
);
const [bare, pictured] = [illustrated('bare', []), illustrated('pictured', pictures)];
const stored = readdirSync(join(pictured, PICTURES)).map((name) => join(pictured, PICTURES, name));

for (const format of FORMAT_IDS.filter((id) => id !== 'lonelog')) {
  const { without, within, converting } = await inTurns(3, {
    without: exporting(bare, format, 'book'),
    within: exporting(pictured, format, 'book'),
    converting: () =>
      timed(() => Promise.all(stored.map((file) => sharp(file).jpeg({ quality: 88 }).toBuffer()))),
  });
  againstBaseline(
    `${PICTURE_COUNT} pictures, ${FORMATS[format].name}`,
    within.took - without.took,
    ['sharp converting them once', converting.took],
    1.5,
  );
}
rmSync(out, { recursive: true });
