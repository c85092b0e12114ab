import { LIMITS } from '@shared/fields';
import { ABBREVIATED, ARTICLE, isEpithet, PARTICLES, UNSPACED, type Named } from '@shared/names';
import { folded } from '@shared/words';

/** What the words after an `@` come to, so far. */
export interface Reading {
  /** The longest name at their start that is known, and all whom it could mean. */
  known?: { words: string; ids: string[] };
  /** The words can be linked without asking: they mean one subject, and the sentence has moved on. */
  certain: boolean;
  /** The name, if it is a new one: "Brann" out of "Brann’s waiting". */
  name: string;
  /** What a thing's name could be besides: "Iron key", or "Wren’s Rest". */
  longer?: string;
  /** More of the name may follow. */
  open: boolean;
}

const MOST_WORDS = 4;
const ENDS_UNSPACED = new RegExp(`${UNSPACED}$`, 'u');
/** An apostrophe belongs to "O’Brien", and not to "Brann’s" or "Brann’ll". */
const CLITIC = "['’](?:s|d|ll|ve|re)(?![\\p{L}\\p{N}])";
const WORD = `[\\p{L}\\p{N}](?:[\\p{L}\\p{N}\\p{M}·・]|-(?=[\\p{L}\\p{N}])|(?!${CLITIC})['’](?=\\p{L}))*`;
const FIRST_WORD = new RegExp(`^${WORD}`, 'u');
const NEXT_WORD = new RegExp(
  `^ (?:(?:${PARTICLES.join('|')})[ -])*(?:[dl]['’])?(?!I(?![\\p{L}.]))(?=\\p{Lu})${WORD}`,
  'u',
);
/** What may yet turn out to lead to another word of the name. */
const UNDECIDED = new RegExp(`^(?:['’-]| (?:(?:${PARTICLES.join('|')})(?: |$))*I?)?$`, 'u');
const PHRASE = new RegExp(`^(?:${WORD}(?:${CLITIC})?(?: |(?![\\p{L}\\p{N}]))){1,${MOST_WORDS}}`, 'u');
/** Whether the text after a known name shows that its last word is whole. */
const AFTER_WORD = new RegExp(`^(?:${CLITIC}|['’][^\\p{L}]|-[^\\p{Lu}]|[^\\p{L}\\p{N}\\p{M}'’-])`, 'u');

/** `finished` says that nothing more will be typed. */
export function readName(text: string, subjects: readonly Named[], finished: boolean): Reading {
  const typed = text.replaceAll('\u00a0', ' ');
  const phrases = phrasesOf(subjects);
  const sofar = folded(typed);
  const mayGrow = !finished && [...phrases.keys()].some((phrase) => phrase.startsWith(sofar));
  const known = knownAtStart(finished ? `${typed}\n` : typed, phrases);
  const proper = properName(typed);
  const phrase = PHRASE.exec(typed)?.[0].trimEnd() ?? '';
  const name = (proper || phrase).slice(0, LIMITS.name);
  const rest = typed.slice(name.length);
  const open =
    !finished && (mayGrow || UNDECIDED.test(rest) || (ABBREVIATED.test(name) && /^\. ?$/.test(rest)));
  // "Tobias Finch" is not Tobias Wren, though it starts like him.
  const runsOn =
    !!known && proper.length > known.words.length && NEXT_WORD.test(typed.slice(known.words.length));
  const undecided = !finished && !!known && UNDECIDED.test(typed.slice(known.words.length));
  return {
    known,
    certain: known?.ids.length === 1 && !mayGrow && !runsOn && !undecided,
    name,
    longer: phrase.length > name.length && phrase.length <= LIMITS.name ? phrase : undefined,
    open,
  };
}

function knownAtStart(typed: string, phrases: Phrases): Reading['known'] {
  for (let end = Math.min(typed.length, LIMITS.name); end > 0; end--) {
    const [words, rest] = [typed.slice(0, end), typed.slice(end)];
    // A lone "s" may yet become the rest of a name, as in "Ka’sha".
    const whole = ENDS_UNSPACED.test(words)
      ? rest !== ''
      : AFTER_WORD.test(rest) && !/^['’]\p{L}+$/u.test(rest);
    const meant = whole && phrases.get(folded(words));
    if (meant) return { words, ids: meant.ids };
  }
  return undefined;
}

/** As far as its words have capitals. In a script that has none, it is the first word. */
function properName(typed: string): string {
  let name = /^\p{Ll}/u.test(typed) ? '' : (FIRST_WORD.exec(typed)?.[0] ?? '');
  while (name) {
    const stop = ABBREVIATED.test(name) && typed[name.length] === '.' ? 1 : 0;
    const rest = typed.slice(name.length + stop);
    const next = NEXT_WORD.exec(rest)?.[0] ?? (stop ? /^\p{Lu}(?=\.)/u.exec(rest)?.[0] : undefined);
    if (!next) break;
    name = typed.slice(0, name.length + stop + next.length);
  }
  return name;
}

/** By folded words. A whole name outranks an alias, and an alias a part of a name. */
type Phrases = Map<string, { ids: string[]; rank: number }>;

const PHRASES = new WeakMap<readonly Named[], Phrases>();

function phrasesOf(subjects: readonly Named[]): Phrases {
  const kept = PHRASES.get(subjects);
  if (kept) return kept;
  const phrases: Phrases = new Map();
  const add = (words: string, id: string, rank: number): void => {
    const phrase = folded(words);
    const rival = phrases.get(phrase);
    if (!rival || rival.rank < rank) phrases.set(phrase, { ids: [id], rank });
    else if (rival.rank === rank && !rival.ids.includes(id)) rival.ids.push(id);
  };
  for (const { id, name, aliases, person } of subjects) {
    add(name, id, 3);
    for (const alias of aliases) add(alias, id, 2);
    for (const each of [name, ...aliases])
      for (const part of person ? partsOf(each) : [each.replace(ARTICLE, '')]) add(part, id, 1);
  }
  PHRASES.set(subjects, phrases);
  return phrases;
}

/** Every run of its words that could mean only this person: "Corvin Ash" and "Ash", but not "Dr.". */
function partsOf(name: string): string[] {
  const words = name.split(' ');
  return words.flatMap((_, first) =>
    words.slice(first).flatMap((last, more) => {
      const part = words.slice(first, first + more + 1).join(' ');
      return isEpithet(last) ? [] : [part.replace(/^[“"(]+|[,”")]+$/g, '')];
    }),
  );
}
