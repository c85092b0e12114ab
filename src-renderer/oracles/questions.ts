export type QuestionKind = 'yes-no' | 'open';

const LONGEST = 200;

/** No statement begins with these, as one may with "Will", "May" or "Do". */
const INVERTED = 'is|are|am|was|were|does|did|has|would|could|should|shall|can|might|must';
const AUXILIARY = `(?:(?:${INVERTED}|do|have|had|will|may|need|dare|ought)(?:n['’]t)?|won['’]t|can['’]t|cannot)`;
const ASKING = '(?:what|who|whom|whose|where|when|why|how|which)';
const LEAD_IN = '(?:(?:and|but|so|or|then|now|well|just|exactly)[\\s,]+)*';
const PREPOSITION =
  '(?:to|for|with|from|in|at|by|on|of|under|behind|through|since|until|against|about|among|along|inside)';
const SUBJECT = '(?:i|you|he|she|it|we|they|there|the(?! (?:hell|devil|blazes))|an?|his|her|their|my|our)';

const opening = (pattern: string): RegExp => new RegExp(`^${LEAD_IN}${pattern}(?![\\p{L}\\p{N}])`, 'iu');

const YES_NO = opening(AUXILIARY);
const ONLY_A_QUESTION = opening(`(?:${INVERTED})(?:n['’]t)?`);
const OPEN = opening(`(?:${PREPOSITION} )?${ASKING}`);
const CONDITION = opening('(?:if|suppose|supposing)');
/** "When she knocks" and "What he found" set a question up. "When does she knock" and "Where else" put one. */
const SUBORDINATE = opening(
  `(?:${ASKING} ${SUBJECT}|when in|(?:when|where) (?!(?:${AUXILIARY}|${PREPOSITION}|exactly|precisely|else|next|now|then|and|or|the)\\b)\\p{L}+)`,
);
const RELATIVE = /^(?:who|whom|whose|which)\b/i;
const ASKS_LATER = new RegExp(`\\s${ASKING}(?:\\s+(?:${AUXILIARY}|happens|comes|answers)\\b|\\W*$)`, 'i');

const QUOTED =
  /“[^”]*”|„[^“”]*[“”]|«[^»]*»|»[^«]*«|「[^」]*」|"[^"]*"|(?<![\p{L}\p{N}])['‘].*?['’](?![\p{L}\p{N}])/gu;
const STRAY_QUOTE = /["“„«»「]|(?<![\p{L}\p{N}])['‘](?!(?:em|tis|twas|til)\b)\p{L}/u;
const SPEECH_DASH = /^[—–―-]|[:,] [—–―]/;
const SPEECH_TAG = /\b(?:asks|asked|says|said|wonders|wondered|thinks|thought|whispers|whispered)[,:]/i;
const QUESTION_MARK = /[?？؟][!?]*$/;
const QUOTED_QUESTION_MARK = /[?？؟][!?]*\s?["”“'’»«」)]+$/;
const SENTENCE_END = /(?<![.…])[.!?]["”'’»)]*\s+(?=[^\p{Ll}\s])|[。！？](?=.)/gu;
const ABBREVIATION =
  /(?:^|[\s.(])(?:Mrs?|M[sx]|Mme|Mlle|Messrs|[DFSJB]r|[SMFL]t|Ste|Sgt|Capt|Cpl|Pvt|Cmdr|Col|Gen|Maj|Adm|Lieut|Prof|Rev|Hon|Gov|Sen|Insp|Det|Supt|No|vs|e\.g|i\.e|[A-HJ-Z])$/;

/** With what is between quotation marks blanked out, and every character still in its place. */
function unquoted(line: string): string {
  return line.replace(QUOTED, (quote) => `“${'_'.repeat(quote.length - 2)}”`);
}

/** Where the last sentence begins. A title, an initial or a full stop in quotation marks does not end one. */
export function lastSentenceAt(text: string): number {
  let start = 0;
  const line = unquoted(text).replace(/_”/g, (end, at: number) =>
    /[.!?]/.test(text[at] ?? '') ? '.”' : end,
  );
  for (const { 0: stop, index } of line.matchAll(SENTENCE_END)) {
    const sentence = line.slice(start, index).trimStart();
    const named = /\s\p{Lu}\p{L}+$|_$/u.test(sentence) && ONLY_A_QUESTION.test(sentence);
    if (!stop.startsWith('.') || !(named || ABBREVIATION.test(sentence))) start = index + stop.length;
  }
  return start;
}

/** A guess from the main clause, which the player can overrule before asking. */
export function guessKind(question: string): QuestionKind {
  const line = unquoted(question.trim()).replace(/^[^\p{L}\p{N}“]+/u, '');
  const clauses = line.split(/\s*(?:[,;:…—–]|\.{3}| - )\s*/);
  for (const [at, clause] of clauses.entries()) {
    if (YES_NO.test(clause)) return 'yes-no';
    const aside = at > 0 && RELATIVE.test(clause) && clauses.slice(at + 1).some((each) => YES_NO.test(each));
    if (OPEN.test(clause) && !SUBORDINATE.test(clause) && !aside) return 'open';
  }
  // "And if I refuse?" is a "what if".
  const whatIf = CONDITION.test(line) && !/,|\s(?:does|did|will|would|can) /.test(line);
  return whatIf || ASKS_LATER.test(line) ? 'open' : 'yes-no';
}

/** One sentence that the writer is asking. Dialogue, or a longer passage that ends in a question, is prose. */
export function isQuestion(text: string): boolean {
  const line = text.trim();
  if (line.length > LONGEST || line.includes('\n') || SPEECH_DASH.test(line)) return false;
  const bare = unquoted(line);
  const opens = YES_NO.test(line) || OPEN.test(line);
  if (STRAY_QUOTE.test(bare.replace(/“_*”/g, '')) || lastSentenceAt(line) > 0) return false;
  if (SPEECH_TAG.test(bare) && !ONLY_A_QUESTION.test(line) && !(opens && QUESTION_MARK.test(line)))
    return false;
  return QUESTION_MARK.test(line) || (opens && QUOTED_QUESTION_MARK.test(line));
}

/** Whether the player may mean it as a question, whatever `isQuestion` makes of it. */
export function mayBeQuestion(text: string): boolean {
  const line = text.trim();
  if (line.length > 2 * LONGEST || line.includes('\n')) return false;
  const unmarked = ONLY_A_QUESTION.test(line) && /\s.+\s.*[\p{L}\p{N}]$/u.test(line);
  return unmarked || QUESTION_MARK.test(line) || QUOTED_QUESTION_MARK.test(line);
}

export const QUESTION_KINDS: { value: QuestionKind; label: string }[] = [
  { value: 'yes-no', label: 'Yes or no' },
  { value: 'open', label: 'Open' },
];
