export type QuestionKind = 'yes-no' | 'open';

const OPEN =
  /^(?:(?:and|but|so|then|now|to|for|with|from|in|at|by)[\s,]+)*(?:what|who|whom|whose|where|when|why|how|which)\b/i;

/** A guess from the first word, which the player can overrule before asking. */
export function guessKind(question: string): QuestionKind {
  return OPEN.test(question.trim()) ? 'open' : 'yes-no';
}

/** One sentence ending in a question mark. Dialogue, or a longer passage that ends in one, is prose. */
export function isQuestion(text: string): boolean {
  const line = text.trim();
  return (
    /[?？]$/.test(line) &&
    line.length <= 200 &&
    !/^[—–―]|\n|["“„«»「]|(?<!\b(?:Mr|Mrs|Ms|Dr|St))[.!?]\s/.test(line)
  );
}

export const QUESTION_KINDS: { value: QuestionKind; label: string }[] = [
  { value: 'yes-no', label: 'Yes or no' },
  { value: 'open', label: 'Open' },
];
