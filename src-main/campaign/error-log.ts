import { appendFileSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Refusal } from '@shared/outcome';

const MOST_BYTES = 250_000;
const MOST_FRAMES = 8;

/** The refusals that mean trouble with the machine, and not a move that the rules forbid. */
const TROUBLE = /^(disk|folder-gone|changed-on-disk|in-use|newer|damaged(-\w+)?)$/;
const FRAME =
  /^\s+at (?:(?:async |new )?([\w$.<>]+) (?:\[as \w+\] )?\()?.*?([\w.-]+\.[cm]?[jt]s:\d+:\d+)\)?$/;

interface Fault {
  name: string;
  message: string;
  stack?: string | undefined;
}

/**
 * What went wrong and where in the code, one line each. An error's message can quote the journal and its paths
 * can name the player, so neither is ever written.
 */
export class ErrorLog {
  private file: string | null = null;

  keepIn(folder: string): void {
    this.file = join(folder, 'errors.log');
  }

  note(where: string, error: unknown): void {
    const { name, message, stack = '' } = isFault(error) ? error : { name: '', message: '', stack: '' };
    // A long message reaches here cut short, and then where it ends and the frames begin is not known.
    const start = stack.indexOf(`${message}\n    at `);
    const frames = (start < 0 ? [] : stack.slice(start + message.length).split('\n'))
      .map((line) => FRAME.exec(line)?.slice(1).filter(Boolean).join(' '))
      .filter(Boolean)
      .slice(0, MOST_FRAMES);
    this.noteEvent(where, [/^\w*Error$/.test(name) ? name : 'Error', ...frames].join(' < '));
  }

  noteRefusal(where: string, { code }: Refusal): void {
    if (TROUBLE.test(code)) this.noteEvent(where, code);
  }

  /** `what` must be the app's own word, and nothing that a player wrote. */
  noteEvent(where: string, what: string): void {
    if (!this.file) return;
    try {
      const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
      if (size > MOST_BYTES) renameSync(this.file, `${this.file}.old`);
      appendFileSync(this.file, `${new Date().toISOString()} ${where}: ${what}\n`);
    } catch {
      // A full disk may be the very thing being noted.
    }
  }

  latest(count: number): string[] {
    try {
      return readFileSync(this.file ?? '', 'utf8')
        .split('\n')
        .filter(Boolean)
        .slice(-count);
    } catch {
      return [];
    }
  }
}

function isFault(error: unknown): error is Fault {
  return typeof error === 'object' && error !== null && 'name' in error && 'message' in error;
}

export const errorLog = new ErrorLog();
