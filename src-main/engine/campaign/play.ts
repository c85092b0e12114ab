import { create } from 'mutative';
import type { Card, CardId } from '@shared/cards';
import type { DieWanted, Entered } from '@shared/entering';
import { plainText, type Addition, type Result } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { ShelfTable } from '@shared/shelf';
import type { Cue } from '@shared/table';
import type { TableSet } from '@shared/table-links';
import { fallOf, type Chance } from '../chance/chance';
import { cardsAt, DISCARDS, holderOf, undrawn } from '../chance/deck';
import { apply } from './apply';
import type { Game } from './game';
import { linesAsRead } from './lines';
import type { Glimpses } from './mystery-events';
import { isAnyReal, realFor, RealTable, Waiting } from './real-table';
import { seatOf, seesHand, speakersAt, type Seat } from './seats';
import type { CampaignEvent, CampaignState } from './state';

export interface Circumstances {
  chance: Chance;
  seat: Seat;
  /** Different for every command in the log. The ids that it makes start with this. */
  serial: string;
  /** What the table has drawn and rolled by hand so far. Without it, nothing is asked of the table. */
  entered?: Entered;
  /** The tables that all campaigns share. */
  shelf?: TableSet<ShelfTable>;
  /** Gives chance that no undo, copy or backup can play again. Without it, `chance` serves. */
  fresh?: () => Chance;
  glimpses?: Glimpses;
  /** It is only being tried, and nobody else will know. */
  trial?: true;
}

/** Whom a draw or a roll is for, which decides whether it is real, and how to ask for it if so. */
interface Occasion {
  purpose?: string;
  /** What a handful of dice is rolled for. */
  about?: string;
  character?: string | null;
  /** It is the opposition's, with no character behind it. */
  gm?: boolean;
}

export interface DiceAsked extends Occasion {
  purpose: string;
  dice: DieWanted[];
}

/**
 * One command in progress, on a draft of the state that is thrown away: only the events are kept. Each applies at
 * once, so the next rule sees it, even in a character that it was already holding.
 */
export class Play<State = unknown, Event = unknown> {
  readonly campaign: CampaignState<State>;
  readonly seat: Seat;
  readonly events: CampaignEvent[] = [];
  readonly cues: Cue[] = [];
  /** The cues that everyone may see. */
  readonly openCues: Cue[] = [];
  /** The entries that `announce` wrote. */
  readonly announced = new Set<string>();
  /** What Undo calls this command. Unless a rule sets it, it is the first thing written in the journal. */
  label: string | null = null;
  private ids = 0;
  private nextId: string | null = null;
  private quiet = false;
  private justShuffled = false;
  private readonly realTable: RealTable;

  constructor(
    readonly rules: Game,
    private readonly before: CampaignState<State>,
    private readonly circumstances: Circumstances,
  ) {
    this.campaign = create(before)[0] as CampaignState<State>;
    this.seat = circumstances.seat;
    this.realTable = new RealTable(circumstances.entered ?? []);
  }

  get shelf(): Circumstances['shelf'] {
    return this.circumstances.shelf;
  }

  get isTrial(): boolean {
    return this.circumstances.trial ?? false;
  }

  get game(): State {
    return this.campaign.game;
  }

  get glimpses(): Glimpses {
    return this.circumstances.glimpses ?? new Map();
  }

  emit(event: Event): void {
    this.emitForCampaign({ type: 'game', event });
  }

  emitForCampaign(event: CampaignEvent): void {
    // Through JSON, so that live play sees exactly what a replay will.
    const stored = JSON.parse(JSON.stringify(event)) as CampaignEvent;
    this.events.push(stored);
    apply(this.rules, this.campaign, stored);
  }

  /** Never reused, even after an undo, so writing attached to one thing cannot land on another. */
  newId(): string {
    const id = this.nextId ?? `${this.circumstances.serial}.${++this.ids}`;
    this.nextId = null;
    return id;
  }

  /** The first thing that `make` makes has this id, as when a subject is given a sheet. The table must be settled. */
  withId(id: string, make: () => void): void {
    this.nextId = id;
    make();
  }

  /** Leaves out of the journal what `work` would record, since its caller has a truer account. */
  quietly(work: () => void): void {
    this.rules.settle(this);
    this.quiet = true;
    work();
    this.quiet = false;
  }

  /** Writes a result in the journal, and gives its entry's id. With a `keeper`, it is that seat's secret. */
  record(result: Result, keeper?: string): string {
    const entry = this.newId();
    if (this.quiet) return entry;
    this.label ??= plainText(result.title);
    this.emitForCampaign({ type: 'recorded', entry, result: this.asKept(result), keeper });
    return entry;
  }

  /** Records what anyone at the table can see, such as a turn given up. A private sheet does not make it a secret. */
  announce(result: Result): void {
    this.announced.add(this.record(result));
  }

  amend(entry: string, addition: Addition): void {
    const kept = this.asKept(addition);
    const first = kept.lines?.find(({ text }) => text.length > 0);
    if (first) this.label ??= plainText(first.text);
    this.emitForCampaign({ type: 'amended', entry, addition: kept });
  }

  /** The seat that speaks for a character just now. Behind a screen, that is the screen's own. */
  seatFor(character: string): string {
    return this.seat.behindScreen ? this.seat.id : speakersAt(this.rules, this.campaign)(character);
  }

  /** Gives each die's faces. A real table is asked for the `next` handful at the same time. */
  roll(dice: DieWanted[], occasion: Occasion = {}, next?: DiceAsked): number[][] {
    const { purpose = 'The dice', about } = occasion;
    if (this.cues.at(-1)?.type !== 'rolled') this.cue({ type: 'rolled' });
    const then =
      next?.dice.length && this.isReal('dice', next) ? { purpose: next.purpose, dice: next.dice } : undefined;
    const real = this.isReal('dice', occasion)
      ? this.callFor(occasion, () => this.realTable.dice(dice, purpose, about, then))
      : null;
    this.realTable.noteThrow(purpose, real !== null);
    return real ?? fallOf(dice, (sides) => this.circumstances.chance.face(sides));
  }

  /** One of these, each as likely. A real table is not asked, and no die is shown. */
  pick<T>(among: T[], chance = this.circumstances.chance): T {
    return among[chance.face(among.length) - 1] as T;
  }

  /** As `pick`, of a die. */
  face(sides: number): number {
    return this.circumstances.chance.face(sides);
  }

  pickAfresh<T>(among: T[]): T {
    return this.pick(among, this.circumstances.fresh?.());
  }

  cardsAt(place: string): readonly Card[] {
    return cardsAt(this.campaign.deck, place);
  }

  draw(to: string, occasion: Occasion = {}): Card {
    this.stockFor(1);
    const holder = holderOf(to);
    const real = this.drawReal({ character: holder, ...occasion });
    const card = real ?? this.circumstances.chance.card(this.campaign.deck.pile);
    this.emitForCampaign({ type: 'card-drawn', card, to, ...(real && { real: true }) });
    // The seat is worked out afresh, because this very command may have made the character.
    const seen = (): boolean => seesHand(seatOf(this.rules, this.campaign, this.seat.id), holder ?? '');
    if (holder === null) this.cue({ type: 'drawn', card });
    else if (this.seat.behindScreen || seen()) this.cues.push({ type: 'drawn', card });
    return card;
  }

  /** Sees that there are this many cards to draw. True if that took a shuffle. */
  stockFor(count: number): boolean {
    const isShort = (): boolean => undrawn(this.campaign.deck) < count;
    const short = isShort();
    while (isShort()) this.restock();
    return short;
  }

  /** A card comes out of a hand that is held for real, and so out of the pile or the discards. */
  layNamed(card: Card, to: string): void {
    if (!this.campaign.deck.pile.includes(card.id))
      this.emitForCampaign({ type: 'shuffled', cards: [card.id] });
    this.emitForCampaign({ type: 'card-drawn', card, to, real: true });
    this.cue({ type: 'drawn', card });
  }

  move(cards: CardId[], to: string): void {
    if (cards.length > 0) this.emitForCampaign({ type: 'cards-moved', cards, to });
  }

  discard(...places: string[]): void {
    this.move(this.idsAt(places), DISCARDS);
  }

  /** Returns the cards at these places to the deck, and shuffles it. */
  shuffle(...places: string[]): void {
    this.emitForCampaign({ type: 'shuffled', cards: this.idsAt(places) });
    this.cue({ type: 'shuffled' });
    this.justShuffled = true;
  }

  private cue(cue: Cue): void {
    this.cues.push(cue);
    this.openCues.push(cue);
  }

  private isReal(what: 'cards' | 'dice', occasion: Occasion): boolean {
    if (!this.circumstances.entered || !isAnyReal(this.campaign, what)) return false;
    return realFor(this.campaign, this.seatAt(occasion))[what];
  }

  private seatAt({ character, gm }: Occasion): string {
    const { rules, before, campaign, seat } = this;
    // A player draws and rolls for someone whom they are making, who has no seat yet.
    const { game } = seat.role === 'player' ? before : campaign;
    // Whoever is in no player's hands is spoken for by the GM.
    const known = gm || (character && rules.cast(game).some(({ id }) => id === character));
    return known ? this.seatFor(character ?? '') : seat.id;
  }

  private callFor<T>(occasion: Occasion, ask: () => T): T {
    try {
      return ask();
    } catch (error) {
      if (error instanceof Waiting) error.seat = this.seatAt(occasion);
      throw error;
    }
  }

  private drawReal({ purpose = 'The next card', character }: Occasion): Card | null {
    if (!this.isReal('cards', { character })) return null;
    const real = this.callFor({ character }, () =>
      this.realTable.card(this.campaign.deck, purpose, this.justShuffled),
    );
    this.justShuffled = false;
    if (real?.fromDiscards) this.emitForCampaign({ type: 'shuffled', cards: [real.card.id] });
    return real?.card ?? null;
  }

  /** Only a line that reads from a private sheet is kept in both its wordings. */
  private asKept<Part extends Addition>(part: Part): Part {
    const isPrivate = (sheet: string): boolean => !!this.campaign.world.profiles[sheet]?.sheetKeeper;
    const lines = part.lines?.flatMap((line) =>
      line.inFull?.sheets.some(isPrivate) ? line : linesAsRead([line], isPrivate),
    );
    return this.withProvenance(lines ? { ...part, lines } : part);
  }

  private withProvenance<Part extends Addition>(part: Part): Part {
    const lines = this.realTable.provenance(part, this.campaign.deck.real);
    return lines.length > 0 ? { ...part, lines: [...(part.lines ?? []), ...lines] } : part;
  }

  private idsAt(places: string[]): CardId[] {
    return places.flatMap((place) => this.cardsAt(place).map((card) => card.id));
  }

  /** House rule: an empty deck takes the shuffled discards. */
  private restock(): void {
    if (this.cardsAt(DISCARDS).length > 0) return this.shuffle(DISCARDS);
    const places = Object.keys(this.campaign.deck.places);
    const { deck } = this.campaign;
    const dealt = this.idsAt(places.filter((place) => holderOf(place) !== null)).length;
    const laid = this.idsAt(places).length - dealt;
    const held = dealt + deck.pile.length - undrawn(deck);
    refuse(
      'no-cards',
      `There are no cards left to draw: ${laid} are on the table and ${held} are in hands. End the scene to gather the table.`,
    );
  }
}
