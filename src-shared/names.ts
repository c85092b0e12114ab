import type { Subject } from './subjects';
import { folded } from './words';

/** What a subject can be called. */
export interface Named {
  id: string;
  name: string;
  aliases: readonly string[];
  /** A person is also known by a part of their name. */
  person: boolean;
}

const NAMED = new WeakMap<readonly Subject[], Named[]>();

/** The same list for as long as it is given the same list, so that what is worked out from it can be kept. */
export function namedOf(subjects: readonly Subject[]): Named[] {
  const named =
    NAMED.get(subjects) ??
    subjects.map(({ id, name, aliases, kind }) => ({ id, name, aliases, person: kind === 'person' }));
  NAMED.set(subjects, named);
  return named;
}

/** A class of the letters after which a name can end with no space, for a regular expression. */
export const UNSPACED = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー]';

export const ARTICLE = /^(?:the|an?) /i;

/** What stands in for a picture: "S" for "the sexton". */
export function initialOf(name: string): string {
  return [...(name.replace(ARTICLE, '').trim() || name)][0]?.toUpperCase() ?? '';
}

/** The small words inside a name: "Odile of the Marsh". */
export const PARTICLES =
  'the of de du da dos di del la le van von der den ter zu af ap al el ibn bin bint'.split(' ');

/** A full stop after a title or an initial ends neither a name nor a sentence. This matches what comes before it. */
export const ABBREVIATED = /(?:^|[\s.“"(])(?:Mr|Mrs|Ms|Mx|Dr|St|Mt|Fr|Lt|Sgt|Capt|Col|Prof|Rev|\p{Lu})$/u;

const EPITHETS = new Set([
  ...PARTICLES,
  ...`a an mr mrs ms mx miss dr doctor st saint sir dame lord lady king queen prince princess duke duchess count
  countess baron baroness master mistress madam father mother brother sister uncle aunt widow captain capt general
  colonel major sergeant lieutenant commander admiral professor prof reverend rev abbot abbess bishop elder chief
  judge mayor alderman magistrate inspector old young little big great long mad black white red grey gray green
  blue golden silver iron first second third`.split(/\s+/),
]);

/** Whether this word of a name could be anybody's, such as "Widow" or "Black". */
export function isEpithet(word: string): boolean {
  return EPITHETS.has(folded(word).replace(/\.$/, ''));
}

/** What a mention shows, given its subject's name today. "the Sexton" keeps its small t through a renaming. */
export function wordsShown(
  { label, typed }: { label: string; typed?: true },
  name: string | undefined,
): string {
  if (typed || !name) return label;
  return label.startsWith('the ') ? name.replace(/^The /, 'the ') : name;
}
