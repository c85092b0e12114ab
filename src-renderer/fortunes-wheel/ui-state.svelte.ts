import { createContext, type Component } from 'svelte';
import type { Harm } from '@shared/fortunes-wheel/attempts';
import type { FortunesCommand, FortunesQuery } from '@shared/fortunes-wheel/commands';
import type { CharacterView, Forecast, FortunesView } from '@shared/fortunes-wheel/views';
import { HOST } from '@shared/seats';
import type { GameTable } from '../campaign/game-table';
import { hereFirst, isHere } from '../campaign/presence';
import { toasts } from '../ui/toasts.svelte';
import { freshPlan, planSchema, type Plan, type Venture } from './plan';

type FortunesTable = GameTable<FortunesCommand, FortunesView, FortunesQuery, Forecast>;
type AnyProps = Record<string, unknown>;

/** A skill that suits a brawl is no guide to healing or crafting, so each is remembered apart. */
const planKey = (character: string, { type }: Venture): string => `plan:${character}:${type}`;

/** What this window has chosen or opened. The game itself is in `game`. */
export class UiState {
  dialog: { form: Component<AnyProps>; props: AnyProps } | null = $state.raw(null);
  /** The action that is being put together under the table. */
  plan: Plan | null = $state(null);
  enchanting = $state(false);

  /** What the loser of the waiting action is facing, and the player's answer to it so far. */
  readonly blow = $derived(this.game.action?.stage === 'settling' ? this.game.action.blow : null);
  harm: Harm = $derived(!this.blow || this.blow.harm === this.blow.used ? 'used' : this.blow.harm);
  shrug = $derived(this.harm === 'none' ? 0 : (this.blow?.mostShrugged ?? 0));

  /** Everyone, for choosing among: those in the scene first. */
  readonly cast = $derived.by(() => hereFirst(this.table, this.game.characters));

  constructor(readonly table: FortunesTable) {}

  get game(): FortunesView {
    return this.table.view.game;
  }

  /** Whose belongings are shown. Reading someone's sheet does not change who is chosen at the table. */
  get chosen(): CharacterView | undefined {
    const { page, drafts } = this.table;
    const last = this.character(drafts.text('chosen'));
    return (
      (page === 'world' ? this.character(this.table.sheetShown) : undefined) ??
      (last && this.isHere(last) ? last : undefined) ??
      this.cast.find(({ player, held }) => player && held) ??
      this.cast[0]
    );
  }

  isHere({ id }: { id: string }): boolean {
    return isHere(this.table, id);
  }

  /** This is a player's seat with nobody to play: they are new, or their character is lost. */
  get needsCharacter(): boolean {
    return (
      this.table.view.seat !== HOST &&
      !this.cast.some((each) => each.player && each.held && this.isHere(each))
    );
  }

  /** Those who can pay from this seat, the chosen character first. */
  get payers(): CharacterView[] {
    const payers = hereFirst(
      this.table,
      this.game.payers.flatMap((id) => this.character(id) ?? []),
    );
    return payers.toSorted((one, other) => Number(other === this.chosen) - Number(one === this.chosen));
  }

  settling(shrug = 0): FortunesCommand {
    return { type: 'settle', shrug, harm: this.blow ? this.harm : undefined };
  }

  /** Who acts next from this seat: the chosen character, unless they are another seat's or only the scenery. */
  get actor(): CharacterView | undefined {
    const able = this.game.characters.filter(
      ({ held, player, nature }) => held && (player || nature !== 'place'),
    );
    return this.likeliest(able);
  }

  /** Of those in the scene, the chosen character or else a player's, and of those, one who is standing. */
  likeliest(able: CharacterView[]): CharacterView | undefined {
    const { chosen } = this;
    const rank = (each: CharacterView): number =>
      (this.isHere(each) ? 0 : 8) +
      (each === chosen || each.player ? 0 : 4) +
      (each.incapacitated ? 2 : 0) +
      (each === chosen ? 0 : 1);
    return able.toSorted((one, other) => rank(one) - rank(other))[0];
  }

  /** Whose turn it is in the conflict, if it can be taken from here. */
  get turnHolder(): string | undefined {
    const turn = this.game.conflict?.turn;
    return turn && this.speaksFor(turn) ? turn : undefined;
  }

  /** This seat plays them, or can enter the choice that their player calls. */
  speaksFor(id: string): boolean {
    return this.character(id)?.held || this.table.view.seating.calls.includes(id);
  }

  character(id: string | null | undefined): CharacterView | undefined {
    return this.game.characters.find((character) => character.id === id);
  }

  choose(id: string): void {
    this.table.drafts.set('chosen', id);
  }

  /** Once someone else's moment is over, the table is this seat's player's again. */
  returnToPlayer(): void {
    const { drafts } = this.table;
    const chosen = this.character(drafts.text('chosen'));
    if (!chosen?.player || !chosen.held) drafts.set('chosen', undefined);
  }

  play(command: FortunesCommand): Promise<boolean> {
    return this.table.play(command);
  }

  /** A form that could only be refused is not opened, so that nobody fills it in for nothing. */
  open<Props extends object>(form: Component<Props>, props: Props): void {
    if (this.game.whyNot.change) toasts.refuse(this.game.whyNot.change);
    else this.openDuringAction(form, props);
  }

  openDuringAction<Props extends object>(form: Component<Props>, props: Props): void {
    this.dialog = { form: form as Component<AnyProps>, props: props as AnyProps };
  }

  /** Opens the action form as this character last left it. A result that is waiting is accepted first. */
  async prepare(venture: Venture, actor = this.actor?.id): Promise<void> {
    this.table.page = 'table';
    if (this.game.whyNot.act) return toasts.refuse(this.game.whyNot.act);
    this.enchanting = false;
    this.shelve();
    if (this.game.action?.stage === 'settling') {
      const { conflict } = this.game;
      if (!(await this.play(this.settling()))) return;
      if (venture.type === 'act' && actor === conflict?.turn) actor = this.game.conflict?.turn ?? actor;
    }
    const character = this.character(actor);
    if (!character) return;
    if (character.player || venture.type !== 'heal') this.choose(character.id);
    const last = this.table.drafts.get(planKey(character.id, venture), planSchema);
    const foe = this.character(last?.against);
    const kept = last && (!foe || this.isHere(foe)) ? structuredClone(last) : undefined;
    this.plan = freshPlan(this.table.view, character, venture, kept);
  }

  /** A result that is waiting is accepted first, which may pass the turn or finish a task. */
  async again(): Promise<void> {
    if (
      this.game.action?.stage === 'settling' &&
      (this.game.conflict || this.game.lastAttempt?.type === 'work')
    ) {
      if (!(await this.table.playAtTable(this.settling())) || !this.game.lastAttempt) return;
      if (this.game.conflict && !this.turnHolder) return;
    }
    const { lastAttempt, spells } = this.game;
    const spell = spells.find(({ id }) => lastAttempt?.type === 'cast' && id === lastAttempt.spell);
    // The form says first that the drain will take its caster out.
    if (spell?.exhausts) await this.prepare({ type: 'cast', spell: spell.id }, lastAttempt?.actor.character);
    else await this.table.playAtTable({ type: 'again' });
  }

  keepPlan(): void {
    if (this.plan) this.table.drafts.set(planKey(this.plan.actor.character, this.plan.venture), this.plan);
  }

  /** Closes the action form, and keeps what was in it for next time. */
  shelve(): void {
    this.keepPlan();
    this.plan = null;
  }
}

export const [useUiState, provideUiState] = createContext<UiState>();
