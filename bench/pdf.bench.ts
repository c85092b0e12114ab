import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asText } from '@shared/prose';
import { inProject } from '../scripts/project.mjs';
import { readHistory } from '../src-main/campaign/history';
import { makeBook } from '../src-main/exports/book';
import type { Note, Piece } from '../src-main/exports/reading/model';
import { GAMES, MIDDLING, written } from './speed/campaigns';
import { againstBaseline, inTurns } from './speed/results';

const MOST_MEMORY = 1_500;
const PROBE = pathToFileURL(inProject('bench', 'speed', 'usage-probe.mjs')).href;
const out = mkdtempSync(join(tmpdir(), 'wheelhouse-'));
const [words, pdf] = [join(out, 'words.json'), join(out, 'book.pdf')];

async function used(...args: string[]): Promise<{ cpu: number; memory: number }> {
  const said = execFileSync(process.execPath, ['--import', PROBE, ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return JSON.parse(said.slice(said.lastIndexOf('\n'))) as { cpu: number; memory: number };
}

const exporting = (campaign: string) => () =>
  used(
    inProject('out', 'main', 'cli.js'),
    'export',
    campaign,
    '--detail=book',
    '--paper=6x9',
    '--force',
    '--out',
    pdf,
  );

function paragraphsIn(piece: Piece): string[] {
  const said = ({ title, facts, verdict }: Note): string => `${title} ${facts} ${verdict}`;
  if (piece.type === 'scene') return [piece.title];
  if (piece.type === 'figure') return [piece.caption];
  return [...piece.notes.map(said), ...(piece.type === 'text' ? [asText([piece.block])] : [])];
}

for (const [game, word] of GAMES) {
  const campaign = await written(game, MIDDLING);
  const book = makeBook(
    readHistory(campaign).history,
    { format: 'pdf', detail: 'book', paper: '6x9' },
    'host',
  );
  writeFileSync(words, JSON.stringify(book.reading.flatMap(({ pieces }) => pieces.flatMap(paragraphsIn))));
  const { bare, middling, long } = await inTurns(3, {
    bare: () =>
      used(inProject('bench', 'speed', 'bare-typst.mjs'), words, inProject('out', 'renderer', 'book'), pdf),
    middling: exporting(campaign),
    long: exporting(await written(game, 3 * MIDDLING)),
  });
  againstBaseline(`PDF book of 10,000 entries, CPU (${word})`, middling.cpu, ['bare Typst', bare.cpu], 3);
  againstBaseline(`PDF book of 30,000 entries, CPU (${word})`, long.cpu, ['of 10,000', middling.cpu], 3.5);
  for (const [entries, { memory }] of Object.entries({ '10,000': middling, '30,000': long }))
    againstBaseline(
      `PDF book of ${entries} entries, memory (${word})`,
      memory,
      ['the limit', MOST_MEMORY],
      1,
      'MB',
    );
}
rmSync(out, { recursive: true });
