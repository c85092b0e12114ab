import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import { refuse } from '@shared/outcome';
import type { Setup } from './setup';

const TEMPLATES = import.meta.glob<string>('./templates/*.typ', {
  query: '?raw',
  import: 'default',
  eager: true,
});

type Template = 'book' | 'wrap-round' | 'previously' | 'lettering';

/**
 * Typst, with our templates and fonts. Whatever a player wrote reaches it as JSON, and never as source. Every file
 * is handed over in memory, since it cannot read from an asar. Each call holds its thread until it is done.
 */
export class Typesetter {
  private readonly compiler: NodeCompiler;
  private main = { mainFilePath: '' };

  constructor(private readonly assets: string) {
    const faces = readdirSync(assets).filter((name) => name.endsWith('.ttf'));
    this.compiler = NodeCompiler.create({
      workspace: assets,
      fontArgs: [{ fontBlobs: faces.map((name) => readFileSync(join(assets, name))) }],
    });
    for (const [path, source] of Object.entries(TEMPLATES)) this.add(basename(path), Buffer.from(source));
  }

  add(name: string, { buffer, byteOffset, byteLength }: Uint8Array): void {
    this.compiler.mapShadow(join(this.assets, name), Buffer.from(buffer, byteOffset, byteLength));
  }

  /** What the calls below will set. The first of them lays it out, and Typst remembers that for the rest. */
  load(template: Template, setup: Setup | null, input: object): void {
    this.add('setup.json', asJson(setup));
    this.add('input.json', asJson(input));
    this.main = { mainFilePath: join(this.assets, `${template}.typ`) };
  }

  /** The numbers that the template reported under a label. */
  reported(label: 'crowded' | 'folio'): number[] {
    return explained(
      () => this.compiler.query(this.main, { selector: `<${label}>`, field: 'value' }) as number[],
    );
  }

  pdf(): Uint8Array {
    return explained(() => this.compiler.pdf(this.main));
  }

  /** Every page, each below the last. */
  svg(): string {
    return this.compiler.plainSvg(this.main);
  }

  /** What Typst remembers belongs to the whole process, and would outlast this thread. */
  forget(): void {
    this.compiler.evictCache(0);
  }

  /** For a small job, which must not make a book on another thread forget its pages. */
  age(): void {
    this.compiler.evictCache(4);
  }
}

/** The addon's errors have no message, and keep their reasons in `code`. */
function explained<Made>(work: () => Made): Made {
  try {
    return work();
  } catch (error) {
    const [reason] = String((error as { code?: string }).code ?? error)
      .replace(/^0: /, '')
      .split('\n');
    return refuse('not-printed', `The pages could not be laid out. Typst said: ${reason}`);
  }
}

/** Typst refuses half of a surrogate pair, and would draw a box for a control character. */
function asJson(value: object | null): Buffer {
  const unprintable = /\\(?:\\|([bfr]|u00[01][\da-f]|ud[89a-f][\da-f]{2}))/g;
  return Buffer.from(JSON.stringify(value).replace(unprintable, (all, found?: string) => (found ? '' : all)));
}
