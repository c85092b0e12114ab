import { findSubjects, SUBJECT_KIND_NAMES, type Subject, type SubjectKind } from '@shared/subjects';
import { beginsWords, folded } from '@shared/words';
import type { Sign } from './signs';

const MOST_KNOWN = 6;
const MOST_GUESSES = 2;
const NEW_KINDS = ['person', 'place', 'item', 'faction', 'thread'] as const;

/** One answer to an `@`. It takes the place of the sign and the `length` characters after it, and shows `words`. */
export type Choice = { label: string; detail: string; words: string; length: number } & (
  { does: 'link' | 'alias'; subject: Subject } | { does: 'make'; kind: SubjectKind } | { does: 'ask-who' }
);

/** The first is what Enter does, while the name is still being typed. */
export function choicesFor({ typed, reading }: Sign, subjects: readonly Subject[]): Choice[] {
  const { known, name, longer, open } = reading;
  const sofar = typed.trimEnd();
  const meant = subjects.filter(({ id }) => known?.ids.includes(id));
  const begun = open || sofar === longer ? findSubjects(sofar, subjects) : [];
  const completions = begun.slice(0, MOST_KNOWN).map((subject) => completion(subject, sofar));
  const links = meant
    .filter((subject) => !begun.includes(subject))
    .slice(0, MOST_KNOWN)
    .map((subject) => linking('link', subject, known?.words ?? ''));
  if (!name || begun.some((subject) => namesOf(subject).some((each) => folded(each) === folded(sofar))))
    return completions;
  const whole = { words: name, length: name.length };
  const fresh = (kind: SubjectKind, words: string): Choice => {
    return { does: 'make', kind, label: words, detail: `New ${kind}`, words, length: words.length };
  };
  return [
    ...completions,
    ...(known?.words === name ? links : []),
    ...NEW_KINDS.map((kind) => fresh(kind, name)),
    ...(known?.words === name ? [] : links),
    ...(begun.length + links.length > 0 ? [] : guessesAt(name, subjects)).map((subject) =>
      linking('alias', subject, name),
    ),
    ...(subjects.length > 0
      ? [{ does: 'ask-who' as const, label: 'Someone or something known…', detail: '', ...whole }]
      : []),
    ...(longer ? (['place', 'item', 'thread'] as const).map((kind) => fresh(kind, longer)) : []),
  ];
}

/** Those whom `words` could be another name for, narrowed by what is typed in the filter. */
export function aliasChoices(words: string, filter: string, subjects: readonly Subject[]): Choice[] {
  const found = filter.trim()
    ? findSubjects(filter, subjects)
    : [...new Set([...guessesAt(words, subjects), ...subjects.toSorted(nearestFirst)])];
  return found.slice(0, MOST_KNOWN).map((subject) => linking('alias', subject, words));
}

function namesOf({ name, aliases }: Subject): string[] {
  return [name, ...aliases];
}

function linking(does: 'link' | 'alias', subject: Subject, words: string): Choice {
  const detail = does === 'alias' ? `Also called ${words}` : describe(subject);
  return { does, subject, label: subject.name, detail, words, length: words.length };
}

/** Whole words are the writer's own, and stay. The start of a word is filled out to the name that it begins. */
function completion(subject: Subject, typed: string): Choice {
  const names = namesOf(subject);
  const isWhole = names.some((name) => ` ${folded(name)} `.includes(` ${folded(typed)} `));
  const words = isWhole ? typed : (names.find((name) => beginsWords(name, typed)) ?? subject.name);
  const as = folded(words) === folded(subject.name) ? '' : `, as ${words}`;
  return { ...linking('link', subject, words), detail: describe(subject) + as, length: typed.length };
}

function describe({ kind, secret }: Subject): string {
  return secret ? `Secret ${SUBJECT_KIND_NAMES[kind].toLowerCase()}` : SUBJECT_KIND_NAMES[kind];
}

/** "Mags" starts as "Margarethe" does. */
function guessesAt(name: string, subjects: readonly Subject[]): Subject[] {
  const wanted = [...folded(name)];
  const likeness = (subject: Subject): number =>
    Math.max(
      ...namesOf(subject).flatMap((each) =>
        folded(each)
          .split(' ')
          .filter((word) => word !== 'the')
          .map((word) => [...word, ''].findIndex((letter, at) => letter !== wanted[at])),
      ),
    );
  return subjects
    .map((subject) => ({ subject, letters: likeness(subject) }))
    .filter(({ letters }) => letters >= 2)
    .sort((a, b) => b.letters - a.letters || nearestFirst(a.subject, b.subject))
    .slice(0, MOST_GUESSES)
    .map(({ subject }) => subject);
}

function nearestFirst(one: Subject, other: Subject): number {
  const nearness = ({ presence, kind }: Subject): number => 2 * +(presence === 'here') + +(kind === 'person');
  return nearness(other) - nearness(one);
}
