import type { Channel } from '@shared/channels';
import type { Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import { parse } from '@shared/fields';
import { refuse, unwrap } from '@shared/outcome';
import { PLACING, type Undoable } from '@shared/revising';
import type { Found, Search } from '@shared/search';
import { HOST, ONLOOKER } from '@shared/seats';
import type { Subject } from '@shared/subjects';
import type { Cue } from '@shared/table';
import type { CampaignView, Preview, Reply } from '@shared/views';
import { preparedWords } from '../engine/campaign/adventure/words';
import { atLaptop } from '../engine/campaign/calling';
import type { Circumstances } from '../engine/campaign/play';
import { decide, isSecret, preview, type Decision } from '../engine/campaign/decide';
import { mustShuffle } from '../engine/campaign/real-deck';
import { Waiting } from '../engine/campaign/real-table';
import { stepsBehind } from '../engine/campaign/screen';
import { knows, ONLY_LOOKING, type Seat } from '../engine/campaign/seats';
import type { CampaignState } from '../engine/campaign/state';
import { stateFor, viewFor } from '../engine/campaign/view';
import { subjectsFor } from '../engine/campaign/world/view';
import type { Chance } from '../engine/chance/chance';
import { seededChance, streamsAside } from '../engine/chance/seeded';
import type { Journal } from '../journal/journal';
import type { Searchable } from '../journal/search';
import { freshStreams } from './entropy';
import { Exhibits } from './exhibits';
import type { History } from './history';
import type { CampaignHost, Saved } from './host';
import { JournalEditor } from './journal-editor';
import { Reviser } from './revising/reviser';
import { actsOnTheSame } from './staleness';
import { UndoReach, type Direction } from './undo-reach';

/** Which request this is, and the revision that its sender was looking at. */
export interface Move {
  id: string;
  expect: number;
}

/** How many of the others' moves may overtake one before it is stale whatever they did. */
const OVERTAKEN_AT_MOST = 16;

/** One client's place at an open campaign: its seat, the channels that it may use, and how far it may undo. */
export class SeatSession {
  readonly history: History;
  readonly editor = new JournalEditor(this);
  readonly reviser = new Reviser(this);
  /** Told of every change, by anyone, with the cues that everyone may see. */
  onChange: ((cues: Cue[], saved: Saved) => void) | null = null;
  /** Set once the shelf of tables has been loaded. */
  shelf: { readonly tables: Circumstances['shelf'] } | null = null;
  private reach = new UndoReach();
  /** The states that the client may still be looking at, by revision. */
  private readonly seen = new Map<number, CampaignState>();
  private satAsHost = false;
  /** Another seat has moved in secret since the last view, which changes no revision. */
  private secretUnseen = false;

  constructor(
    readonly host: CampaignHost,
    private at: string = HOST,
    private readonly channels: 'all' | readonly Channel[] = 'all',
  ) {
    this.history = host.history;
    host.sessions.add(this);
    this.sit(at);
  }

  close(): void {
    this.host.sessions.delete(this);
    this.host.calls.set(this, null);
  }

  mustAllow(channel: Channel): void {
    if (this.channels !== 'all' && !this.channels.includes(channel))
      refuse('untrusted', 'That cannot be done from this screen.');
  }

  /** In solo play every seat is the host's, so one that was a player's only looks on, or it would learn every secret. */
  get seatId(): string {
    return this.history.timeline.state.style === 'solo' && !this.satAsHost ? ONLOOKER : this.at;
  }

  get seat(): Seat {
    return this.history.seat(this.seatId);
  }

  /** With the choices that it may enter for others. Only the laptop's window has every channel. */
  private get acting(): Seat {
    const { game, timeline } = this.history;
    return this.channels === 'all' ? atLaptop(game, timeline.state, this.seat) : this.seat;
  }

  /** As the seat knows it. */
  get journal(): Journal {
    return this.history.journalFor(this.seat);
  }

  get searchable(): Searchable {
    const { history, journal, seat } = this;
    const subjects = (): Subject[] => subjectsFor(history.game, history.timeline.state, seat);
    const prepared: Searchable['prepared'] = () => preparedWords(history.timeline.state, seat);
    return { journal, names: history.nameIndex.namesFor(seat), subjects, prepared };
  }

  sit(seatId: string): void {
    this.host.calls.set(this, null);
    this.at = seatId;
    this.satAsHost = this.history.seat(seatId).role === 'host';
    this.reach = new UndoReach();
    this.seen.clear();
    this.remember();
  }

  view(): CampaignView {
    const { game, header, name, timeline } = this.history;
    const { host, acting: seat, reach } = this;
    this.secretUnseen = false;
    return {
      id: host.id,
      name,
      gameId: header.game,
      style: timeline.state.style,
      ...this.history.knownTo(seat),
      undo: reach.label('undo', timeline, seat),
      redo: reach.label('redo', timeline, seat),
      writing: this.undoable(),
      place: this.history.journal.place,
      stage: new Exhibits(this.history).view(seat),
      readOnly: host.readOnly ?? (seat.role === 'onlooker' ? ONLY_LOOKING : null),
      ...(host.inUse && { inUse: true }),
      notice: host.notice,
      ...viewFor(game, timeline.state, seat, timeline.glimpses),
    };
  }

  undoable(): Undoable {
    const { timeline, writing, playMovedAt } = this.history;
    const { seat } = this;
    const next = (kind: Direction): Undoable[Direction] => {
      const step = writing.next(seat.id, kind);
      if (!step || seat.role === 'onlooker') return null;
      const play = this.reach.named(kind, timeline, seat) ?? 0;
      const since = step.last - (playMovedAt.get(play) ?? play);
      const withPlay = step.label === PLACING && since === (kind === 'undo' ? 1 : -1);
      return { label: step.label, latest: since > 0, ...(withPlay && { withPlay }) };
    };
    return { undo: next('undo'), redo: next('redo') };
  }

  /** `chance` stands in for the campaign's own, as when a sample is played from a script. */
  command(move: Move & { entered?: Entered }, command: Command, chance?: Chance): Reply {
    if (this.history.hasDone(move.id)) return this.reply([]);
    this.mustBeFresh(move, command);
    if (command.type === 'stage' && command.command.type === 'show')
      new Exhibits(this.history).mustBeOpen(command.command.piece);
    const { game, timeline, counters } = this.history;
    const seat = this.acting;
    const secret = isSecret(game, timeline.state, command, seat);
    const seeded = seededChance(
      secret ? streamsAside(timeline.streams, stepsBehind(timeline.state)) : timeline.streams,
    );
    const circumstances = {
      chance: chance ?? seeded,
      seat,
      serial: counters.serial(secret, move.id),
      entered: move.entered ?? [],
      shelf: this.shelf?.tables,
      fresh: (): Chance => chance ?? seededChance(freshStreams()),
      glimpses: timeline.glimpses,
    };
    try {
      const decided = (serial: string): Decision =>
        unwrap(decide(game, timeline.state, command, { ...circumstances, serial }));
      const first = decided(circumstances.serial);
      // Only doing it shows that a change to a map is wholly hidden, and then it needs a secret's ids.
      const { cues, openCues, ...step } =
        first.keeper && !secret ? decided(counters.serial(true, move.id)) : first;
      const streams = secret ? timeline.streams : seeded.streams();
      if (command.type === 'game' && !step.keeper) this.host.calls.clear();
      this.host.calls.set(this, null);
      const before = timeline.state;
      const touched = this.host.save({ kind: 'play', id: move.id, ...step, streams }, this, openCues);
      const reply = this.reply(touched, cues);
      return mustShuffle(command, before, reply) ? { ...reply, shuffle: true } : reply;
    } catch (error) {
      const call = error instanceof Waiting ? { wanted: error.wanted, seat: error.seat ?? seat.id } : null;
      this.host.calls.set(this, secret ? null : call);
      if (call) return { ...this.reply([]), wanted: call.wanted };
      throw error;
    }
  }

  undoOrRedo(move: Move, kind: Direction): Reply {
    if (this.history.hasDone(move.id)) return this.reply([]);
    this.mustBeFresh(move);
    const { seat } = this;
    const step = this.reach.step(kind, this.history.timeline, seat);
    const further =
      seat.role === 'host' ? '' : ` from this seat. ${this.history.seat(HOST).label} can go further`;
    if (!step) refuse(`nothing-to-${kind}`, `There is nothing to ${kind}${further}.`);
    return this.reply(this.host.save({ kind, id: move.id, of: step.seq }, this));
  }

  preview(command: Command): Preview {
    const { game, timeline, counters } = this.history;
    const seat = this.acting;
    return unwrap(
      preview(game, timeline.state, command, {
        seat,
        serial: counters.serial(isSecret(game, timeline.state, command, seat), ''),
        shelf: this.shelf?.tables,
      }),
    );
  }

  query(query: unknown): unknown {
    const { game, timeline } = this.history;
    const seat = this.acting;
    return game.answer(stateFor(game, timeline.state, seat), parse(game.queries, query), seat);
  }

  search(search: Search): Found {
    return this.history.search.find(search, this.searchable);
  }

  /** The host calls this after every record. */
  changed(saved: Saved): void {
    const { record, keeper, cues, by } = saved;
    const moved = record.kind === 'play' || 'of' in record;
    const own = moved && by === this;
    if (own || knows(this.seat, keeper)) this.reach.follow(record, own);
    else if (moved) this.secretUnseen = true;
    // A client waits for its own move's reply, so it has nothing older to act on.
    if (own) this.seen.clear();
    this.remember();
    this.onChange?.(cues, saved);
  }

  private remember(): void {
    const { revision } = this.history.knownTo(this.seat);
    this.seen.set(revision, this.history.timeline.state).delete(revision - OVERTAKEN_AT_MOST - 1);
  }

  /** An undo acts on whatever was done last, so any move since makes it stale. Only the host's can reach a secret one. */
  private mustBeFresh({ expect }: Move, command?: Command): void {
    const { game, timeline } = this.history;
    const undoesUnseen = !command && this.secretUnseen && this.seat.role === 'host';
    if (expect === this.history.knownTo(this.seat).revision && !undoesUnseen) return;
    const seen = this.seen.get(expect);
    if (!seen || !command || !actsOnTheSame(game, [seen, timeline.state], this.seatId, command))
      refuse('stale', 'The table changed first. Look again, then retry.');
  }

  private reply(touched: string[], events: Cue[] = []): Reply {
    return { view: this.view(), events, journal: this.journal.changes(touched) };
  }
}
