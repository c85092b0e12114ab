import type { Source } from './checker';
import type { Request } from './worker';

/** A dictionary that is silent for this long is given up. The largest that can be imported takes a fraction of it. */
const PATIENCE_MS = 90_000;

/** One dictionary, in a worker of its own. Once it has failed or been closed, it finds nothing wrong. */
export class DictionaryWorker {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: ((words: string[]) => void)[] = [];
  private readonly ready: Promise<void>;
  private closed = false;

  constructor(
    source: Promise<Source>,
    private readonly onfail: () => void,
  ) {
    this.worker.onmessage = ({ data }: MessageEvent<string[] | null>) =>
      data ? this.waiting.shift()?.(data) : this.fail();
    this.worker.onerror = (event) => (event.preventDefault(), this.fail());
    this.ready = source.then(
      (found) => this.worker.postMessage({ source: found }),
      () => this.fail(),
    );
  }

  async ask(request: Exclude<Request, { source: Source }>): Promise<string[]> {
    await this.ready;
    if (this.closed) return [];
    const patience = setTimeout(() => this.fail(), PATIENCE_MS);
    this.worker.postMessage(request);
    return new Promise<string[]>((answer) => this.waiting.push(answer)).finally(() => clearTimeout(patience));
  }

  close(): void {
    this.closed = true;
    this.worker.terminate();
    for (const answer of this.waiting.splice(0)) answer([]);
  }

  private fail(): void {
    if (!this.closed) this.onfail();
    this.close();
  }
}
