import { cardTitle, rankOf, suitOf, SUITS, type Card } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import type { FortunesView } from '@shared/fortunes-wheel/views';
import { refuse } from '@shared/outcome';
import { asRead, type TableCard } from '@shared/table';
import { consequence, who } from '../campaign/lines';
import { readingCards } from '../campaign/oracle';
import { readCardAs } from '../campaign/rereading';
import { cardValue } from './card-values';
import { dampen } from './dampening';
import { revalueDistraction } from './distractions';
import { countedSlot } from './drawn-numbers';
import { isIncapacitated, mustBeStanding } from './elements';
import { mustAllowEnchanting, priceHere } from './enchanting-edges';
import { pay } from './fortune';
import { heldCharacter } from './lookup';
import { figureOf, isOn } from './options';
import type { Campaign, FortunesPlay, Term } from './state';
import { reckoning } from './totals';

/** Never a card from a hand, or one that gives a character or a place its Element. */
export function enchantable(campaign: Campaign): FortunesView['enchantable'] {
  const { reading, game } = campaign;
  if (!isOn(campaign, 'enchanting')) return [];
  if (reading)
    return game.creation || reading.entry === game.setting.placeSpread ? [] : readingCards(campaign, reading);
  if (game.display?.decided)
    return game.display.slots.flatMap(({ cards, label }) => cards.map((card) => ({ card, label })));
  if (game.action?.stage !== 'settling') return [];
  return game.action.sides.flatMap(({ base, element, played, name }) => [
    ...(base.card && !element ? [{ card: base.card, label: 'The difficulty' }] : []),
    ...(played && !played.fromHand ? [{ card: played.card, label: name || 'The opposition' }] : []),
  ]);
}

/** Every price is reckoned from the card's value as it was drawn. */
function changesTo(campaign: Campaign, card: TableCard, into: Card): Term[] {
  const from = asRead(card);
  const drawn = cardValue(card.id, campaign);
  const [suit, newSuit] = [suitOf(from.id), suitOf(into.id)];
  if ((suit === null) !== (newSuit === null)) {
    refuse('wrong-arcana', 'A Major has no suit, so it cannot become a Minor, or a Minor a Major.');
  }
  const terms: Term[] = [];
  if (rankOf(from.id) !== rankOf(into.id)) {
    const change = Math.abs(cardValue(into.id, campaign) - cardValue(from.id, campaign));
    terms.push({ label: 'number', value: drawn + change });
  }
  if (suit && newSuit && suit !== newSuit) {
    const steps = Math.abs(SUITS.indexOf(suit) - SUITS.indexOf(newSuit)) === 2 ? 2 : 1;
    terms.push({ label: 'suit', value: steps * drawn * figureOf(campaign, 'suitPrice') });
  }
  if (from.orientation !== into.orientation) {
    terms.push({ label: 'orientation', value: drawn * figureOf(campaign, 'orientationPrice') });
  }
  return terms;
}

/** House rule: amplification leaves 1 Fortune to pay for each point of the change, so that it cannot earn more than it costs. */
export function priceOfChange(campaign: Campaign, card: TableCard, into: Card): ReturnType<typeof priceHere> {
  const terms = changesTo(campaign, card, into);
  if (terms.length === 0) refuse('unchanged', 'Change the card’s number, suit or orientation.');
  const points = Math.abs(cardValue(into.id, campaign) - cardValue(asRead(card).id, campaign));
  return priceHere(campaign.game, terms, Math.max(1, points));
}

/** Whether anyone involved, or any player, could pay for the cheapest change to a card on the table. */
export function someoneCanEnchant(campaign: Campaign): boolean {
  const { characters, action } = campaign.game;
  const payers = characters.filter(
    (each) =>
      (each.player || action?.sides.some((side) => side.character === each.id)) && !isIncapacitated(each),
  );
  return enchantable(campaign).some(({ card }) => {
    const drawn = cardValue(card.id, campaign);
    const suit = suitOf(card.id) ? drawn * figureOf(campaign, 'suitPrice') : Infinity;
    const value = Math.min(drawn + 1, suit, drawn * figureOf(campaign, 'orientationPrice'));
    const { price } = priceHere(campaign.game, [{ label: 'change', value }], 1);
    return payers.some(({ fortune }) => fortune !== null && fortune.points >= price);
  });
}

export function enchantCard(play: FortunesPlay, command: CommandOf<'enchant-card'>): void {
  const { into } = command;
  mustAllowEnchanting(play.campaign);
  const payer = heldCharacter(play, command.by);
  mustBeStanding(payer);
  const { card, label } =
    enchantable(play.campaign).find((each) => each.card.id === command.card) ??
    refuse(
      'not-enchantable',
      'Only a card just drawn can be enchanted, and never one from a hand or a creation.',
    );
  const { price, line } = priceOfChange(play.campaign, card, into);
  const lines = [
    consequence`${who(payer)} enchants ${cardTitle(asRead(card))} into ${cardTitle(into)}.`,
    line,
    ...pay(play, payer, price, `Enchanted ${cardTitle(card)}`),
  ];
  const { action, display } = play.game;
  const changed = { card: { ...card, readAs: into }, value: cardValue(into.id, play.campaign) };
  if (play.campaign.reading) return readCardAs(play, card.id, into, lines);
  if (display?.decided) {
    const { decided } = display;
    const effect =
      'distraction' in decided
        ? revalueDistraction(play, decided.distraction, changed.value)
        : dampen(play, decided.dampening, changed.value);
    play.emit({
      type: 'displayed',
      display: { ...display, slots: [countedSlot(label, changed.card, changed.value)] },
    });
    return play.amend(decided.entry, { lines: [...lines, effect] });
  }
  if (!action?.entry) return;
  const side = action.sides[0].played?.card.id === card.id ? 0 : 1;
  const { base } = action.sides[side];
  const changes =
    base.card?.id === card.id
      ? { base: { ...base, ...changed } }
      : { played: { ...changed, fromHand: false } };
  play.emit({ type: 'side-changed', side, changes });
  play.amend(action.entry, { lines: [...lines, ...reckoning(action)] });
}
