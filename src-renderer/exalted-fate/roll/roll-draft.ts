import { z } from 'zod';
import {
  rollSchema,
  slotOf,
  type OpposedRoll,
  type Opposition,
  type RollRequest,
  type Side,
  type Source,
} from '@shared/exalted-fate/rolls';
import type { Trait } from '@shared/exalted-fate/terms';
import type { CharacterView, Offer } from '@shared/exalted-fate/views';
import { toasts } from '../../ui/toasts.svelte';
import type { UiState } from '../ui-state.svelte';

export const USUAL_RESISTANCE: Opposition = { kind: 'resistance', dice: 3 };

const answerSchema = z.object({ to: z.string(), against: rollSchema.shape.against });

/** The roll that is being built. It is kept with the drafts, so it outlasts a restart, though not its scene. */
export class RollDraft {
  constructor(private readonly ui: UiState) {}

  /** The roll that is to be answered from this seat, which may change only that side of it. */
  get answering(): OpposedRoll | null {
    const { game, table } = this.ui;
    const { turn, calls } = table.view.seating;
    if (game.choice || !game.handed) return null;
    return turn?.seat === table.view.seat || calls.includes(game.handed.against.character)
      ? game.handed
      : null;
  }

  get request(): RollRequest | null {
    const { answering } = this;
    if (answering) {
      const answer = this.ui.table.drafts.get('answer', answerSchema);
      return answer?.to === JSON.stringify(answering) ? { ...answering, against: answer.against } : answering;
    }
    const { drafts } = this.ui.table;
    const request =
      [this.scene, undefined].includes(drafts.text('roll-scene')) && drafts.get('roll', rollSchema);
    if (!request || !this.ui.character(request.actor.character)) return null;
    const defender =
      request.against.kind === 'opponent' ? this.ui.character(request.against.character) : undefined;
    // Another seat's character always defends as that seat last chose.
    return defender && !defender.yours ? { ...request, against: this.defence(defender, request) } : request;
  }

  sideOf(character: string): Side | null {
    const { actor, against } = this.request ?? {};
    if (actor?.character === character) return actor;
    return against?.kind === 'opponent' && against.character === character ? against : null;
  }

  /** Whether this very source is in the roll, whatever its setback or strength. */
  has(character: string, source: Source): boolean {
    const same = (other: Source): boolean =>
      Object.entries(source).every(
        ([key, value]) => key === 'setback' || other[key as keyof Source] === value,
      );
    return this.sideOf(character)?.sources.some(same) ?? false;
  }

  /** Opens a roll for a character, unless they are already in this one. Going on to another roll keeps the last. */
  open(character: string, trait?: Trait): Side {
    const { table, game } = this.ui;
    table.page = 'table';
    if (game.choice?.kind === 'reroll' && !game.choiceElsewhere) void table.play({ type: 'keep' });
    const side = this.sideOf(character);
    if (side) return side;
    const actor: Side = { character, trait: trait ?? 'body', sources: [] };
    const attack = game.attacks[character];
    const fresh = { actor, against: game.usualOpposition, conflict: null, circumstances: [], spell: null };
    this.begin({ ...(attack ?? fresh), purpose: this.request?.purpose ?? '' });
    // What went with the last attack's Trait does not go with another.
    if (attack && trait && trait !== attack.actor.trait) this.changeSide({ ...attack.actor, sources: [] });
    return this.sideOf(character) ?? actor;
  }

  change(change: Partial<RollRequest>): void {
    const { answering, request } = this;
    const { drafts } = this.ui.table;
    const { against } = change;
    if (!answering) return drafts.set('roll', request ? { ...request, ...change } : undefined);
    if (against?.kind === 'opponent' && against.character === answering.against.character)
      drafts.set('answer', { to: JSON.stringify(answering), against });
  }

  close(): void {
    this.ui.table.drafts.set('roll', undefined);
  }

  setTrait(character: string, trait: Trait): void {
    const side = this.open(character, trait);
    const { request } = this;
    if (request?.actor.character === character && request.against.kind === 'opponent' && !this.answering) {
      const { against, conflict } = request;
      const defender = this.ui.character(against.character);
      // An opponent who was meeting it in their usual way goes on doing so.
      if (defender && against.trait === this.defence(defender, request).trait && trait !== side.trait)
        this.change({
          against: this.defence(defender, { ...request, actor: { ...side, trait } }),
          conflict: conflict === side.trait ? trait : conflict,
        });
    }
    this.changeSide({ ...side, trait });
  }

  /** Takes the place of whatever is in the same slot. */
  put(character: string, source: Source): void {
    const side = this.open(character);
    const at = side.sources.findIndex((each) => slotOf(each) === slotOf(source));
    this.changeSide({ ...side, sources: at < 0 ? [...side.sources, source] : side.sources.with(at, source) });
  }

  remove(character: string, source: Source): void {
    const side = this.open(character);
    this.changeSide({ ...side, sources: side.sources.filter((each) => slotOf(each) !== slotOf(source)) });
  }

  toggle(character: string, { source, pool }: Offer): void {
    if (this.has(character, source)) return this.remove(character, source);
    if (pool) this.put(character, { kind: 'pool', pool });
    this.put(character, source);
  }

  oppose(character: string): void {
    const { request } = this;
    const defender = this.ui.character(character);
    if (!request || !defender) return;
    // In a conflict, stress is at stake unless the player says otherwise.
    const conflict = request.conflict ?? (this.ui.game.round ? this.threat(request) : null);
    this.change({ against: this.defence(defender, request), conflict });
  }

  cast(character: string, { id, resistedBy }: CharacterView['spells'][number]): void {
    this.open(character);
    const against = this.request?.actor.character === character ? this.request.against : null;
    this.special(character, 'mind', { spell: id, against: USUAL_RESISTANCE });
    if (against?.kind === 'opponent' && resistedBy) this.oppose(against.character);
  }

  /** A casting, a binding or an attack on stress, which starts afresh. */
  special(character: string, trait: Trait, what: Partial<RollRequest>): void {
    this.open(character);
    this.change({
      actor: { character, trait, sources: [] },
      spell: null,
      conflict: null,
      circumstances: [],
      ...what,
    });
  }

  async throw(): Promise<void> {
    const { request, answering } = this;
    if (!request || !(await this.ui.table.playAtTable({ type: 'roll', ...request }))) return;
    if (answering) return this.ui.table.drafts.set('answer', undefined);
    if (!this.ui.game.conflict?.turn) this.ui.select(request.actor.character);
    this.close();
  }

  async handOver(): Promise<void> {
    const { request } = this;
    if (!request || !(await this.ui.table.playAtTable({ type: 'hand-over', ...request }))) return;
    this.close();
  }

  async takeBack(): Promise<void> {
    const { table, game } = this.ui;
    if (await table.play({ type: 'withdraw-roll' })) this.begin(game.handed);
  }

  private get scene(): string {
    const { session, scene } = this.ui.table.view;
    return `${session} ${scene}`;
  }

  private begin(request: RollRequest | null): void {
    this.ui.table.drafts.set('roll', request);
    this.ui.table.drafts.set('roll-scene', this.scene);
  }

  private threat({ actor, spell }: RollRequest): Trait {
    return (
      this.ui.character(actor.character)?.spells.find(({ id }) => id === spell)?.resistedBy ?? actor.trait
    );
  }

  private defence({ defences }: CharacterView, request: RollRequest): OpposedRoll['against'] {
    return { kind: 'opponent', ...defences[this.threat(request)] };
  }

  private changeSide(side: Side): void {
    const isActor = this.request?.actor.character === side.character;
    const { yours, sheet } = this.ui.character(side.character) ?? {};
    if (!isActor && !yours && !this.answering)
      return toasts.refuse(`${sheet?.name} chooses their own dice. Let them answer.`);
    this.change(isActor ? { actor: side } : { against: { ...side, kind: 'opponent' } });
  }
}
