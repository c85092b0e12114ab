import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import { ARCHIVE_EXTENSION } from '@shared/archive';

/** The archives on a command line. Some Linux desktops name a file by its address. */
export function archivesAmong(argv: string[], directory: string): string[] {
  return argv
    .filter((word, index) => index > 0 && !word.startsWith('-') && argv[index - 1] !== '--data-dir')
    .filter((word) => word.toLowerCase().endsWith(`.${ARCHIVE_EXTENSION}`))
    .map((word) => (word.startsWith('file:///') ? fileURLToPath(word) : resolve(directory, word)));
}

function handedOver(data: unknown): string[] {
  const { archives } = (data ?? {}) as { archives?: unknown };
  return Array.isArray(archives) ? archives.filter((path) => typeof path === 'string') : [];
}

/** Archives that the system asks the app to open. macOS can ask before the app is ready, so they wait here. */
export class Arrivals {
  private receive = (path: string): void => void this.waiting.push(path);

  constructor(private readonly waiting: string[]) {
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.receive(path);
    });
    app.on('second-instance', (_event, _argv, _directory, data) => {
      for (const path of handedOver(data)) this.receive(path);
    });
  }

  handTo(receive: (path: string) => void): void {
    this.receive = receive;
    for (const path of this.waiting.splice(0)) this.receive(path);
  }
}
