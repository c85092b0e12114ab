import { cardName, type Card, type CardId } from '@shared/cards';
import type { DieWanted, Entered, NextDice, Wanted } from '@shared/entering';
import type { Addition, Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Real } from '@shared/seats';
import { DISCARDS, holderOf, type Deck } from '../chance/deck';
import { remark } from './lines';
import type { CampaignState } from './state';

/** Stops a command until the table has drawn or rolled. It is then given again, with one more entry. */
export class Waiting extends Error {
  /** Whose card or dice they are. */
  seat: string | undefined;

  constructor(readonly wanted: Wanted) {
    super('Waiting for a real card or real dice');
  }
}

export function realFor({ seating }: CampaignState, seat: string): Real {
  return { ...seating.real, ...seating.realBySeat[seat] };
}

export function isAnyReal({ seating }: CampaignState, what: keyof Real): boolean {
  return seating.real[what] || Object.values(seating.realBySeat).some((real) => real[what]);
}

/** What was drawn and rolled by hand during one command. A null means that Wheelhouse is to do it. */
export class RealTable {
  private next = 0;
  private throws: { purpose: string; real: boolean }[] = [];

  constructor(private readonly entered: Entered) {}

  card(deck: Deck, purpose: string, shuffled: boolean): { card: Card; fromDiscards: boolean } | null {
    const at = this.next++;
    const entry = this.entered[at];
    const wanted = { kind: 'card', at, purpose, shuffled } as const;
    if (entry === 'app') return null;
    if (!entry || !('card' in entry)) throw new Waiting({ ...wanted, clash: null });
    const place = placeOf(deck, entry.card.id);
    const inDiscards = place === DISCARDS;
    if (place === null || (inDiscards && entry.fromDiscards))
      return { card: entry.card, fromDiscards: inDiscards };
    const where = inDiscards
      ? 'among the discards'
      : holderOf(place)
        ? 'in a hand, or face down'
        : 'on the table';
    const message = `${cardName(entry.card.id)} is already ${where}.`;
    throw new Waiting({ ...wanted, clash: { message, inDiscards } });
  }

  dice(dice: DieWanted[], purpose: string, about?: string, next?: NextDice): number[][] | null {
    const at = this.next++;
    const entry = this.entered[at];
    if (entry === 'app') return null;
    if (!entry || !('faces' in entry)) throw new Waiting({ kind: 'dice', at, purpose, about, dice, next });
    if (entry.faces.length !== dice.length)
      refuse('wrong-dice', `That roll has ${dice.length} dice, not ${entry.faces.length}.`);
    dice.forEach((die, index) => mustHaveFallen(die, entry.faces[index] ?? []));
    return entry.faces;
  }

  noteThrow(purpose: string, real: boolean): void {
    this.throws.push({ purpose, real });
  }

  /** Says which of an entry's cards, and of the dice thrown since the last entry, were real. */
  provenance({ cards = [] }: Addition, realCards: CardId[]): Line[] {
    const drawn = cards.filter(({ id }) => realCards.includes(id)).map(({ id }) => cardName(id));
    const thrown = this.throws.filter(({ real }) => real).map(({ purpose }) => purpose);
    const lines = [
      ...told('From a real deck', drawn, cards.length, 'drew'),
      ...told('Real dice', thrown, this.throws.length, 'rolled'),
    ];
    this.throws = [];
    return lines;
  }
}

function told(what: string, real: string[], all: number, did: string): Line[] {
  if (real.length === 0) return [];
  return [
    real.length === all ? remark`${what}.` : remark`${what}: ${real.join(', ')}. Wheelhouse ${did} the rest.`,
  ];
}

export function placeOf(deck: Deck, id: CardId): string | null {
  return Object.keys(deck.places).find((place) => deck.places[place]?.some((card) => card.id === id)) ?? null;
}

function mustHaveFallen({ sides, explodes }: DieWanted, faces: number[]): void {
  const impossible = faces.find((face) => face < 1 || face > sides);
  if (impossible !== undefined) refuse('wrong-dice', `A d${sides} has no ${impossible}.`);
  const length = explodes ? faces.findIndex((face) => face !== sides) + 1 : 1;
  if (length === 0 || faces.length !== length)
    refuse(
      'wrong-dice',
      explodes ? `Roll a die again after each ${sides}, and only then.` : 'Give one face for each die.',
    );
}
