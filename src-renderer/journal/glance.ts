import { replacedVerdicts, type Line, type ShownResult, type Span } from '@shared/journal';

/** A line of a result, and what becomes of it while the working is folded away. */
interface GlancedLine extends Line {
  folds: boolean;
  /** A leading "Odile: " that the title or the line before makes plain. It folds too, and is not in `text`. */
  subject: Span[];
}

interface Glance {
  /** There is enough working to be worth a click. */
  folds: boolean;
  /** An action or a roll, whose gist runs on as one paragraph. */
  contest: boolean;
  lines: GlancedLine[];
}

/**
 * Sorts a result into its gist and its working. The gist of an action or a roll is how it came out and what that
 * changed. That of a new character is their numbers, and that of a spread its keywords, without the name of every card.
 */
export function glanceAt({ kind, title, lines, cards }: ShownResult): Glance {
  const contest = (kind === 'action' || kind === 'roll') && lines.some(({ role }) => role === 'outcome');
  const replaced = replacedVerdicts({ kind, lines });
  const isWorking = (line: Line): boolean =>
    contest && (line.role === 'working' || line.role === 'remark' || replaced.includes(line));
  const folds =
    (contest || kind === 'character' || kind === 'spread') &&
    lines.filter(isWorking).length + cards.length > 1;

  // "Rhen wins. Body stress 0 → 2" would read as Rhen's, so a contest between two starts with nobody spoken of.
  const rollers = [title, ...lines.filter(({ role }) => role === 'working').map(({ text }) => text)];
  const opposed = rollers.flat().some((span) => ![undefined, subjectOf(title)].includes(subjectOf([span])));
  let spokenOf = opposed ? undefined : subjectOf(title);
  return {
    folds,
    contest,
    lines: lines.map((line): GlancedLine => {
      const whole = { ...line, folds: folds && isWorking(line), subject: [] };
      if (!folds || !contest || whole.folds) return whole;
      const [name, next, ...rest] = line.text;
      const before = spokenOf;
      if (opposed || line.role === 'consequence' || subjectOf(line.text)) spokenOf = subjectOf(line.text);
      if (!name || !before || before !== subjectOf(line.text)) return whole;
      if (typeof next !== 'string' || !next.startsWith(': ')) return whole;
      return { ...whole, subject: [name, ': '], text: [next.slice(2), ...rest] };
    }),
  };
}

function subjectOf([first]: Span[]): string | undefined {
  return typeof first === 'object' && 'who' in first ? first.who : undefined;
}
