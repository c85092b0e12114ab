import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, shell } from 'electron';
import {
  extensionOf,
  FORMATS,
  type ExportChoices,
  type Exported,
  type ExportReplies,
  type Paper,
  type Progress,
} from '@shared/exports';
import { refuse } from '@shared/outcome';
import { fileNameFor, withEnding } from '../exports/file-names';
import { BUILT_ASSETS, runExport } from '../exports/run-export';
import { previously } from '../campaign/previously';
import type { SeatSession } from '../campaign/session';
import type { Workspace } from '../campaign/workspace';
import type { Handlers } from '../campaign/requests/gateway';
import type { MainWindow } from './window';

/** `npm run dev` serves the pictures from where they were made, and never copies them. */
const ASSETS = existsSync(BUILT_ASSETS) ? BUILT_ASSETS : join(app.getAppPath(), '.cache', 'art', 'book');

/** The one export that can be running. Its path comes from the system's dialog, never from the page. */
export class Exporter {
  private running: { stop: AbortController; done: Promise<unknown> } | null = null;
  private progress: Progress | null = null;
  private lastPath: string | null = null;

  constructor(
    private readonly workspace: Workspace,
    private readonly window: MainWindow,
  ) {
    window.browser.on('closed', () => this.running?.stop.abort());
    // Quitting waits for a cancelled export to clear its half-made files away.
    app.on('will-quit', (event) => {
      if (!this.running) return;
      event.preventDefault();
      this.running.stop.abort();
      void this.running.done.then(() => setImmediate(() => app.quit()));
    });
  }

  get handlers(): Pick<Handlers, keyof ExportReplies> {
    return {
      'export:preview': async ({ campaign, choices }) => {
        const { previewOf } = await import('../exports/preview');
        const { history, seatId } = this.workspace.session(campaign);
        return previewOf(campaign, history, seatId, choices);
      },
      'export:pages': async ({ campaign, choices, opening }) => {
        const { pagesOf } = await import('../exports/pdf/preview');
        const { history, seatId: seat, host } = this.workspace.session(campaign);
        return pagesOf({ history, seat, choices, opening, campaign: host.folder, assets: ASSETS });
      },
      'export:run': ({ campaign, choices }) => {
        const session = this.workspace.session(campaign);
        return this.alone((signal) => this.write(session, choices, signal));
      },
      'export:previously': ({ campaign, session, paper }) =>
        this.recap(this.workspace.session(campaign), session, paper),
      'export:progress': () => this.progress,
      'export:cancel': () => this.running?.stop.abort(),
      'export:reveal': () => {
        if (this.lastPath) shell.showItemInFolder(this.lastPath);
      },
    };
  }

  private async recap(
    session: SeatSession,
    wanted: number | undefined,
    paper: Paper,
  ): Promise<Exported | null> {
    const recap = (await previously(session, wanted)) ?? refuse('empty', 'Nothing has happened yet.');
    const title = `${fileNameFor(recap.campaign)} session ${recap.session}.pdf`;
    const chosen = await this.window.chooseSavePath(title, { name: FORMATS.pdf.name, extensions: ['pdf'] });
    if (!chosen) return null;
    const path = withEnding(chosen, '.pdf');
    const { exportRecap } = await import('../exports/previously');
    const order = { campaign: session.host.folder, assets: ASSETS, path, paper, replace: path === chosen };
    const exported = await this.alone((signal) => exportRecap(recap, order, signal));
    if (exported) this.lastPath = path;
    return exported;
  }

  private alone(work: (signal: AbortSignal) => Promise<Exported | null>): Promise<Exported | null> {
    if (this.running) refuse('busy', 'Another export is still running. Wait for it, or cancel it.');
    const stop = new AbortController();
    const exported = work(stop.signal).finally(() => {
      this.running = null;
      this.progress = null;
    });
    this.running = { stop, done: exported.catch(() => undefined) };
    return exported;
  }

  private async write(
    session: SeatSession,
    choices: ExportChoices,
    signal: AbortSignal,
  ): Promise<Exported | null> {
    const [{ name }, extension] = [FORMATS[choices.format], extensionOf(choices)];
    const suffix = extension && `.${extension}`;
    const title = fileNameFor(session.history.name) + (choices.detail === 'sheets' ? ' sheets' : '');
    const chosen = await this.window.chooseSavePath(title + suffix, { name, extensions: [extension || '*'] });
    if (!chosen) return null;
    const path = withEnding(chosen, suffix);
    this.progress = { doing: 'Starting', done: 0 };
    const { folder, log } = session.host.contents();
    const written = await runExport(
      { campaign: folder, log: Buffer.concat([...log]), seat: session.seatId, choices, assets: ASSETS, path },
      {
        // The system's dialog asks before replacing a file, but only the one that it names, and never a folder.
        replace: path === chosen && extension !== '' && existsSync(path),
        signal,
        report: (progress) => (this.progress = progress),
      },
    );
    if (!written) return null;
    this.lastPath = path;
    const damage = written.damage ? ['It holds only as much of the campaign as could be read.'] : [];
    return { path, warnings: [...written.warnings, ...damage] };
  }
}
