import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { PAPERS, USUAL_CHOICES, type Exported, type Paper } from '@shared/exports';
import { RECAP_PARTS, recapHeading, recapLines, type Recap } from '@shared/previously';
import { onDisk, removeLater } from '../saves/disk';
import { PAGE, PRINTED } from './context';
import { checkDestination, deliver } from './deliver';
import { escape } from './html/markup';
import styles from './html/styles/previously.css?raw';
import { embeddedFonts } from './html/web-page';
import type { Job } from './write-export';

/** Each is tried in turn, until it all fits on one page. */
const TYPE_POINTS = [13, 11, 9.5, 8];

type Order = Pick<Job, 'campaign' | 'assets' | 'path'> & { paper: Paper; replace: boolean };

/** "Previously" as a PDF of one page. `print` turns the page in a folder into a PDF beside it. */
export async function exportRecap(
  recap: Recap,
  order: Order,
  print: (folder: string) => Promise<void>,
): Promise<Exported> {
  const { path, paper, assets } = order;
  checkDestination({ ...order, choices: { ...USUAL_CHOICES, format: 'pdf' } }, order.replace);
  const folders: string[] = [];
  const makeFolder = (parent: string): string => {
    const folder = onDisk(`write ${path}`, () => mkdtempSync(join(parent, '.wheelhouse-')));
    folders.push(folder);
    return folder;
  };
  try {
    const [spare, printing] = [makeFolder(dirname(path)), makeFolder(tmpdir())];
    let [pdf, pages] = [new Uint8Array(), 0];
    for (const points of TYPE_POINTS) {
      onDisk(`write ${path}`, () =>
        writeFileSync(join(printing, PAGE), recapPage(recap, paper, points, assets)),
      );
      await print(printing);
      pdf = readFileSync(join(printing, PRINTED));
      pages = (await PDFDocument.load(pdf)).getPageCount();
      if (pages === 1) break;
    }
    const staging = join(spare, 'export');
    onDisk(`write ${path}`, () => {
      mkdirSync(staging);
      writeFileSync(join(staging, basename(path)), pdf, { flush: true });
    });
    deliver(staging, path, spare);
    return { path, warnings: pages > 1 ? [`It was too long for one page, and takes ${pages}.`] : [] };
  } finally {
    for (const folder of folders) await removeLater(folder).catch(() => undefined);
  }
}

export function recapHtml(recap: Recap): string {
  const parts = recap.parts.flatMap(({ id, text }) => {
    const lines = recapLines(text).map(
      ({ lead, rest }) => `<li dir="auto">${lead && `<b>${escape(lead)}</b>`}${escape(rest)}</li>`,
    );
    return lines.length > 0
      ? `<section class="${id}"><h2>${RECAP_PARTS[id]}</h2><ul>${lines.join('')}</ul></section>`
      : [];
  });
  return `<header><p>Previously, in</p><h1 dir="auto">${escape(recap.campaign)}</h1>
<p dir="auto">${escape(recapHeading(recap))}</p></header><main>${parts.join('\n')}</main>`;
}

function recapPage(recap: Recap, paper: Paper, points: number, assets: string): string {
  const { width, height, margin } = PAPERS[paper];
  const body = recapHtml(recap);
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:"/>
<title>Previously, in ${escape(recap.campaign)}</title>
<style>${styles}${embeddedFonts(body, assets)}
html { font-size: ${points}pt }
@page { size: ${width}mm ${height}mm; margin: ${margin * 0.7}mm }</style>
</head>
<body>${body}</body>
</html>
`;
}
