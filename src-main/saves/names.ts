import { parseSecretNoteKey } from '@shared/seats';
import type { Game } from '../engine/campaign/game';
import { hiddenBehind } from '../engine/campaign/screen';
import { knows, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import type { Names } from '../journal/search';
import { SECRET_ID } from './tally';

const NOTE = /^note:([^:]*)/;

/** Today's name of each character and topic, by id, and who may know it. Made anew when the game changes. */
export class Register {
  private known: { open: Names; hidden: Map<string, { name: string; keeper: string }> } | undefined;

  /** The state is not asked for until a name is, which replaying a log seldom does. */
  constructor(
    private readonly game: Game,
    private readonly timeline: { readonly state: CampaignState },
  ) {}

  get open(): Names {
    return this.gather().open;
  }

  private get hidden(): Map<string, { name: string; keeper: string }> {
    return this.gather().hidden;
  }

  private gather(): NonNullable<Register['known']> {
    if (this.known) return this.known;
    const { game } = this;
    const { state } = this.timeline;
    const open = new Map<string, string>();
    for (const { id, name } of [...game.cast(state.game), ...state.notebook.topics]) open.set(id, name);
    const hidden = Object.keys(state.screens).flatMap((keeper) =>
      hiddenBehind(game, state, keeper).map(({ id, name }) => [id, { name, keeper }] as const),
    );
    return (this.known = { open, hidden: new Map(hidden) });
  }

  nameOf(subject: string, secret: boolean): string | undefined {
    return this.open.get(subject) ?? (secret ? this.hidden.get(subject)?.name : undefined);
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
    return subject.startsWith(SECRET_ID) && /\d/.test(subject) && !this.open.has(subject);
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
