import type { CardId } from '@shared/cards';
import type { Topic } from '@shared/notebook';
import type { Moment, Presence, SubjectKind, Tie } from '@shared/subjects';
import { put, remove } from '../lists';

/** What is known of a subject besides its sheet or its topic. It outlasts a change from one to the other. */
export interface Profile {
  /** For a sheet, where the game does not say. */
  kind?: SubjectKind;
  aliases?: string[];
  about?: string;
  card?: CardId | null;
  picture?: string | null;
  began?: Moment;
  ended?: Moment | null;
  /** The last scene that they were in, and the last that they stepped out of. */
  seen?: Moment;
  left?: Moment | null;
  absence?: Exclude<Presence, 'here' | 'elsewhere'> | null;
  /** The seat that keeps the sheet private. */
  sheetKeeper?: string | null;
  /** The entries in which its name means something else. Some may be secret, so this is in no view. */
  dismissed?: string[];
}

export type KeptTie = Omit<Tie, 'secret'> & { keeper?: string };

export interface Merger {
  into: string;
  name: string;
  keeper?: string;
}

/** A subject is a character of the game's, or a topic in the notebook, or either of those kept in secret. */
export interface World {
  profiles: Record<string, Profile>;
  /** Apart from the notebook's, so that nothing which reads those has anything to leave out. */
  secretTopics: (Topic & { keeper: string })[];
  ties: KeptTie[];
  /** By the id that is no more. */
  mergers: Record<string, Merger>;
}

export type WorldEvent =
  | { type: 'profiles-changed'; changes: Record<string, Profile> }
  | { type: 'secret-topic-set'; topic: World['secretTopics'][number] }
  | { type: 'secret-topic-removed'; topic: string }
  | { type: 'tie-set'; tie: KeptTie }
  | { type: 'tie-removed'; tie: string }
  | { type: 'merged'; subject: string; merger: Merger };

export function emptyWorld(): World {
  return { profiles: {}, secretTopics: [], ties: [], mergers: {} };
}

export function applyToWorld(world: World, event: WorldEvent): void {
  switch (event.type) {
    case 'profiles-changed':
      for (const [id, change] of Object.entries(event.changes))
        world.profiles[id] = { ...world.profiles[id], ...change };
      return;
    case 'secret-topic-set':
      return put(world.secretTopics, event.topic);
    case 'secret-topic-removed':
      return remove(world.secretTopics, event.topic);
    case 'tie-set':
      return put(world.ties, event.tie);
    case 'tie-removed':
      return remove(world.ties, event.tie);
    case 'merged':
      world.mergers[event.subject] = event.merger;
      return;
    default:
      throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
  }
}

/** Whom an id stands for today, by the mergers that are known. */
export function survivorOf(
  { mergers }: World,
  id: string,
  isKnown: (keeper: string) => boolean = () => false,
): string {
  let survivor = id;
  for (let next = mergers[id]; next?.into && (!next.keeper || isKnown(next.keeper)); next = mergers[survivor])
    survivor = next.into;
  return survivor;
}

/** Those whose entries in the journal read differently in one world and the other, though their names are the same. */
export function rereadBetween(before: World, after: World): string[] {
  if (before === after) return [];
  return [before, after].flatMap(({ mergers, profiles }, at) => {
    const other = at === 0 ? after : before;
    const merged = Object.entries(mergers).filter(
      ([id, { keeper }]) => !other.mergers[id] || other.mergers[id].keeper !== keeper,
    );
    const kept = Object.keys(profiles).filter(
      (id) => profiles[id]?.sheetKeeper && !other.profiles[id]?.sheetKeeper,
    );
    return [...merged.flatMap(([id, { into }]) => [id, into, survivorOf(before, into)]), ...kept];
  });
}
