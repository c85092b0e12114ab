import type { Flaw, Mistake } from '@shared/adventure/views';
import { attempt, refuse } from '@shared/outcome';
import { LONGEST_FIELD } from './links';
import type { Entry } from './outline';

export const MOST_MISTAKES = 50;

const GIVEN_ONCE = [
  'Game',
  'Author',
  'Start',
  'Role',
  'When',
  'Segments',
  'New scene',
  'Ending',
  'Fog',
  'Pin',
  'Statistics',
];
const AS_TEXT = 'To keep the line as text, put \\ before it.';

const placeOf = (part: Flaw['part'], at = ''): string => `${part} ${at}`;

export function misplaced(label: string, where: string): never {
  return refuse('misplaced', `“${label}” does not belong ${where}. ${AS_TEXT}`);
}

/** Gathers what is wrong in a file, each with its line, so that one reading reports it all. */
export class Mistakes {
  private readonly lines = new Map<string, number>();

  constructor(
    readonly found: Mistake[],
    private readonly titleLine: number,
  ) {}

  /** A refusal becomes a mistake on this line. */
  at<T>(line: number, read: () => T): T | undefined {
    if (this.found.length > 20 * MOST_MISTAKES) return undefined;
    const outcome = attempt(read);
    if (!outcome.ok) this.found.push({ line, message: outcome.refusal.message });
    return outcome.ok ? outcome.value : undefined;
  }

  eachField(entry: Entry, read: (label: string, value: string, line: number) => void): void {
    const given = new Set<string>();
    for (const { label, value, line } of entry.fields) {
      this.at(line, () => {
        if (value.length > LONGEST_FIELD) refuse('too-long', `That line is too long for ${label}.`);
        if (given.has(label)) refuse('twice', `${label} is given twice.`);
        if (GIVEN_ONCE.includes(label)) given.add(label);
        read(label, value, line);
      });
    }
  }

  forbidChoices(entry: Entry): void {
    for (const { line } of entry.choices)
      this.at(line, () =>
        refuse('misplaced', `Only a location, a passage or an event has choices. ${AS_TEXT}`),
      );
  }

  /** The engine finds flaws later, and knows nothing of lines. */
  locate({ part, at }: Omit<Flaw, 'message'>, line: number): void {
    this.lines.set(placeOf(part, at), line);
  }

  lineOf({ part, at }: Flaw): number {
    return this.lines.get(placeOf(part, at)) ?? this.lines.get(placeOf(part)) ?? this.titleLine;
  }
}
