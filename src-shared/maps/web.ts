import type { SceneCast } from '../appearances';
import { compareMoments, isTangible, type Moment, type Subject, type Tie } from '../subjects';

export interface Shared {
  from: string;
  to: string;
  scenes: number;
}

export interface Web {
  cards: Subject[];
  ties: Tie[];
  /** The strongest bonds of shared scenes between cards that have no tie. */
  shared: Shared[];
  /** How many more could have been shown. */
  leftOut: number;
}

interface World {
  subjects: Subject[];
  ties: Tie[];
  /** The scenes so far, ending with the one that is shown. */
  scenes: Pick<SceneCast, 'subjects'>[];
  later: Pick<SceneCast, 'subjects'>[];
  /** The scene that is shown, if it is past. */
  at: Moment | undefined;
}

interface Wish {
  most: number;
  /** Only this subject, and those that it is tied to or shares scenes with. */
  focus?: string | null;
  /** It is shown whatever its rank. */
  chosen?: string | null;
}

/** The cards that matter most as a scene ends: the party, whoever is in it and their ties, then the last seen. */
export function webOf(world: World, { most, focus, chosen }: Wish): Web {
  const { at, scenes } = world;
  const hasBegun = ({ began }: { began: Moment }): boolean => !at || compareMoments(began, at) <= 0;
  const lastSeen = new Map<string, number>();
  scenes.forEach(({ subjects }, index) => subjects.forEach((id) => lastSeen.set(id, index + 1)));
  // A stranger, or anyone from a format 1 campaign, is dated only by where they first come up.
  const toCome = new Set(world.later.flatMap(({ subjects }) => subjects.filter((id) => !lastSeen.has(id))));
  const begun = world.subjects.filter((subject) => hasBegun(subject) && !toCome.has(subject.id));
  const known = new Map(begun.map((subject) => [subject.id, subject]));
  const ties = world.ties.filter(
    (tie) => hasBegun(tie) && !hasEnded(tie, at) && known.has(tie.from) && known.has(tie.to),
  );
  const tiedTo = (ids: { has(id: string): boolean }): Set<string> => {
    const found = new Set<string>();
    for (const { from, to } of ties) {
      if (ids.has(from)) found.add(to);
      if (ids.has(to)) found.add(from);
    }
    return found;
  };
  const tied = tiedTo(known);

  const centre = focus ? known.get(focus) : undefined;
  const isHere = ({ id, player, presence, ended }: Subject): boolean =>
    (player && !hasEnded({ ended }, at)) ||
    lastSeen.get(id) === scenes.length ||
    (!at && presence === 'here');
  const first = new Set((centre ? [centre] : begun.filter(isHere)).map(({ id }) => id));
  const second = tiedTo(first);
  const withCentre = new Map<string, number>();
  for (const { subjects } of centre ? scenes : []) {
    if (centre && subjects.includes(centre.id))
      for (const id of subjects) withCentre.set(id, (withCentre.get(id) ?? 0) + 1);
  }

  const belongs = ({ id, kind }: Subject): boolean =>
    centre
      ? first.has(id) || second.has(id) || (withCentre.has(id) && isTangible(kind))
      : isTangible(kind) || tied.has(id);
  const ranked = begun
    .filter(belongs)
    .map((subject, order) => {
      const { id, player } = subject;
      const tier = first.has(id) ? (player ? 3 : 2) : second.has(id) ? 1 : 0;
      return { subject, tier, weight: (centre ? withCentre : lastSeen).get(id) ?? 0, order };
    })
    .sort((a, b) => b.tier - a.tier || b.weight - a.weight || b.order - a.order)
    .map(({ subject }) => subject);

  const shown = new Set(ranked.slice(0, most).map(({ id }) => id));
  if (chosen && ranked.some(({ id }) => id === chosen)) shown.add(chosen);
  const between = ties.filter(({ from, to }) => shown.has(from) && shown.has(to));
  return {
    cards: begun.filter(({ id }) => shown.has(id)),
    ties: between,
    shared: sharedAmong(shown, scenes, between, centre?.id),
    leftOut: ranked.length - shown.size,
  };
}

export function hasEnded({ ended }: { ended: Moment | null }, at: Moment | undefined): boolean {
  return ended !== null && (!at || compareMoments(ended, at) <= 0);
}

export const pairOf = ({ from, to }: Pick<Tie, 'from' | 'to'>): string => [from, to].sort().join('\n');

/** Each card's strongest only, or in focus all of the centre's: everyone in a scene joined to everyone is a blot. */
function sharedAmong(shown: Set<string>, scenes: World['scenes'], ties: Tie[], centre?: string): Shared[] {
  const counts = new Map([...shown].map((id) => [id, new Map<string, number>()]));
  for (const { subjects } of scenes) {
    const present = subjects.filter((id) => shown.has(id));
    for (const from of present) {
      const theirs = counts.get(from);
      for (const to of present) if (to !== from) theirs?.set(to, (theirs.get(to) ?? 0) + 1);
    }
  }
  const tied = new Set(ties.map(pairOf));
  const bonds = [...counts].flatMap(([from, theirs]) => {
    const untied = [...theirs]
      .map(([to, count]) => ({ from, to, scenes: count }))
      .filter((bond) => !tied.has(pairOf(bond)))
      .sort((a, b) => b.scenes - a.scenes);
    return centre ? (from === centre ? untied : []) : untied.slice(0, 1);
  });
  return [...new Map(bonds.map((bond) => [pairOf(bond), bond])).values()];
}
