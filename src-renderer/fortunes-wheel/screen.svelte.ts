import { createContext, type Component } from 'svelte';
import type { Harm } from '@shared/fortunes-wheel/attempts';
import type { FortunesCommand, FortunesQuery } from '@shared/fortunes-wheel/commands';
import type { CharacterView, Forecast, FortunesView } from '@shared/fortunes-wheel/views';
import type { GameTable } from '../play/game-table';
import { toasts } from '../ui/toasts.svelte';
import { freshPlan, type Plan, type Venture } from './plan';

export type FortunesTable = GameTable<FortunesCommand, FortunesView, FortunesQuery, Forecast>;
type AnyProps = Record<string, unknown>;

/** What this window has chosen or opened. The game itself is in `game`. */
export class Screen {
  dialog: { form: Component<AnyProps>; props: AnyProps } | null = $state.raw(null);
  /** The action that is being put together under the table. */
  plan: Plan | null = $state(null);
  enchanting = $state(false);

  /** What the loser of the waiting action is facing, and the player's answer to it so far. */
  readonly blow = $derived(this.game.action?.stage === 'settling' ? this.game.action.blow : null);
  harm: Harm = $derived(!this.blow || this.blow.harm === this.blow.used ? 'used' : this.blow.harm);
  shrug = $derived(this.harm === 'none' ? 0 : (this.blow?.mostShrugged ?? 0));

  constructor(readonly table: FortunesTable) {}

  get game(): FortunesView {
    return this.table.view.game;
  }

  /** Whose sheet and belongings are shown. */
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

  /** Why a new action cannot begin just now. */
  get busy(): string | undefined {
    const { creation, action } = this.game;
    if (creation) return 'Finish creating the character first.';
    if (action?.stage === 'choosing') return 'Choose a card first, or withdraw.';
    return this.blow?.mostShrugged && this.harm !== 'none'
      ? 'First take or shrug off the damage.'
      : undefined;
  }

  settling(shrug = 0): FortunesCommand {
    return { type: 'settle', shrug, harm: this.blow ? this.harm : undefined };
  }

  /** Who acts next from this seat: the chosen character, unless they are another seat's or only the scenery. */
  get actor(): CharacterView | undefined {
    const able = this.game.characters.filter(
      ({ held, player, nature }) => held && (player || nature !== 'place'),
    );
    return able.find((each) => each === this.chosen) ?? able.find(({ player }) => player) ?? able[0];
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
  async prepare(venture: Venture, actor = this.actor?.id): Promise<void> {
    this.table.page = 'table';
    if (this.busy) return toasts.refuse(this.busy);
    this.enchanting = false;
    this.shelve();
    if (this.game.action?.stage === 'settling') {
      const { conflict } = this.game;
      if (!(await this.play(this.settling()))) return;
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
