import type { Card, CardId } from '@shared/cards';
import { plainText, type Addition, type Result } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Cue } from '@shared/table';
import type { Chance } from '../chance/chance';
import { cardsAt, DISCARDS, holderOf } from '../chance/deck';
import { apply } from './apply';
import type { Game } from './game';
import { holds, type Seat } from './seats';
import { copyOf, type CampaignEvent, type CampaignState } from './state';

export interface Circumstances {
  chance: Chance;
  seat: Seat;
  /** The sequence number that the command's record will have. */
  seq: number;
}

/** One command in progress, on a copy of the state. Each event applies at once, so the next rule sees it. */
export class Play<State = unknown, Event = unknown> {
  readonly campaign: CampaignState<State>;
  readonly seat: Seat;
  readonly events: CampaignEvent[] = [];
  readonly cues: Cue[] = [];
  /** What Undo calls this command. Unless a rule sets it, it is the first thing written in the journal. */
  label: string | null = null;
  private ids = 0;

  constructor(
    private readonly rules: Game,
    campaign: CampaignState<State>,
    private readonly circumstances: Circumstances,
  ) {
    this.campaign = copyOf(campaign);
    this.seat = circumstances.seat;
  }

  get game(): State {
    return this.campaign.game;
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
    return `${this.circumstances.seq}.${++this.ids}`;
  }

  /** Writes a result in the journal, and gives its entry's id. */
  record(result: Result): string {
    const entry = this.newId();
    this.label ??= plainText(result.title);
    this.emitForCampaign({ type: 'recorded', entry, result });
    return entry;
  }

  amend(entry: string, addition: Addition): void {
    const first = addition.lines?.[0];
    if (first) this.label ??= plainText(first.text);
    this.emitForCampaign({ type: 'amended', entry, addition });
  }

  roll(sides: number): number {
    if (this.cues.at(-1)?.type !== 'rolled') this.cues.push({ type: 'rolled' });
    return this.circumstances.chance.face(sides);
  }

  cardsAt(place: string): readonly Card[] {
    return cardsAt(this.campaign.deck, place);
  }

  draw(to: string): Card {
    if (this.campaign.deck.pile.length === 0) this.restock();
    const card = this.circumstances.chance.card(this.campaign.deck.pile);
    this.emitForCampaign({ type: 'card-drawn', card, to });
    const holder = holderOf(to);
    if (holder === null || holds(this.seat, holder)) this.cues.push({ type: 'drawn', card });
    return card;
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
    this.cues.push({ type: 'shuffled' });
  }

  private idsAt(places: string[]): CardId[] {
    return places.flatMap((place) => this.cardsAt(place).map((card) => card.id));
  }

  /** House rule: an empty deck takes the shuffled discards. */
  private restock(): void {
    if (this.cardsAt(DISCARDS).length > 0) return this.shuffle(DISCARDS);
    const places = Object.keys(this.campaign.deck.places);
    const held = this.idsAt(places.filter((place) => holderOf(place) !== null)).length;
    const laid = this.idsAt(places).length - held;
    refuse(
      'no-cards',
      `There are no cards left to draw: ${laid} are on the table and ${held} are in hands. End the scene to gather the table.`,
    );
  }
}
