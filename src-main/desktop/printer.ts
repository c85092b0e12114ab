import { writeFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, session } from 'electron';
import { refuse } from '@shared/outcome';
import { PAGE, PRINTED } from '../exports/context';

/** Not by comparing text, since on Windows Chromium respells a drive's letter. */
function isInside(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return !way.startsWith('..') && !isAbsolute(way);
}

/** In a hidden, sandboxed window that runs no script and can load nothing from outside the folder. */
export async function printBook(folder: string, signal?: AbortSignal): Promise<void> {
  const printing = session.fromPartition('printing');
  printing.setSpellCheckerLanguages([]);
  printing.webRequest.onBeforeRequest(({ url }, answer) => {
    const inFolder = url.startsWith('file:') && isInside(folder, fileURLToPath(url));
    answer({ cancel: !inFolder && !url.startsWith('data:') });
  });
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, sandbox: true, javascript: false, spellcheck: false },
  });
  const stopped = new Promise<null>((resolve) => {
    signal?.addEventListener('abort', () => resolve(null));
    window.webContents.on('render-process-gone', () => resolve(null));
  });
  const print = async (): Promise<Buffer> => {
    await window.loadFile(join(folder, PAGE));
    return window.webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  };
  const pdf = await Promise.race([print().catch(() => null), stopped]);
  window.destroy();
  if (!pdf)
    refuse('not-printed', 'The pages could not be laid out. If the journal is long, choose a shorter range.');
  await writeFile(join(folder, PRINTED), pdf);
}

export async function printAndExit(folder: string): Promise<void> {
  app.setPath('userData', join(folder, 'profile'));
  app.dock?.hide();
  // Otherwise the app would quit when the hidden window closes, before the PDF is saved.
  app.on('window-all-closed', () => undefined);
  await app.whenReady();
  app.exit(
    await printBook(folder).then(
      () => 0,
      () => 1,
    ),
  );
}
