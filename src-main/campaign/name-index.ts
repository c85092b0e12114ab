import { parseSecretNoteKey } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { hiddenBehind } from '../engine/campaign/screen';
import { knows, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import type { Names } from '../journal/search';
import { SECRET_ID } from './counters';

const NOTE = /^note:([^:]*)/;

type Named = readonly { id: string; name: string }[];
type Hidden = Map<string, { name: string; keeper: string }>;

/** The cast and the topics are each the same list until one of them changes, and there may be thousands of topics. */
const INDEXES = new WeakMap<Named, Names>();

function indexOf(list: Named): Names {
  const names = INDEXES.get(list) ?? new Map(list.map(({ id, name }) => [id, name]));
  INDEXES.set(list, names);
  return names;
}

/** Today's name of each character and topic, by id, and who may know it. Made anew when the game changes. */
export class NameIndex {
  private known: { parts?: [cast: Names, topics: Names]; open?: Names; hidden?: Hidden } = {};

  /** The state is not asked for until a name is, which replaying a log seldom does. */
  constructor(
    private readonly game: Game,
    private readonly timeline: { readonly state: CampaignState },
  ) {}

  get open(): Names {
    return (this.known.open ??= new Map(this.parts.flatMap((names) => [...names])));
  }

  private get parts(): [cast: Names, topics: Names] {
    const { state } = this.timeline;
    return (this.known.parts ??= [indexOf(this.game.cast(state.game)), indexOf(state.notebook.topics)]);
  }

  private get hidden(): Hidden {
    const { state } = this.timeline;
    return (this.known.hidden ??= new Map(
      Object.keys(state.screens).flatMap((keeper) =>
        hiddenBehind(this.game, state, keeper).map(({ id, name }) => [id, { name, keeper }] as const),
      ),
    ));
  }

  nameOf(subject: string, secret: boolean): string | undefined {
    const [cast, topics] = this.parts;
    return topics.get(subject) ?? cast.get(subject) ?? (secret ? this.hidden.get(subject)?.name : undefined);
  }

  /** A hidden character has a sheet to go to only behind their keeper's screen. */
  namesFor(seat: Seat): Names {
    const own = seat.behindScreen ? [...this.hidden].filter(([, { keeper }]) => keeper === seat.id) : [];
    return own.length > 0
      ? new Map([...this.open, ...own.map(([id, { name }]) => [id, name] as const)])
      : this.open;
  }

  /** The notes on one who was made in secret stay secret even if that is undone. */
  isHiddenNote(key: string): boolean {
    const subject = NOTE.exec(key)?.[1] ?? '';
    return subject.startsWith(SECRET_ID) && /\d/.test(subject) && this.nameOf(subject, false) === undefined;
  }

  keeperOfNote(key: string): string | undefined {
    if (!this.isHiddenNote(key)) return parseSecretNoteKey(key)?.keeper;
    return this.hidden.get(NOTE.exec(key)?.[1] ?? '')?.keeper ?? NOBODY;
  }

  hasNote(seat: Seat, key: string): boolean {
    return (NOTE.test(key) || parseSecretNoteKey(key) !== null) && knows(seat, this.keeperOfNote(key));
  }
}

/** Is at no seat, so what it keeps falls to the host. */
const NOBODY = 'nobody';
