import { cardTitle, ELEMENTS, type Card } from '@shared/cards';
import { SET_ASIDE, type Result, type ResultCard } from '@shared/journal';
import { keywordsOf, meaningOf } from '@shared/meanings';
import type { OwnSpread } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import type { OwnMeanings } from '@shared/own-cards';
import { asRead, type Centre, type Slot, type TableCard, type Verdict } from '@shared/table';
import { abridged } from '@shared/words';
import { cardsAt } from '../chance/deck';
import { answering, answerOf } from './answers';
import { say } from './lines';
import type { Play } from './play';
import { returnLines } from './significators';
import type { CampaignState, Position, Reading } from './state';

/** Clockwise from north. */
const WHEEL_LABELS = {
  story: ['Known', 'Future', 'Hidden', 'Past'],
  place: ['Known', 'The place', 'Secrets', 'History'],
} as const;

/** As much of a meaning as the table has room for. The card reader has it all. */
const VERDICT_LENGTH = 180;
/** As much of a table's row as can be set in capitals, and as prose. */
const ROW_LENGTH = { headline: 80, whole: 400 };

type WheelKind = keyof typeof WHEEL_LABELS;

const placeOf = (position: Position): string => `reading:${position.id}`;
export const isReadingPlace = (place: string): boolean => place.startsWith('reading:');

export const ANSWER: Position = { id: 'answer', label: 'Answer' };

export function drawOne(play: Play): void {
  lay(play, { kind: 'open', title: '', positions: [{ id: 'answer', label: 'Drawn' }] }, () => ({
    kind: 'draw',
    title: say`A card is drawn`,
  }));
}

/** Makes a reading of a card that has lain face down. */
export function turnUp(play: Play, card: Card, about: string): void {
  const position = { id: 'answer', label: 'Turned over' };
  putReadingAway(play);
  play.move([card.id], placeOf(position));
  const title = say`A card is turned over${about && `: ${about}`}`;
  const entry = play.record({ kind: 'draw', title, cards: [card], lines: returnLines(play, [card]) });
  play.emitForCampaign({
    type: 'reading-begun',
    reading: { kind: 'open', title: about, positions: [position], entry },
  });
}

/** Lays a Wheel spread as the current reading, and gives its entry's id and its cards, clockwise from north. */
export function layWheel(play: Play, subject: string, kind: WheelKind): { entry: string; cards: Card[] } {
  const title = subject || 'The Wheel';
  const positions = ELEMENTS.map((element, index) => ({
    id: element,
    label: WHEEL_LABELS[kind][index] ?? '',
    element,
  }));
  return lay(play, { kind: 'spread', title, positions }, () => ({ kind: 'spread', title: say`${title}` }));
}

export function layOwnSpread(play: Play, spread: OwnSpread, subject: string): void {
  const title = subject ? `${spread.name}: ${subject}` : spread.name;
  const positions = spread.positions.map((label, index) => ({ id: String(index), label }));
  lay(play, { kind: 'own-spread', title, positions }, () => ({ kind: 'spread', title: say`${title}` }));
}

export function addCard(play: Play, slot: string): void {
  const { reading } = play.campaign;
  const position = reading?.positions.find((each) => each.id === slot);
  if (!reading || !position) refuse('no-reading', 'There is no reading on the table to add a card to.');
  const card = play.draw(placeOf(position), { purpose: `Another card for ${position.label}` });
  play.label = `Another card: ${cardTitle(card)}`;
  const cards = [reading.likelihood ? card : inPosition(card, position)];
  play.amend(reading.entry, { cards, lines: returnLines(play, cards) });
}

/** Discards the reading, if there is one. A game calls this before it uses the table. */
export function putReadingAway(play: Play): void {
  const { reading } = play.campaign;
  if (!reading) return;
  play.discard(...reading.positions.map(placeOf));
  play.emitForCampaign({ type: 'reading-ended' });
}

export function readingCards(
  campaign: CampaignState,
  reading: Reading,
): { card: TableCard; label: string }[] {
  return slotsOf(campaign, reading).flatMap(({ cards, label }) => cards.map((card) => ({ card, label })));
}

function slotsOf(campaign: CampaignState, reading: Reading): Slot[] {
  const read = cardToRead(campaign, reading);
  return reading.positions.map((position) => {
    const cards = cardsIn(campaign, reading, position);
    if (!reading.likelihood) return { ...position, cards };
    const aside = cards[0]?.id !== read?.id;
    return { ...position, cards, label: aside ? SET_ASIDE : ANSWER.label, aside };
  });
}

function cardsIn(campaign: CampaignState, reading: Reading, position: Position): TableCard[] {
  return cardsAt(campaign.deck, placeOf(position)).map((card) => {
    const readAs = reading.readAs?.[card.id];
    return readAs ? { ...card, readAs } : card;
  });
}

/** The cards that were dealt, without any that were added to them. */
export function dealt(campaign: CampaignState, reading: Reading): TableCard[] {
  return reading.positions.flatMap((position) => cardsIn(campaign, reading, position).slice(0, 1));
}

export function cardToRead(campaign: CampaignState, reading: Reading): TableCard | undefined {
  return answering(dealt(campaign, reading), reading.likelihood);
}

export function readingCentre(campaign: CampaignState, reading: Reading): Centre {
  if (reading.roll) {
    const { cast, row, others = [] } = reading.roll;
    const verdict = verdictOfRow(row);
    const isTotal = others.length === 0 && row === String(cast.total);
    return { kind: 'dice', title: reading.title, throws: [cast, ...others], ...(!isTotal && { verdict }) };
  }
  const read = cardToRead(campaign, reading);
  const slots = slotsOf(campaign, reading);
  if (reading.kind === 'spread') return { kind: 'compass', title: reading.title, slots };
  return {
    kind: 'row',
    title: reading.title,
    slots,
    verdict:
      read && reading.kind !== 'own-spread'
        ? verdictOn(asRead(read), reading, campaign.meanings?.cards)
        : reading.says,
  };
}

/** A long row is read as prose, under its first sentence if that is short. */
function verdictOfRow(row: string): Verdict {
  if (row.length <= ROW_LENGTH.headline) return { text: row, tone: 'plain' };
  const text = /^.{8,}?[.?!:](?=\s)/.exec(row.slice(0, ROW_LENGTH.headline))?.[0] ?? '';
  return { text, detail: abridged(row.slice(text.length).trim(), ROW_LENGTH.whole), tone: 'plain' };
}

function verdictOn(card: Card, reading: Reading, own?: OwnMeanings): Verdict {
  const text = abridged(meaningOf(card, own).text, VERDICT_LENGTH);
  if (reading.says) return { detail: text, ...reading.says };
  if (reading.kind === 'open') return { text: keywordsOf(card, own), detail: text, tone: 'plain' };
  return {
    text: answerOf(card, reading.twists),
    detail: text,
    tone: card.orientation === 'day' ? 'good' : 'bad',
  };
}

/** Draws a card for each position, in place of the last reading. */
export function lay(
  play: Play,
  reading: Omit<Reading, 'entry'>,
  describe: (cards: Card[]) => Result & Pick<Reading, 'says'>,
): { entry: string; cards: Card[] } {
  putReadingAway(play);
  const drawn = reading.positions.map((position) => ({
    position,
    card: play.draw(placeOf(position), {
      purpose: position.id === 'answer' ? reading.title || 'One card' : `${reading.title}: ${position.label}`,
    }),
  }));
  const cards = drawn.map(({ card }) => card);
  const { says, lines = [], ...result } = describe(cards);
  const entry = play.record({
    cards: drawn.map(({ card, position }) => inPosition(card, position)),
    ...result,
    lines: [...lines, ...returnLines(play, cards)],
  });
  play.emitForCampaign({ type: 'reading-begun', reading: { ...reading, entry, says } });
  return { entry, cards };
}

/** A lone answer's position has no name worth keeping. */
function inPosition(card: Card, { id, label, element }: Position): ResultCard {
  return id === 'answer' ? card : { ...card, label, element };
}
