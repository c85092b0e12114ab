import { parseSecretNoteKey } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { hiddenBehind } from '../engine/campaign/screen';
import { knows, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import type { Names } from '../journal/search';
import { SECRET_ID } from './counters';

const NOTE = /^note:([^:]*)/;

interface Index {
  state: CampaignState;
  open: Names;
  hidden: Map<string, { name: string; keeper: string }>;
}

/** Today's name of each character and topic, by id, and who may know it. */
export class NameIndex {
  private last: Index | undefined;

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
    const named = [...this.game.cast(state.game), ...state.notebook.topics];
    const hidden = Object.keys(state.screens).flatMap((keeper) =>
      hiddenBehind(this.game, state, keeper).map(({ id, name }) => [id, { name, keeper }] as const),
    );
    return (this.last = {
      state,
      open: new Map(named.map(({ id, name }) => [id, name])),
      hidden: new Map(hidden),
    });
  }

  nameOf(subject: string, secret: boolean): string | undefined {
    return this.open.get(subject) ?? (secret ? this.index.hidden.get(subject)?.name : undefined);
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
    return subject.startsWith(SECRET_ID) && /\d/.test(subject) && this.nameOf(subject, false) === undefined;
  }

  keeperOfNote(key: string): string | undefined {
    if (!this.isHiddenNote(key)) return parseSecretNoteKey(key)?.keeper;
    return this.index.hidden.get(NOTE.exec(key)?.[1] ?? '')?.keeper ?? NOBODY;
  }

  hasNote(seat: Seat, key: string): boolean {
    return (NOTE.test(key) || parseSecretNoteKey(key) !== null) && knows(seat, this.keeperOfNote(key));
  }
}

/** Is at no seat, so what it keeps falls to the host. */
const NOBODY = 'nobody';
