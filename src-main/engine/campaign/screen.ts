import type { CastMember } from '@shared/notebook';
import { clone } from '@shared/plain-data';
import { applyToDeck, cardsAt, fullDeck, handOf, holderOf, type Deck } from '../chance/deck';
import type { Game } from './game';
import { sharedOrCloned } from './sharing';
import { copyOf, type CampaignState, type Reading } from './state';

/**
 * What one seat keeps from the rest: hidden characters, and a deck and table of their own. It is a second state
 * beside the open one, so a view of the open game has nothing in it to leave out.
 */
export interface Screen {
  hidden: string[];
  /** The hidden characters with what is theirs, and what lies on the table. */
  game: unknown;
  deck: Deck;
  reading: Reading | null;
  steps: number;
}

const idsOf = (cast: CastMember[]): string[] => cast.map(({ id }) => id);

export function hiddenBehind(game: Game, campaign: CampaignState, keeper: string): CastMember[] {
  const screen = campaign.screens[keeper];
  return screen ? game.cast(screen.game) : [];
}

export function stepsBehind({ screens }: CampaignState): number {
  return Object.values(screens).reduce((sum, { steps }) => sum + steps, 0);
}

/** The campaign as it is from behind a screen: the open cast and the hidden, on the screen's own table. */
export function behind(game: Game, campaign: CampaignState, keeper: string): CampaignState {
  const merged = copyOf(campaign);
  const screen = merged.screens[keeper] ?? {
    hidden: [],
    game: game.start(),
    deck: fullDeck(),
    reading: null,
  };
  game.carry(screen.game, merged.game, screen.hidden);
  copyTable(game, screen.game, merged.game);
  return { ...merged, deck: screen.deck, reading: screen.reading, faceDown: [] };
}

/** Takes `played` apart again. What was done to the open characters, such as a price paid, shows on their sheets. */
export function keepBehind(game: Game, campaign: CampaignState, keeper: string, played: CampaignState): void {
  const open = idsOf(game.cast(campaign.game));
  const hidden = idsOf(game.cast(played.game)).filter((id) => !open.includes(id));
  const kept = game.start();
  game.carry(played.game, campaign.game, open);
  game.carry(played.game, kept, hidden);
  copyTable(game, played.game, kept);
  const steps = (campaign.screens[keeper]?.steps ?? 0) + 1;
  campaign.screens[keeper] = { hidden, game: kept, deck: played.deck, reading: played.reading, steps };
}

/** The game with nobody in it and nothing on the table: what belongs to everyone, and cannot change in secret. */
export function sceneOf(game: Game, state: unknown): unknown {
  const scene = clone(state);
  game.carry(game.start(), scene, idsOf(game.cast(state)));
  copyTable(game, game.start(), scene);
  return scene;
}

/** What lies on a screen's table may name something that the open game has just changed, so it is gathered up. */
export function sweepScreens(game: Game, campaign: CampaignState): void {
  for (const screen of Object.values(campaign.screens)) {
    copyTable(game, game.start(), screen.game);
    screen.reading = null;
    const laid = Object.keys(screen.deck.places).filter((place) => holderOf(place) === null);
    gather(screen.deck, laid);
  }
}

export function bringOut(game: Game, campaign: CampaignState, keeper: string, character: string): void {
  const screen = campaign.screens[keeper];
  if (!screen) throw new Error('There is no such screen');
  game.carry(screen.game, campaign.game, [character]);
  game.carry(game.start(), screen.game, [character]);
  screen.hidden = screen.hidden.filter((id) => id !== character);
  gather(screen.deck, [handOf(character)]);
}

function gather(deck: Deck, places: string[]): void {
  const cards = places.flatMap((place) => cardsAt(deck, place).map(({ id }) => id));
  if (cards.length > 0) applyToDeck(deck, { type: 'shuffled', cards });
}

function copyTable(game: Game, from: unknown, to: unknown): void {
  Object.assign(to as object, clone(game.tableOf(from)));
}

/** For `Game.carry`: `to`, with the chosen items as `from` has them, each in its old place. */
export function carried<Item extends { id: string }>(
  from: Item[],
  to: Item[],
  chosen: (item: Item) => boolean,
): Item[] {
  const coming = from.filter(chosen).map(sharedOrCloned);
  const staying = to.flatMap((item) => coming.find(({ id }) => id === item.id) ?? (chosen(item) ? [] : item));
  return [...staying, ...coming.filter((item) => !staying.includes(item))];
}
