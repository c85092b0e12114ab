const QUESTIONS = ['--help', '-h', '--version', '-V'];

/**
 * The words for the command line, or null if the window is wanted. It is apart from the program, so that opening
 * the window does not wait for that to load.
 */
export function commandAmong(args: string[]): string[] | null {
  const start = args.findIndex(
    (word, index) => args[index - 1] !== '--data-dir' && (!word.startsWith('-') || QUESTIONS.includes(word)),
  );
  const first = args[start] ?? '';
  // Any plain word, so that a slip is reported. Switches before the command are Chromium's or the window's.
  return QUESTIONS.includes(first) || /^[a-z]+$/.test(first) ? args.slice(start) : null;
}
