/** Narrower than this is verse or a list, and wider is a paragraph to a line. */
const [NARROWEST, WIDEST] = [45, 130];

/**
 * For each line of a paragraph, whether it ends only because there was no more room, as in an email or a PDF.
 * At least one has to stop in the middle of a sentence, so that verse and lines of dialogue keep their breaks.
 */
export function runsOn(lines: string[]): boolean[] {
  const width = lines.reduce((most, line) => Math.max(most, line.trimEnd().length), 0);
  const full = lines.map((line, at) => {
    const word = /\S+/.exec(lines[at + 1] ?? '')?.[0];
    return word !== undefined && line.trimEnd().length + 1 + word.length > width * 0.8;
  });
  const midSentence = lines.some(
    (line, at) =>
      full[at] &&
      /[\p{L}\p{N},;]$/u.test(line.trimEnd()) &&
      /^\p{Ll}/u.test(lines[at + 1]?.trimStart() ?? ''),
  );
  return full.map((each) => each && midSentence && width >= NARROWEST && width <= WIDEST);
}
