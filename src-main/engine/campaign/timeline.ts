import type { GameId, PlayStyle } from '@shared/games';
import { fullDeck } from '../chance/deck';
import type { Streams } from '../chance/seeded';
import { apply } from './apply';
import type { Game } from './game';
import { behind, keepBehind, sweepScreens } from './screen';
import { emptySeating } from './seats';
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
const CHECKPOINT_EVERY = 128;

/** The commands that stand, those that can be redone, and the state that they add up to. */
export class Timeline {
  private readonly done: Step[] = [];
  private undone: Step[] = [];
  private readonly checkpoints: CampaignState[] = [];
  private current: CampaignState;

  constructor(
    private readonly game: Game,
    private readonly beginning: Beginning,
  ) {
    this.current = {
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
      meanings: null,
      notebook: emptyNotebook(),
      seating: emptySeating(),
      faceDown: [],
      screens: {},
      game: game.start(),
    };
  }

  get state(): CampaignState {
    return this.current;
  }

  /** Chance rewinds with the steps, so an undo is never a free reroll. */
  get streams(): Streams {
    return (this.done.at(-1) ?? this.beginning).streams;
  }

  get toUndo(): Step | undefined {
    return this.done.at(-1);
  }

  get toRedo(): Step | undefined {
    return this.undone.at(-1);
  }

  play(step: Step): void {
    this.advance(step);
    this.undone = [];
  }

  undo(): Step {
    const step = this.done.pop();
    if (!step) throw new Error('Nothing to undo');
    this.undone.push(step);
    this.rebuild();
    return step;
  }

  redo(): Step {
    const step = this.undone.pop();
    if (!step) throw new Error('Nothing to redo');
    this.advance(step);
    return step;
  }

  private advance(step: Step): void {
    if (this.done.length % CHECKPOINT_EVERY === 0) {
      this.checkpoints[this.done.length / CHECKPOINT_EVERY] = copyOf(this.current);
    }
    try {
      this.applyStep(step);
    } catch (error) {
      // A step that does not fit must not leave half of itself behind.
      this.rebuild();
      throw error;
    }
    this.done.push(step);
  }

  private rebuild(): void {
    const index = Math.floor(this.done.length / CHECKPOINT_EVERY);
    this.current = copyOf(this.checkpoints[index] as CampaignState);
    for (const step of this.done.slice(index * CHECKPOINT_EVERY)) this.applyStep(step);
  }

  private applyStep({ events, keeper }: Step): void {
    const { game, current } = this;
    const state = keeper === undefined ? current : behind(game, current, keeper);
    for (const event of events) apply(game, state, event);
    if (keeper !== undefined) keepBehind(game, current, keeper, state);
    else if (events.some(({ type }) => type === 'game')) sweepScreens(game, current);
  }
}
