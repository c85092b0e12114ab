import { z } from 'zod';
import {
  rollSchema,
  slotOf,
  type OpposedRoll,
  type RollRequest,
  type Side,
  type Source,
} from '@shared/exalted-fate/rolls';
import type { Spell } from '@shared/exalted-fate/sheet';
import type { Trait } from '@shared/exalted-fate/terms';
import type { Offer } from '@shared/exalted-fate/views';
import type { UiState } from '../ui-state.svelte';
import { firstDraft, USUAL_RESISTANCE } from './first-draft';

const answerSchema = z.object({ to: z.string(), against: rollSchema.shape.against });

/** The roll that is being built. It is kept with the drafts, so it outlasts a restart. */
export class RollDraft {
  constructor(private readonly ui: UiState) {}

  /** The roll that has been handed to this seat, which may change only its own side of it. */
  get answering(): OpposedRoll | null {
    const { game, table } = this.ui;
    return !game.choice && table.view.seating.turn?.seat === table.view.seat ? game.handed : null;
  }

  get request(): RollRequest | null {
    const { answering } = this;
    if (answering) {
      const answer = this.ui.table.drafts.get('answer', answerSchema);
      return answer?.to === JSON.stringify(answering) ? { ...answering, against: answer.against } : answering;
    }
    const request = this.ui.table.drafts.get('roll', rollSchema);
    return request && this.ui.character(request.actor.character) ? request : null;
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
  open(character: string): Side {
    const { table, game } = this.ui;
    table.page = 'table';
    if (game.choice?.kind === 'reroll' && !game.choiceElsewhere) void table.play({ type: 'keep' });
    const side = this.sideOf(character);
    if (side) return side;
    const actor: Side = { character, trait: 'body', sources: [] };
    const draft = firstDraft(actor, table.drafts.get('last-roll', rollSchema), game.characters);
    table.drafts.set('roll', { ...draft, purpose: this.request?.purpose ?? '' });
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
    const side = this.open(character);
    if (this.answering) return this.changeSide({ ...side, trait });
    const { actor, against, conflict, spell } = this.request ?? {};
    // An opponent who was meeting like with like goes on doing so.
    if (
      actor?.character === character &&
      !spell &&
      against?.kind === 'opponent' &&
      against.trait === side.trait
    )
      this.change({ against: { ...against, trait }, conflict: conflict === side.trait ? trait : conflict });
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
    if (!request) return;
    const spell = this.ui
      .character(request.actor.character)
      ?.sheet.spells.find(({ id }) => id === request.spell);
    const trait = spell && spell.targets !== 'conjuring' ? spell.targets : request.actor.trait;
    // Rounds are counted for a conflict, so stress is then at stake unless the player says otherwise.
    const conflict = request.conflict ?? (this.ui.game.round ? trait : null);
    this.change({ against: { kind: 'opponent', character, trait, sources: [] }, conflict });
  }

  cast(character: string, spell: Spell): void {
    const against = this.request?.actor.character === character ? this.request.against : null;
    const opposed = against?.kind === 'opponent' && spell.targets !== 'conjuring';
    this.special(character, 'mind', { spell: spell.id, against: USUAL_RESISTANCE });
    if (opposed) this.oppose(against.character);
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
    this.ui.table.drafts.set('last-roll', request);
    if (answering) return this.ui.table.drafts.set('answer', undefined);
    this.ui.select(request.actor.character);
    this.close();
  }

  async handOver(): Promise<void> {
    const { request } = this;
    if (!request || !(await this.ui.table.playAtTable({ type: 'hand-over', ...request }))) return;
    this.ui.table.drafts.set('last-roll', request);
    this.close();
  }

  async takeBack(): Promise<void> {
    const { table, game } = this.ui;
    if (await table.play({ type: 'withdraw-roll' })) table.drafts.set('roll', game.handed);
  }

  private changeSide(side: Side): void {
    const isActor = this.request?.actor.character === side.character;
    this.change(isActor ? { actor: side } : { against: { ...side, kind: 'opponent' } });
  }
}
