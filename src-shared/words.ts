const WORD_START =
  /(?<![\p{L}\p{N}]|\p{L}'(?=s\b))\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

/** Text as a search sees it: blind to case, accents and curly quotes. */
export function folded(text: string): string {
  // Excerpts fold a letter at a time, and names a word at a time.
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ς', 'σ');
}

/** Whether every word typed is somewhere in the text. */
export function matchesWords(text: string, typed: string): boolean {
  const within = folded(text);
  return folded(typed)
    .split(/\s+/)
    .every((word) => within.includes(word));
}

/** Whether every word typed begins a word of the name. Scripts written without spaces match anywhere. */
export function beginsWords(name: string, typed: string): boolean {
  const within = folded(name);
  const starts = [...within.matchAll(WORD_START)].map(({ index }) => index);
  return folded(typed)
    .split(/\s+/)
    .every((word) => !word || starts.some((start) => within.startsWith(word, start)));
}

const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s—–…\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]*/gu;

/** A dash or an ellipsis parts words, and a hyphen does not. Chinese and Japanese count by the character. */
export function wordsIn(text: string): number {
  return text.match(WORD)?.length ?? 0;
}

/** Cut at a word, if it is longer than `length`. */
export function abridged(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S*$|[\ud800-\udbff]$/, '')}…`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** "1,200". The first call is slow enough to show in a launch, so no module makes one as it loads. */
export function figure(count: number): string {
  return count.toLocaleString('en-GB');
}

/** "1 card", "1,200 rows", "3 dice" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Never rounds a possibility down to 0%, or a risk up to 100%. The margin allows for floating-point sums. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const hundredths = chance * 100;
  if (chance > 1e-15 && hundredths < step) return `<${step.toFixed(decimals)}%`;
  if (chance < 1 - 1e-13 && hundredths > 100 - step) return `>${(100 - step).toFixed(decimals)}%`;
  return `${hundredths.toFixed(decimals)}%`;
}

/** With one kind of line end, one kind of space and no invisible marks. */
export function normalised(text: string): string {
  return text
    .replace(/\r\r?\n|[\r\u2028\u2029\u0085]/g, '\n')
    .replace(/[\ufeff\u200b\u2060\u00ad]|[^\P{Cc}\n\t]/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize('NFC');
}
