import type { Request } from '@shared/channels';
import { patchBetween, patched } from '@shared/abridged';
import type { Command } from '@shared/commands';
import type { Entered } from '@shared/entering';
import type { NotebookCommand } from '@shared/notebook';
import type { Outcome } from '@shared/outcome';
import { Queue } from '@shared/queue';
import type { Subject, SubjectCommand, SubjectCommandOf, SubjectKind } from '@shared/subjects';
import type { Cue } from '@shared/table';
import type { CampaignView, Preview, Reply, Update } from '@shared/views';
import { Asked } from './asked';
import { Entering } from './entering.svelte';
import { invoke, request } from './ipc';
import { JournalPages } from './journal-pages.svelte';
import { Revisions } from './revisions.svelte';
import { spoken } from './spoken';
import { warnOfNamesake } from './namesakes';
import { ShownCampaign } from './shown-campaign.svelte';
import { Undo } from './undo';
import { Writer } from './writer.svelte';
import type { Drafts } from '../local/drafts.svelte';
import { toasts } from '../ui/toasts.svelte';
import { inDoubleClick } from '../ui/double-click';
import type { Sending } from './game-table';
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

type Move = { campaign: string; id: string; expect: number };

/** The window's side of a campaign. It sends moves and takes in what main answers, and decides nothing. */
export class OpenCampaign extends ShownCampaign {
  cues: Cue[] = $state.raw([]);
  announcement = $state('');
  /** The player has been away, and has not yet played on. */
  returning = $state(false);
  /** The entry that the last command wrote. */
  lastEntry: string | undefined;
  /** Set by the manuscript, which gives each command itself so that the result lands at its caret. */
  landing: ((give: () => Promise<Reply | undefined>) => Promise<Reply | undefined>) | null = null;
  readonly asked: Asked;
  readonly id: string;
  readonly journal: JournalPages;
  readonly writer: Writer;
  readonly revisions: Revisions;
  readonly jobs = new Jobs();
  readonly entering: Entering;
  readonly undo: Undo;
  private readonly queue = new Queue();
  private inFlight: string[] = [];

  private constructor(view: CampaignView, drafts: Drafts) {
    super(view, drafts);
    this.id = view.id;
    this.journal = new JournalPages(view.id);
    this.writer = new Writer(view.id, drafts, this.journal, () => void this.revisions.refresh());
    this.revisions = new Revisions(view, this.journal, this.writer);
    this.asked = new Asked(drafts);
    this.entering = new Entering(drafts, () => void invoke('stage:stop-waiting', { campaign: view.id }));
    this.undo = new Undo(this);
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

  /** Gives the new subject's id. */
  async addSubject(
    kind: SubjectKind,
    name: string,
    more: Omit<SubjectCommandOf<'make'>, 'type' | 'kind' | 'name'> = {},
  ): Promise<string | undefined> {
    // Asked for once the moves before it are done, so that two made in quick succession are told apart.
    const before = this.queue.idle.then(() => this.byId);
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
    await this.queue.idle;
    const done = await this.revisions.send((named) => request('import:journal', { ...named, ...files }));
    if (!done) return false;
    this.view = done.view;
    const [first] = done.changed.toSorted((a, b) => a.order - b.order);
    if (first && this.page === 'write') await this.journal.turnTo(first.id, first.order);
    return true;
  }

  keepPicture(file: File, size: PictureSize): Promise<string | undefined> {
    return keepPicture(this.id, file, size);
  }

  /** Finishes everything in flight, and says whether every typed word is safe. */
  async settle(): Promise<boolean> {
    await this.jobs.settle();
    await this.queue.idle;
    return this.writer.settle();
  }

  /** Asks what the phones have done. */
  catchUp(): Promise<unknown> {
    return this.queue.run(async () => {
      const update = await invoke('lan:catch-up', { campaign: this.id });
      // The window may have changed seats since.
      const { seat, seating } = this.view;
      if (!update.ok || update.value?.view.seat !== seat) return;
      if (update.value.view.seating.behindScreen === seating.behindScreen) this.hear(update.value);
    });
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
    const read = readingOf(this.subjects);
    this.view = view;
    if (read !== readingOf(this.subjects)) void this.journal.refresh();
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
    const run = (): Promise<Reply | undefined> => this.entering.run(command, once, already);
    const reply = await (this.landing ? this.landing(run) : run());
    if (!reply) return false;
    if (before !== this.byId) this.meetNewcomers(before, command);
    if (command.type === 'ask') this.asked.keep(command.question, reply.journal, typed);
    this.announcement = reply.journal.changed.map(spoken).join(' ') || (reply.view.undo ?? '');
    if (reply.shuffle)
      toasts.tell('Shuffle the cards that have been played back into your deck. Hands stay out.');
    return true;
  }

  private meetNewcomers(before: ReadonlyMap<string, Subject>, { type }: Command): void {
    const made = this.subjects.findLast(({ id }) => !before.has(id));
    if (made && this.page === 'world' && (type === 'game' || type === 'import-character'))
      this.world.choose(made.id);
    // An import has a warning of its own.
    if (type !== 'import-character') warnOfNamesake(before, this.subjects, (id) => (this.opened = id));
  }

  /** One at a time, each naming the revision that the one before it left. */
  enqueue(send: (move: Move) => Promise<Reply | undefined>): Promise<Reply | undefined> {
    return this.queue.run(async () => {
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
  }
}
