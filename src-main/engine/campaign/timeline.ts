import { create } from 'mutative';
import type { GameId, PlayStyle } from '@shared/games';
import { clone } from '@shared/plain-data';
import { fullDeck } from '../chance/deck';
import type { Streams } from '../chance/seeded';
import { apply } from './apply';
import { applyFormat1 } from './format-1';
import type { Game } from './game';
import { noteGlimpses, type Glimpse } from './mystery-events';
import { emptyAtlas } from './maps/atlas';
import { emptySeating } from './seats';
import type { CampaignEvent, CampaignState } from './state';
import { emptyNotebook } from './notebook';
import { emptyWorld } from './world/state';

/** One command as it happened, with where it left chance. */
export interface Step {
  seq: number;
  label: string;
  events: CampaignEvent[];
  streams: Streams;
  /** The seat behind whose screen it happened. */
  keeper?: string;
  /** Absent in format 1. Each step says so itself, as an upgraded campaign has both kinds. */
  format?: 2;
}

export interface Beginning {
  game: GameId;
  style: PlayStyle;
  streams: Streams;
}

interface Checkpoint {
  /** How many of the steps done are in the state. */
  steps: number;
  state: CampaignState;
}

// While a log is read, steps are applied in place to a plain copy. Drafts would break the budget for opening a long one.
/** How many of the latest steps wait, so that an undo in the log seldom has anything to take back. */
const WAITING = 64;
/** The most steps that go into one copy, and so the most that a deeper undo replays. */
const SPAN = 4_096;
/** For more steps than this, a copy is quicker than a draft. */
const MOST_DRAFTED = 16;

/** The commands that stand, those that can be redone, and the state that they add up to. */
export class Timeline {
  /** What has been seen of each sealed mystery, and then undone. */
  readonly glimpses = new Map<string, Glimpse>();
  /** Steps, by their `seq`. */
  private readonly done: number[] = [];
  private undone: number[] = [];
  /** Oldest first, and further apart the older they are. Undo replays from the last that stands. */
  private readonly checkpoints: Checkpoint[];
  /** The checkpoint that nobody has seen yet, and so may still be changed. */
  private unseen: Checkpoint | undefined;
  /** The steps played lately, which need not be read again. */
  private recent = new Map<number, Step>();

  /** `recall` reads a step again, so that a long campaign's are not all kept. */
  constructor(
    private readonly game: Game,
    private readonly beginning: Beginning,
    private readonly recall: (seq: number) => Step,
  ) {
    const state = {
      gameId: beginning.game,
      style: beginning.style,
      session: 1,
      scene: 1,
      options: {},
      deck: fullDeck(),
      reading: null,
      adventure: null,
      art: {},
      tables: [],
      tableUse: {},
      meanings: null,
      notebook: emptyNotebook(),
      world: emptyWorld(),
      atlas: emptyAtlas(),
      seating: emptySeating(),
      faceDown: [],
      mysteries: [],
      screens: {},
      game: game.start(),
    };
    this.checkpoints = [{ steps: 0, state }];
  }

  /** It stays as it is, whatever is played or undone afterwards. A step that does not fit may throw only here. */
  get state(): CampaignState {
    while (this.unapplied > 0) {
      // By halves, which leaves checkpoints close behind for the next undos.
      const count = Math.ceil(this.unapplied / 2);
      this.unseen = undefined;
      if (count > MOST_DRAFTED) this.applyInPlace(count);
      else this.applyToDraft(count);
    }
    this.unseen = undefined;
    return this.latest.state;
  }

  /** Chance rewinds with the steps, so an undo is never a free reroll. */
  get streams(): Streams {
    return (this.toUndo ?? this.beginning).streams;
  }

  get toUndo(): Step | undefined {
    return this.lastOf(this.done);
  }

  get toRedo(): Step | undefined {
    return this.lastOf(this.undone);
  }

  play(step: Step): void {
    this.recent.set(step.seq, step);
    this.advance(step.seq);
    this.undone = [];
  }

  undo(): Step {
    const step = this.toUndo;
    if (!step) throw new Error('Nothing to undo');
    this.done.pop();
    if (this.unapplied < 0) this.checkpoints.pop();
    this.undone.push(step.seq);
    noteGlimpses(this.glimpses, step.events);
    return step;
  }

  redo(): Step {
    const step = this.toRedo;
    if (!step) throw new Error('Nothing to redo');
    this.advance(step.seq);
    this.undone.pop();
    return step;
  }

  private get latest(): Checkpoint {
    return this.checkpoints.at(-1) as Checkpoint;
  }

  private get unapplied(): number {
    return this.done.length - this.latest.steps;
  }

  private advance(seq: number): void {
    this.done.push(seq);
    if (this.unapplied >= 2 * WAITING) this.applyInPlace(WAITING);
  }

  private applyInPlace(count: number): void {
    const { latest, checkpoints } = this;
    if (latest !== this.unseen || latest.steps - (checkpoints.at(-2) as Checkpoint).steps >= SPAN)
      this.keep((this.unseen = clone(latest)));
    this.applySteps(this.latest.state, count);
    this.latest.steps += count;
  }

  private applyToDraft(count: number): void {
    const { state, steps } = this.latest;
    const next = create(state, (draft) => this.applySteps(draft, count), { enableAutoFreeze: true });
    this.keep({ steps: steps + count, state: next as CampaignState });
  }

  private applySteps(state: CampaignState, count: number): void {
    const seqs = this.done.slice(this.latest.steps, this.latest.steps + count);
    for (const seq of seqs) applyStep(this.game, state, this.step(seq));
    // A new map, since one that is emptied and filled again keeps every step until a full collection.
    this.recent = new Map([...this.recent].filter(([seq]) => seq >= (seqs.at(-1) as number)));
  }

  private keep(checkpoint: Checkpoint): void {
    const { checkpoints } = this;
    const { steps } = checkpoint;
    checkpoints.push(checkpoint);
    for (let index = checkpoints.length - 3; index > 0; index--) {
      const [before, , after] = checkpoints.slice(index - 1) as [Checkpoint, Checkpoint, Checkpoint];
      if (after.steps - before.steps < (steps - after.steps) / 2) checkpoints.splice(index, 1);
    }
  }

  private lastOf(seqs: number[]): Step | undefined {
    const seq = seqs.at(-1);
    return seq === undefined ? undefined : this.step(seq);
  }

  private step(seq: number): Step {
    return this.recent.get(seq) ?? this.recall(seq);
  }
}

function applyStep(game: Game, campaign: CampaignState, { events, keeper, format }: Step): void {
  if (format === undefined) applyFormat1(game, campaign, events, keeper);
  else for (const event of events) apply(game, campaign, event);
}
