import type { Request } from '@shared/channels';
import { patchBetween, patched } from '@shared/abridged';
import type { Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import type { NotebookCommand } from '@shared/notebook';
import type { Outcome } from '@shared/outcome';
import {
  subjectsById,
  subjectsIn,
  type Subject,
  type SubjectCommand,
  type SubjectCommandOf,
  type SubjectKind,
  type Tie,
} from '@shared/subjects';
import type { Cue, Slot, TableCard } from '@shared/table';
import type { CampaignView, Preview, Reply, Update } from '@shared/views';
import { Asked } from './asked';
import { Entering } from './entering.svelte';
import { invoke, request } from './ipc';
import { JournalPages } from './journal-pages.svelte';
import { Revisions } from './revisions.svelte';
import { spoken } from './spoken';
import { warnOfNamesake } from './namesakes';
import { WorldPlace } from './world-place.svelte';
import { Writer } from './writer.svelte';
import type { Drafts } from '../local/drafts.svelte';
import { toasts } from '../ui/toasts.svelte';
import { inDoubleClick } from '../ui/double-click';
import { pageSchema, type Page, type Sending } from './game-table';
import type { PictureSize } from '../ui/shrink-picture';
import { Jobs } from './jobs.svelte';
import { keepPicture } from './keep-picture';

/** Long enough that the story needs recalling. */
const AWAY_MS = 8 * 60 * 60 * 1000;

/** What changes how entries already on the page read, besides a name. */
const readingOf = (subjects: Subject[]): string =>
  subjects
    .filter(({ merged, privateSheet }) => privateSheet || merged.length > 0)
    .map(({ id, merged, privateSheet }) => JSON.stringify([id, merged, privateSheet]))
    .join();

/** A real deck is kept in step. Hands that are held draw from one, even if Wheelhouse draws everything else. */
function mustShuffle({ type }: Command, discards: number, { view, events }: Reply): boolean {
  const { seating, table } = view;
  // A hand that is dealt afresh leaves the discards where they are.
  if (type === 'seating') return false;
  if (seating.realHere.cards && events.at(-1)?.type === 'shuffled') return true;
  const hadPlayed = discards > 0 || type === 'end-scene' || type === 'end-session';
  const gathered = hadPlayed && table.discards.length === 0 && events.some((cue) => cue.type === 'shuffled');
  return seating.handsHeld && !seating.behindScreen && gathered;
}

type Move = { campaign: string; id: string; expect: number };

/** The window's side of a campaign. It holds the last view that main sent, and computes nothing. */
export class OpenCampaign {
  view: CampaignView;
  cues: Cue[] = $state.raw([]);
  announcement = $state('');
  /** The card being read large. */
  inspected: { card: TableCard; slot?: Pick<Slot, 'label' | 'element'>; among?: TableCard[] } | null =
    $state.raw(null);
  /** The heading that the rules page is to show. */
  rule: { heading: string } | null = $state.raw(null);
  /** The part that the adventure page is to show. */
  part: { name: string } | null = $state.raw(null);
  /** The kind of subject being added. */
  adding: SubjectKind | null = $state(null);
  /** The player has been away, and has not yet played on. */
  returning = $state(false);
  /** The entry that the last command wrote. */
  lastEntry: string | undefined;
  /** The table has been brought out on the Write page. */
  tableBeside = $state(false);
  /** Set by the manuscript, which gives each command itself so that the result lands at its caret. */
  landing: ((give: () => Promise<Reply | undefined>) => Promise<Reply | undefined>) | null = null;
  readonly asked: Asked;
  readonly id: string;
  readonly journal: JournalPages;
  readonly writer: Writer;
  readonly revisions: Revisions;
  readonly jobs = new Jobs();
  readonly entering: Entering;
  readonly world: WorldPlace;
  private queue: Promise<unknown> = Promise.resolve();
  private undoing: Promise<unknown> = Promise.resolve();
  private inFlight: string[] = [];
  private inDialog: string | null = $state(null);
  private readonly worldView = $derived.by(() => this.view.world);
  private readonly known = $derived(subjectsIn(this.worldView));
  private readonly foremost = $derived(this.known.find(({ player }) => player) ?? this.known[0]);
  private readonly byId = $derived(subjectsById(this.known));

  private constructor(
    view: CampaignView,
    readonly drafts: Drafts,
  ) {
    this.view = $state.raw(view);
    this.id = view.id;
    this.journal = new JournalPages(view.id);
    this.writer = new Writer(view.id, drafts, this.journal, () => void this.revisions.refresh());
    this.revisions = new Revisions(view, this.journal, this.writer);
    this.asked = new Asked(drafts);
    this.entering = new Entering(drafts, () => void invoke('stage:stop-waiting', { campaign: view.id }));
    this.world = new WorldPlace(drafts);
  }

  static async begin(view: CampaignView, drafts: Drafts): Promise<OpenCampaign> {
    const campaign = new OpenCampaign(view, drafts);
    await campaign.journal.loadLatest();
    campaign.returning = Date.now() - view.playedAt > AWAY_MS && campaign.journal.entries.length > 1;
    if (!view.readOnly) await campaign.writer.recover();
    const unfinished = campaign.entering.unfinished(view.revision);
    if (unfinished) void campaign.give(unfinished.command, unfinished.entered);
    return campaign;
  }

  get page(): Page {
    return this.drafts.get('page', pageSchema) ?? 'table';
  }

  /** Play that needs the table never takes the writer off the Write page. */
  set page(page: Page) {
    if (page === 'table' && this.page === 'write') this.tableBeside = true;
    else this.turnTo(page);
  }

  get atTable(): boolean {
    return this.page === 'table' || this.tableBeside;
  }

  turnTo(page: Page): void {
    this.tableBeside = false;
    if (page === this.page) return;
    this.drafts.set('page', page);
    if (page === 'world') this.world.showsJournal = false;
  }

  /** All that this seat knows of, secrets included. It is the same list until one of them changes. */
  get subjects(): Subject[] {
    return this.known;
  }

  get ties(): Tie[] {
    return this.worldView.ties;
  }

  /** The id of one that was merged gives the survivor. */
  subject(id: string): Subject | undefined {
    return this.byId.get(id);
  }

  /** The subject whose page is open over another. On the World page, opening one chooses it. */
  get opened(): string | null {
    return this.inDialog;
  }

  set opened(id: string | null) {
    if (id !== null && this.page === 'world') this.world.choose(id);
    else this.inDialog = id;
  }

  /** The World page's subject. Until one is chosen, it is the first of the party. */
  get chosen(): Subject | undefined {
    return this.subject(this.world.chosen ?? '') ?? this.foremost;
  }

  get sheetShown(): string | undefined {
    const { chosen } = this;
    const { behindScreen, hidden } = this.view.seating;
    const inReach = !chosen?.secret || (behindScreen && hidden.some(({ id }) => id === chosen.id));
    return chosen?.sheet && !chosen.withheld && inReach ? chosen.id : undefined;
  }

  showInWorld(subject: string | undefined): void {
    this.page = 'world';
    this.world.choose(subject);
  }

  showSheet(character: string | undefined): void {
    this.world.part = 'sheet';
    this.showInWorld(character);
  }

  /** Gives the new subject's id. */
  async addSubject(
    kind: SubjectKind,
    name: string,
    more: Omit<SubjectCommandOf<'make'>, 'type' | 'kind' | 'name'> = {},
  ): Promise<string | undefined> {
    // Asked for once the moves before it are done, so that two made in quick succession are told apart.
    const before = this.queue.then(() => this.byId);
    if (!(await this.changeWorld({ type: 'make', kind, name, ...more }, { repeatable: true })))
      return undefined;
    const known = await before;
    return this.subjects.find((subject) => !known.has(subject.id) && subject.kind === kind)?.id;
  }

  changeWorld(command: SubjectCommand, sending?: Sending): Promise<boolean> {
    return this.send({ type: 'subject', command }, sending);
  }

  notebook(command: NotebookCommand, sending?: Sending): Promise<boolean> {
    return this.send({ type: 'notebook', command }, sending);
  }

  play(command: unknown, sending?: Sending): Promise<boolean> {
    return this.send({ type: 'game', command }, sending);
  }

  playAtTable(command: unknown): Promise<boolean> {
    this.page = 'table';
    return this.play(command);
  }

  async send(draft: Command, { repeatable, ...sending }: Sending = {}): Promise<boolean> {
    const command = $state.snapshot(draft) as Command;
    const same = JSON.stringify(command);
    if (!repeatable && (inDoubleClick() || this.inFlight.includes(same))) return false;
    this.inFlight.push(same);
    const done = await this.give(command, undefined, sending);
    this.inFlight.splice(this.inFlight.indexOf(same), 1);
    return done;
  }

  /** What the window's Undo or Redo would take: play or writing, whichever came last. */
  lastDone(kind: 'undo' | 'redo'): string | null {
    const writing = this.revisions.undoable[kind];
    if (kind === 'undo' && this.writer.unsaved) return 'Typing';
    return writing?.latest && !writing.withPlay ? writing.label : this.view[kind];
  }

  undoOrRedoLast(kind: 'undo' | 'redo', { onlyWriting = false } = {}): Promise<void> {
    const done = this.undoing.then(async () => {
      await this.settle();
      // Words that could not be saved are what was last done, so play must not be undone in their place.
      if (this.writer.failure) return toasts.refuse(this.writer.failure);
      await this.revisions.refresh();
      const { latest, withPlay } = this.revisions.undoable[kind] ?? {};
      const both = withPlay && !onlyWriting;
      if (latest) await this.revisions.undoOrRedo(kind, { quietly: both });
      if (both || !(latest || onlyWriting)) await this.undoOrRedo(kind, both);
    });
    this.undoing = done.catch(() => undefined);
    return done;
  }

  /** Of play. `placed` says that putting its result in mid-story goes with it. */
  async undoOrRedo(kind: 'undo' | 'redo', placed = false): Promise<void> {
    if (this.entering.asked) return;
    const reply = await this.enqueue((move) => request(`campaign:${kind}`, move));
    if (!reply) return;
    const [message, label, back] =
      kind === 'undo'
        ? ([`Undone: ${reply.view.redo}`, 'Redo it', 'redo'] as const)
        : ([`Redone: ${reply.view.undo}`, 'Undo it', 'undo'] as const);
    this.announcement = '';
    this.asked.follow(kind, reply.journal);
    if (placed && kind === 'redo') await this.revisions.undoOrRedo(kind, { quietly: true });
    const run = (): Promise<void> => (placed ? this.undoOrRedoLast(back) : this.undoOrRedo(back));
    toasts.tell(message, { label, run, untilNextMove: true });
  }

  // These two read `view`, so an effect that calls them runs again when the game changes.
  preview(command: unknown): Promise<Outcome<Preview>> {
    return invoke('campaign:preview', {
      campaign: this.view.id,
      command: { type: 'game', command: $state.snapshot(command) },
    });
  }

  query(query: unknown): Promise<Outcome<unknown>> {
    return invoke('campaign:query', { campaign: this.view.id, query: $state.snapshot(query) });
  }

  /** It is both writing and, for the subjects that it makes, a move. */
  async importJournal(files: Omit<Request<'import:journal'>, 'campaign' | 'id'>): Promise<boolean> {
    await this.queue;
    const done = await this.revisions.send((named) => request('import:journal', { ...named, ...files }));
    if (!done) return false;
    this.view = done.view;
    const [first] = done.changed.toSorted((a, b) => a.order - b.order);
    if (first && this.page === 'write') await this.journal.turnTo(first.id, first.order);
    return true;
  }

  showRule(heading: string): void {
    this.page = 'rules';
    this.rule = { heading };
  }

  keepPicture(file: File, size: PictureSize): Promise<string | undefined> {
    return keepPicture(this.id, file, size);
  }

  /** Finishes everything in flight, and says whether every typed word is safe. */
  async settle(): Promise<boolean> {
    await this.jobs.settle();
    await this.queue;
    return this.writer.settle();
  }

  /** Asks what the phones have done. */
  catchUp(): Promise<unknown> {
    return (this.queue = this.queue.then(async () => {
      const update = await invoke('lan:catch-up', { campaign: this.id });
      // The window may have changed seats since.
      const { seat, seating } = this.view;
      if (!update.ok || update.value?.view.seat !== seat) return;
      if (update.value.view.seating.behindScreen === seating.behindScreen) this.hear(update.value);
    }));
  }

  /** Takes in what others have done. */
  hear({ view, events, journal, notes }: Update): void {
    const moved = view.revision !== this.view.revision;
    if (moved) {
      toasts.afterMove();
      this.returning = false;
      this.announcement = journal.changed.map(spoken).join(' ');
    }
    // It shares what did not change with the last, so that Svelte passes over those parts.
    this.show(patched(this.view, patchBetween(this.view, view)) as CampaignView, moved ? events : this.cues);
    const last = this.journal.entries.at(-1)?.order ?? -1;
    const grew = !this.journal.later && journal.changed.some(({ order }) => order > last);
    this.journal.take(journal, { follow: grew && this.page !== 'write' && this.journal.editing === null });
    this.writer.revised({ ...journal, notes });
  }

  private show(view: CampaignView, cues: Cue[]): void {
    // A reply can be overtaken by news of a later move.
    if (view.revision < this.view.revision) return;
    this.cues = cues;
    const read = readingOf(this.known);
    this.view = view;
    if (read !== readingOf(this.known)) void this.journal.refresh();
    this.revisions.follow(view);
  }

  private async give(
    command: Command,
    already?: Entered,
    { typed, onRefusal }: Sending = {},
  ): Promise<boolean> {
    const once = (entered: Entered): Promise<Reply | undefined> =>
      this.enqueue(async (move) => {
        if (!onRefusal) return request('campaign:command', { ...move, command, entered });
        const outcome = await invoke('campaign:command', { ...move, command, entered });
        return outcome.ok ? outcome.value : void onRefusal(outcome.refusal);
      });
    const before = this.byId;
    const discards = this.view.table.discards.length;
    const run = (): Promise<Reply | undefined> => this.entering.run(command, once, already);
    const reply = await (this.landing ? this.landing(run) : run());
    if (!reply) return false;
    if (before !== this.byId) this.meetNewcomers(before, command);
    if (command.type === 'ask') this.asked.keep(command.question, reply.journal, typed);
    this.announcement = reply.journal.changed.map(spoken).join(' ') || (reply.view.undo ?? '');
    if (mustShuffle(command, discards, reply))
      toasts.tell('Shuffle the cards that have been played back into your deck. Hands stay out.');
    return true;
  }

  private meetNewcomers(before: ReadonlyMap<string, Subject>, { type }: Command): void {
    const made = this.known.findLast(({ id }) => !before.has(id));
    if (made && this.page === 'world' && (type === 'game' || type === 'import-character'))
      this.world.choose(made.id);
    // An import has a warning of its own.
    if (type !== 'import-character') warnOfNamesake(before, this.known, (id) => (this.opened = id));
  }

  /** One at a time, each naming the revision that the one before it left. */
  enqueue(send: (move: Move) => Promise<Reply | undefined>): Promise<Reply | undefined> {
    const done = this.queue.then(async () => {
      // Words go first, since a move may rename or reveal what they are about.
      if (this.writer.unsaved) await this.writer.flush();
      const reply = await send({ campaign: this.id, id: crypto.randomUUID(), expect: this.view.revision });
      if (!reply || reply.wanted) return reply;
      toasts.afterMove();
      this.show(reply.view, reply.events);
      this.returning = false;
      this.lastEntry = reply.journal.changed.at(-1)?.id;
      this.journal.take(reply.journal, { follow: this.page !== 'write' });
      return reply;
    });
    this.queue = done.catch(() => undefined);
    return done;
  }
}
