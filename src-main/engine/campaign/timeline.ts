import type { GameId, PlayStyle } from '@shared/games';
import { fullDeck } from '../chance/deck';
import type { Streams } from '../chance/seeded';
import { apply } from './apply';
import type { Game } from './game';
import { behind, keepBehind, sweepScreens } from './screen';
import { emptySeating } from './seats';
import { freezeLists } from './sharing';
import { copyOf, type CampaignEvent, type CampaignState } from './state';
import { emptyNotebook } from './notebook';

/** One command as it happened, with where it left chance. */
export interface Step {
  seq: number;
  label: string;
  events: CampaignEvent[];
  streams: Streams;
  /** The seat behind whose screen it happened. */
  keeper?: string;
}

export interface Beginning {
  game: GameId;
  style: PlayStyle;
  streams: Streams;
}

/** Undo replays from the last checkpoint, so its cost does not grow with the campaign. */
const PLAYING = { checkpointEvery: 16, lag: 0 };
/** A long log is applied a few steps behind, so that most undos in it take back what was never applied. */
const HURRYING = { checkpointEvery: 1024, lag: 24 };
/** The latest checkpoints are kept, and before those one in so many steps. */
const CHECKPOINTS = { latest: 8, every: 8192 };
const STEPS_AT_HAND = 64;

/** The commands that stand, those that can be redone, and the state that they add up to. */
export class Timeline {
  /** Steps, by their `seq`. */
  private readonly done: number[] = [];
  private undone: number[] = [];
  private readonly atHand = new Map<number, Step>();
  private readonly checkpoints: { steps: number; state: CampaignState }[];
  private current: CampaignState;
  /** How many of the steps done are in `current`. Null if it has something in it that no longer stands. */
  private applied: number | null = 0;
  /** Whether `current` has been given out or kept. If so it never changes, and the next step works on a copy. */
  private shared = false;
  private pace = PLAYING;

  /** With `recall` to read a step again, only the latest few are kept. */
  constructor(
    private readonly game: Game,
    private readonly beginning: Beginning,
    private readonly recall?: (seq: number) => Step,
  ) {
    this.current = {
      gameId: beginning.game,
      style: beginning.style,
      session: 1,
      scene: 1,
      options: Object.freeze({}),
      deck: fullDeck(),
      reading: null,
      adventure: null,
      art: {},
      tables: [],
      meanings: null,
      notebook: emptyNotebook(),
      seating: emptySeating(),
      faceDown: [],
      screens: {},
      game: game.start(),
    };
    this.checkpoints = [{ steps: 0, state: this.share() }];
  }

  /** It stays as it is, whatever is played or undone afterwards. */
  get state(): CampaignState {
    if (this.applied !== this.done.length) this.catchUp(this.done.length);
    return this.share();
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

  /** The same steps give the same state sooner, but one that does not fit throws later than it was played. */
  hurry(work: () => void): void {
    this.pace = HURRYING;
    work();
    this.catchUp(Math.max(this.applied ?? 0, this.done.length - HURRYING.lag));
    this.checkpoint();
    this.pace = PLAYING;
    this.catchUp(this.done.length);
  }

  play(step: Step): void {
    this.keep(step);
    this.advance(step.seq);
    if (this.undone.length > 0) this.undone = [];
  }

  undo(): Step {
    const step = this.toUndo;
    if (!step) throw new Error('Nothing to undo');
    this.retreat();
    this.undone.push(step.seq);
    return step;
  }

  redo(): Step {
    const step = this.toRedo;
    if (!step) throw new Error('Nothing to redo');
    this.advance(step.seq);
    this.undone.pop();
    return step;
  }

  private advance(seq: number): void {
    this.done.push(seq);
    try {
      this.catchUp(this.done.length - this.pace.lag);
    } catch (error) {
      // A step that does not fit must not leave half of itself behind.
      this.applied = null;
      this.retreat();
      throw error;
    }
  }

  private retreat(): void {
    this.done.pop();
    if ((this.applied ?? 0) > this.done.length) this.applied = null;
    while ((this.checkpoints.at(-1)?.steps ?? 0) > this.done.length) this.checkpoints.pop();
  }

  private catchUp(steps: number): void {
    if (this.applied === null) {
      const last = this.checkpoints.at(-1) as Timeline['checkpoints'][number];
      this.current = last.state;
      this.shared = true;
      this.applied = last.steps;
    }
    while (this.applied < steps) {
      this.applyStep(this.step(this.done[this.applied] as number));
      if (++this.applied % this.pace.checkpointEvery === 0) this.checkpoint();
    }
  }

  private share(): CampaignState {
    if (!this.shared) freezeLists(this.current.game);
    this.shared = true;
    return this.current;
  }

  private checkpoint(): void {
    const { checkpoints, applied } = this;
    if (applied === null || applied === checkpoints.at(-1)?.steps) return;
    checkpoints.push({ steps: applied, state: this.share() });
    const ageing = checkpoints.length - 1 - CHECKPOINTS.latest;
    if ((checkpoints[ageing]?.steps ?? 0) % CHECKPOINTS.every !== 0) checkpoints.splice(ageing, 1);
  }

  private lastOf(seqs: number[]): Step | undefined {
    const seq = seqs.at(-1);
    return seq === undefined ? undefined : this.step(seq);
  }

  private step(seq: number): Step {
    return this.atHand.get(seq) ?? this.keep(this.recall?.(seq) as Step);
  }

  private keep(step: Step): Step {
    if (this.recall && this.atHand.size >= 2 * STEPS_AT_HAND) {
      for (const seq of [...this.atHand.keys()].slice(0, STEPS_AT_HAND)) this.atHand.delete(seq);
    }
    this.atHand.set(step.seq, step);
    return step;
  }

  private applyStep({ events, keeper }: Step): void {
    if (this.shared) this.current = copyOf(this.current);
    this.shared = false;
    const { game, current } = this;
    const state = keeper === undefined ? current : behind(game, current, keeper);
    for (const event of events) apply(game, state, event);
    if (keeper !== undefined) keepBehind(game, current, keeper, state);
    else if (events.some(({ type }) => type === 'game')) sweepScreens(game, current);
  }
}
