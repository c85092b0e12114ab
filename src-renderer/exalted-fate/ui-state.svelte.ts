import { createContext } from 'svelte';
import type { ExaltedOrder, ExaltedQuery } from '@shared/exalted-fate/commands';
import type { AspectRef } from '@shared/exalted-fate/rolls';
import { isPlayers } from '@shared/exalted-fate/sheet';
import type {
  CharacterView,
  CharmView,
  ConflictView,
  ExaltedAnswer,
  ExaltedView,
  PowerView,
  SceneAspectView,
} from '@shared/exalted-fate/views';
import { NEWCOMER } from '@shared/seats';
import { olderAmong } from '../campaign/crowd';
import type { GameTable } from '../campaign/game-table';
import { hereFirst, isHere } from '../campaign/presence';
import { SheetDraft } from './editor/sheet-draft';
import { RollDraft } from './roll/roll-draft';

type ExaltedTable = GameTable<ExaltedOrder, ExaltedView, ExaltedQuery, ExaltedAnswer>;

export type AspectUse = 'declare' | 'invoke-dramatically' | 'compel';

export type Form =
  | { kind: 'opponent' }
  | { kind: 'sides' }
  | { kind: 'scene-aspect'; aspect: SceneAspectView | null }
  | ({ character: string } & (
      | { kind: 'aspect'; use: AspectUse; aspect: AspectRef; name: string }
      | { kind: 'charm'; charm: CharmView }
      | { kind: 'power'; power: PowerView }
      | { kind: 'defence' }
      | { kind: 'experience' }
      | { kind: 'correct' }
    ));

/** How many besides the players' characters the cast column shows unasked. */
const NEWEST = 4;

/** What this game's screens share: who is selected, what is half made, and which form is open. */
export class UiState {
  form: Form | null = $state.raw(null);
  wholeCast = $state(false);
  readonly roll = new RollDraft(this);
  readonly editor = new SheetDraft(this);

  /** Everyone, for choosing among: those in the scene first. */
  readonly cast = $derived.by(() => hereFirst(this.table, this.game.characters));
  readonly here = $derived.by(() => this.game.characters.filter(({ id }) => isHere(this.table, id)));
  private readonly byId = $derived.by(() =>
    Object.fromEntries(this.game.characters.map((each) => [each.id, each])),
  );
  /** Every draft makes the roll be read again, so the whole cast is gone through only when these ids change. */
  private readonly actor = $derived(this.roll.request?.actor.character);
  private readonly opponent = $derived.by(() => {
    const against = this.roll.request?.against;
    return against?.kind === 'opponent' ? against.character : undefined;
  });
  private readonly involved = $derived.by(() =>
    this.game.characters.filter(
      ({ id }) => isHere(this.table, id) || id === this.actor || id === this.opponent,
    ),
  );

  constructor(readonly table: ExaltedTable) {}

  get game(): ExaltedView {
    return this.table.view.game;
  }

  /** Whether there is anyone to roll for. Someone who has just joined a group must make their own first. */
  get begun(): boolean {
    return this.game.characters.length > 0 && this.table.view.seat !== NEWCOMER.id;
  }

  get selected(): CharacterView | undefined {
    const { drafts, view } = this.table;
    const among = (id: string | undefined): CharacterView | undefined =>
      this.here.find((each) => each.id === id);
    return (
      among(drafts.text('selected')) ??
      this.character(this.roll.answering?.against.character) ??
      among(view.seating.hidden.at(-1)?.id) ??
      this.here.find(({ yours, sheet }) => yours && isPlayers(sheet)) ??
      this.here.find(({ yours }) => yours)
    );
  }

  /** Those in the scene or in the roll. A crowd must not push the rest out of sight. */
  get inSight(): CharacterView[] {
    const characters = this.involved;
    const extras = characters.filter(({ sheet }) => !isPlayers(sheet));
    const beaten = this.game.conflict ? extras.filter(({ down }) => down) : [];
    const older = this.wholeCast ? [] : [...olderAmong(extras, NEWEST, ({ sheet }) => sheet.name), ...beaten];
    const selected = this.selected;
    return characters.filter(
      (each) =>
        !older.includes(each) || each === selected || this.roll.sideOf(each.id) || this.fighter(each.id),
    );
  }

  /** This seat plays them, or can enter the choice that their player calls. */
  speaksFor(id: string): boolean {
    return this.character(id)?.yours || this.table.view.seating.calls.includes(id);
  }

  select(id: string | undefined): void {
    this.table.drafts.set('selected', id);
  }

  fighter(id: string): ConflictView['fighters'][number] | undefined {
    return this.game.conflict?.fighters.find((each) => each.id === id);
  }

  /** A power is used at once, unless there is something to fill in or to be warned of. */
  usePower(character: string, power: PowerView): unknown {
    if (power.asks || power.warning) return (this.form = { kind: 'power', character, power });
    return this.table.play({ type: 'use-power', character, power: power.id });
  }

  character(id: string | null | undefined): CharacterView | undefined {
    return id ? this.byId[id] : undefined;
  }
}

export const [useUiState, provideUiState] = createContext<UiState>();
