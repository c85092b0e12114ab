import { ARTICLE, namedOf } from '@shared/names';
import { asText, mentionsIn } from '@shared/prose';
import { subjectsById, type Subject as Known } from '@shared/subjects';
import { capitalised, folded } from '@shared/words';
import { dismissedFor } from '../../engine/campaign/world/dismissing';
import { Lexicon } from '../../journal/lexicon';
import type { Source } from '../source';
import type { Subject } from '../subjects';
import { alsoCalled } from '../wording';
import type { CastMember, IndexEntry } from './model';
import type { Plan } from './reading';
import { typeset, typesetProse } from './typography';

const ALPHABET = new Intl.Collator('en-GB', { numeric: true });

/** Finds a subject by a mention, or by a name or an alias that was typed with no `@` and not dismissed. */
export function nameFinder({ state }: Source, known: Known[]): Plan['namesIn'] {
  const lexicon = new Lexicon(namedOf(known));
  const byId = subjectsById(known);
  const dismissed = new Map(known.map((each) => [each.id, new Set(dismissedFor(state.world, each))]));
  return (block, entry) => {
    const linked = mentionsIn([block]).flatMap(({ attrs }) => byId.get(attrs.id)?.id ?? []);
    const typed = lexicon
      .find(asText([block]))
      .flatMap(({ id }) => (dismissed.get(id)?.has(entry) ? [] : id));
    return [...new Set([...linked, ...typed])];
  };
}

/** "Bailiff, The" */
function filed(name: string): string {
  const article = ARTICLE.exec(name)?.[0];
  const rest = name.slice(article?.length);
  return typeset(article && rest ? `${rest}, ${article.trim()}` : name);
}

/** These are named with a phrase, which would not read if it were turned round: "river freezes, The". */
const PHRASES: Subject['kind'][] = ['clock', 'thread', 'goal'];
const headingOf = ({ name, kind }: Subject): string => (PHRASES.includes(kind) ? typeset(name) : filed(name));

const sortKey = (heading: string): string =>
  (heading.replace(ARTICLE, '') || heading).replace(/^[^\p{L}\p{N}]+/u, '');

/** One alphabet, of everyone that the book names, and of their aliases. */
export function nameIndexOf(subjects: Iterable<Subject>): IndexEntry[] {
  const entry = (id: string, heading: string): IndexEntry => {
    const [first = ''] = folded(sortKey(heading));
    return { id, heading, letter: /\p{L}/u.test(first) ? first.toUpperCase() : '#', aliases: [], places: [] };
  };
  return [...subjects]
    .filter(({ passages }) => passages.length > 0)
    .flatMap((subject) => {
      const { id, name, aliases, passages } = subject;
      const heading = headingOf(subject);
      return [
        { ...entry(id, heading), aliases: aliases.map((alias) => typeset(alias)), places: passages },
        ...aliases
          .filter((alias) => folded(alias.replace(ARTICLE, '')) !== folded(name.replace(ARTICLE, '')))
          .map((alias) => ({ ...entry(id, filed(alias)), see: heading })),
      ];
    })
    .sort((a, b) => ALPHABET.compare(sortKey(a.heading), sortKey(b.heading)));
}

/** The people that the book names, with the players' characters first. */
export function castOf(subjects: ReadonlyMap<string, Subject>, known: Known[]): CastMember[] {
  return known
    .filter(({ kind }) => kind === 'person')
    .sort((a, b) => Number(b.player) - Number(a.player) || ALPHABET.compare(filed(a.name), filed(b.name)))
    .flatMap(({ id, about, aliases, picture, card }) => {
      const subject = subjects.get(id);
      if (!subject) return [];
      const line = [about, alsoCalled(aliases)].filter(Boolean).join(', ');
      return {
        id,
        anchor: `cast-${subject.anchor}`,
        name: typeset(subject.name),
        about: typeset(capitalised(line)),
        description: typesetProse(subject.notes),
        picture,
        card: card && !picture ? { id: card, orientation: 'day' as const } : null,
      };
    });
}
