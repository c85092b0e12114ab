import {
  slotOf,
  type Opposition,
  type RollRequest,
  type Side,
  type Source,
} from '@shared/exalted-fate/rolls';
import type { Spell } from '@shared/exalted-fate/sheet';
import type { Trait } from '@shared/exalted-fate/terms';
import type { Offer } from '@shared/exalted-fate/views';
import type { Desk } from '../desk.svelte';

const USUAL: Opposition = { kind: 'target', target: 10 };
export const USUAL_RESISTANCE: Opposition = { kind: 'resistance', dice: 3 };

/** The roll that is being built. It is kept with the drafts, so it outlasts a restart. */
export class RollDraft {
  constructor(private readonly desk: Desk) {}

  get request(): RollRequest | null {
    const request = this.desk.table.drafts.get<RollRequest>('roll');
    return request && this.desk.character(request.actor.character) ? request : null;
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
    const { table, game } = this.desk;
    table.page = 'table';
    if (game.choice?.kind === 'reroll') void table.play({ type: 'keep' });
    const side = this.sideOf(character);
    if (side) return side;
    const actor: Side = { character, trait: 'body', sources: [] };
    table.drafts.set('roll', { ...this.likeLastTime(actor), purpose: this.request?.purpose ?? '' });
    return this.sideOf(character) ?? actor;
  }

  change(change: Partial<RollRequest>): void {
    if (this.request) this.desk.table.drafts.set('roll', { ...this.request, ...change });
  }

  close(): void {
    this.desk.table.drafts.set('roll', undefined);
  }

  setTrait(character: string, trait: Trait): void {
    const side = this.open(character);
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
    const spell = this.desk
      .character(request.actor.character)
      ?.sheet.spells.find(({ id }) => id === request.spell);
    const trait = spell && spell.targets !== 'conjuring' ? spell.targets : request.actor.trait;
    // Rounds are counted for a conflict, so stress is then at stake unless the player says otherwise.
    const conflict = request.conflict ?? (this.desk.game.round ? trait : null);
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
    const { request } = this;
    if (!request || !(await this.desk.playAtTable({ type: 'roll', ...request }))) return;
    this.desk.table.drafts.set('last-roll', request);
    this.desk.select(request.actor.character);
    this.close();
  }

  private changeSide(side: Side): void {
    const isActor = this.request?.actor.character === side.character;
    this.change(isActor ? { actor: side } : { against: { ...side, kind: 'opponent' } });
  }

  /** A fight goes on against the same opponent, from either side, and a target stays where it was. */
  private likeLastTime(actor: Side): RollRequest {
    const fresh: RollRequest = {
      purpose: '',
      actor,
      against: USUAL,
      conflict: null,
      circumstances: [],
      spell: null,
    };
    const last = this.desk.table.drafts.get<RollRequest>('last-roll');
    if (last?.against.kind === 'target') return { ...fresh, against: last.against };
    if (last?.against.kind !== 'opponent' || !last.conflict || last.spell) return fresh;
    const sides = [last.actor, last.against];
    const own = sides.find(({ character }) => character === actor.character);
    const other = sides.find((side) => side !== own);
    const standing = this.desk.character(other?.character)?.traits.every(({ takenOut }) => !takenOut);
    if (!own || !other || !standing) return fresh;
    const against: Opposition = {
      kind: 'opponent',
      character: other.character,
      trait: other.trait,
      sources: [],
    };
    return { ...last, actor: { ...actor, trait: own.trait }, against };
  }
}
