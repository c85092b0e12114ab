import { parseSecretNoteKey } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { knows, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import type { Step } from '../engine/campaign/timeline';
import { survivorOf } from '../engine/campaign/world/state';
import { basesOf } from '../engine/campaign/world/view';
import type { Names } from '../journal/search';
import { SECRET_ID } from './counters';

const NOTE = /^note:([^:]*)/;

interface Index {
  state: CampaignState;
  open: Names;
  hidden: Map<string, { name: string; keeper: string }>;
}

/** Today's name of each subject, by id, and who may know it. */
export class NameIndex {
  private last: Index | undefined;
  /** Made in the open and hidden since, if only for a time. */
  private readonly onceHidden = new Set<string>();

  /** The state is not asked for until a name is, which replaying a log seldom does. */
  constructor(
    private readonly game: Game,
    private readonly timeline: { readonly state: CampaignState },
  ) {}

  get open(): Names {
    return this.index.open;
  }

  private get index(): Index {
    const { state } = this.timeline;
    if (this.last?.state === state) return this.last;
    const index = { state, open: new Map<string, string>(), hidden: new Map() as Index['hidden'] };
    for (const { id, keeper, member, topic } of basesOf(this.game, state)) {
      const { name } = member ?? topic;
      if (keeper) index.hidden.set(id, { name, keeper });
      else index.open.set(id, name);
    }
    return (this.last = index);
  }

  follow({ events }: Step): void {
    for (const event of events) if (event.type === 'subject-hidden') this.onceHidden.add(event.subject);
  }

  /** Whom an id stands for, now that doubles have been merged. */
  survivorOf(subject: string, secret: boolean): string {
    return survivorOf(this.timeline.state.world, subject, () => secret);
  }

  /** One that was merged keeps the name that it had then. */
  nameOf(subject: string, secret: boolean): string | undefined {
    const { open, hidden, state } = this.index;
    const name = open.get(subject) ?? (secret ? hidden.get(subject)?.name : undefined);
    if (name !== undefined) return name;
    const isKnown = secret || open.has(this.survivorOf(subject, false));
    return isKnown ? state.world.mergers[subject]?.name : undefined;
  }

  /** A hidden character has a sheet to go to only behind their keeper's screen. */
  namesFor(seat: Seat): Names {
    const own = seat.behindScreen
      ? [...this.index.hidden].filter(([, { keeper }]) => keeper === seat.id)
      : [];
    return own.length > 0
      ? new Map([...this.open, ...own.map(([id, { name }]) => [id, name] as const)])
      : this.open;
  }

  /** The notes on one who was made in secret stay secret even if that is undone. */
  isHiddenNote(key: string): boolean {
    const subject = NOTE.exec(key)?.[1] ?? '';
    const wasSecret = (subject.startsWith(SECRET_ID) && /\d/.test(subject)) || this.onceHidden.has(subject);
    return wasSecret && this.nameOf(subject, false) === undefined;
  }

  keeperOfNote(key: string): string | undefined {
    if (!this.isHiddenNote(key)) return parseSecretNoteKey(key)?.keeper;
    const { hidden, state } = this.index;
    const subject = this.survivorOf(NOTE.exec(key)?.[1] ?? '', false);
    return hidden.get(subject)?.keeper ?? state.world.mergers[subject]?.keeper ?? NOBODY;
  }

  hasNote(seat: Seat, key: string): boolean {
    return (NOTE.test(key) || parseSecretNoteKey(key) !== null) && knows(seat, this.keeperOfNote(key));
  }
}

/** Is at no seat, so what it keeps falls to the host. */
const NOBODY = 'nobody';
