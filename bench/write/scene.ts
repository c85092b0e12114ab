const WORDS =
  'the tide went out past the chapel and she counted every bell rope twice before the old sexton came down with his lamp and a rudness that nobody had earned'.split(
    ' ',
  );

/** A hundred paragraphs of fifty words, some of them misspelt. */
export const SCENE: string[] = Array.from(
  { length: 100 },
  (_, paragraph) =>
    `${Array.from({ length: 50 }, (_, word) => WORDS[(paragraph * 7 + word) % WORDS.length]).join(' ')}.`,
);
