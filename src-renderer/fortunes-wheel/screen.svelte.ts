import { createContext, type Component } from 'svelte';
import type { FortunesCommand, FortunesQuery } from '@shared/fortunes-wheel/commands';
import type { CharacterView, Forecast, FortunesView } from '@shared/fortunes-wheel/views';
import type { GameTable } from '../play/game-table';
import { freshPlan, type Plan, type Venture } from './plan';

export type FortunesTable = GameTable<FortunesCommand, FortunesView, FortunesQuery, Forecast>;
type AnyProps = Record<string, unknown>;

/** What this window has chosen or opened. The game itself is in `game`. */
export class Screen {
  dialog: { form: Component<AnyProps>; props: AnyProps } | null = $state.raw(null);
  /** The action that is being put together under the table. */
  plan: Plan | null = $state(null);
  enchanting = $state(false);

  constructor(readonly table: FortunesTable) {}

  get game(): FortunesView {
    return this.table.view.game;
  }

  /** Whose sheet and hand are shown, and who acts unless another is picked. */
  get chosen(): CharacterView | undefined {
    const { characters } = this.game;
    return (
      this.character(this.table.drafts.get<string>('chosen')) ??
      characters.find(({ player, held }) => player && held) ??
      characters[0]
    );
  }

  /** Those who can pay from this seat, the chosen character first. */
  get payers(): CharacterView[] {
    const payers = this.game.characters.filter(({ fortune, held }) => fortune && held);
    return payers.toSorted((one, other) => Number(other === this.chosen) - Number(one === this.chosen));
  }

  character(id: string | null | undefined): CharacterView | undefined {
    return this.game.characters.find((character) => character.id === id);
  }

  choose(id: string): void {
    this.table.drafts.set('chosen', id);
  }

  showSheet(id: string): void {
    this.choose(id);
    this.table.page = 'cast';
  }

  play(command: FortunesCommand): Promise<boolean> {
    return this.table.play(command);
  }

  /** For a command whose cards should be seen. */
  playAtTable(command: FortunesCommand): Promise<boolean> {
    this.table.page = 'table';
    return this.play(command);
  }

  open<Props extends object>(form: Component<Props>, props: Props): void {
    this.dialog = { form: form as Component<AnyProps>, props: props as AnyProps };
  }

  /** Opens the action form as this character last left it. A result that is waiting is accepted first. */
  async prepare(venture: Venture, actor = this.chosen?.id): Promise<void> {
    this.table.page = 'table';
    this.enchanting = false;
    if (this.game.action?.stage === 'settling') {
      const { conflict } = this.game;
      if (!(await this.play({ type: 'settle' }))) return;
      if (venture.type === 'act' && actor === conflict?.turn) actor = this.game.conflict?.turn ?? actor;
    }
    const character = this.character(actor);
    if (!character) return;
    this.choose(character.id);
    const last = this.table.drafts.get<Plan>(`plan:${character.id}`);
    this.plan = freshPlan(this.game, character, venture, last && structuredClone(last));
  }

  /** Closes the action form, and keeps what was in it for next time. */
  shelve(): void {
    if (this.plan) this.table.drafts.set(`plan:${this.plan.actor.character}`, this.plan);
    this.plan = null;
  }
}

export const [useScreen, provideScreen] = createContext<Screen>();
