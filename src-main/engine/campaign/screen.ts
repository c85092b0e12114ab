import type { CastMember } from '@shared/notebook';
import { applyToDeck, cardsAt, fullDeck, handOf, holderOf, type Deck } from '../chance/deck';
import type { Game } from './game';
import type { Member } from './lists';
import type { CampaignState, Reading } from './state';

/**
 * What one seat keeps from the rest: hidden characters, and a deck and table of their own. It is a second state
 * beside the open one, so a view of the open game has nothing in it to leave out.
 */
export interface SecretState {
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
  const screen = campaign.screens[keeper] ?? {
    hidden: [],
    game: game.start(),
    deck: fullDeck(),
    reading: null,
  };
  const merged = {
    ...withCharacters(game, campaign.game, screen.game, screen.hidden),
    ...game.tableOf(screen.game),
  };
  return {
    ...campaign,
    game: merged,
    open: campaign.game,
    deck: screen.deck,
    reading: screen.reading,
    faceDown: [],
  };
}

/** Takes `played` apart again. What was done to the open characters, such as a price paid, shows on their sheets. */
export function keepBehind(game: Game, campaign: CampaignState, keeper: string, played: CampaignState): void {
  const open = idsOf(game.cast(campaign.game));
  const hidden = idsOf(game.cast(played.game)).filter((id) => !open.includes(id));
  const kept = { ...withCharacters(game, game.start(), played.game, hidden), ...game.tableOf(played.game) };
  campaign.game = withCharacters(game, campaign.game, played.game, open);
  const steps = (campaign.screens[keeper]?.steps ?? 0) + 1;
  campaign.screens[keeper] = { hidden, game: kept, deck: played.deck, reading: played.reading, steps };
}

/** The game with nobody in it and nothing on the table: what belongs to everyone, and cannot change in secret. */
export function sceneOf(game: Game, state: unknown): unknown {
  return {
    ...withCharacters(game, state, game.start(), idsOf(game.cast(state))),
    ...game.tableOf(game.start()),
  };
}

/** What lies on a screen's table may name something that the open game has just changed, so it is gathered up. */
export function sweepScreens(game: Game, campaign: CampaignState): void {
  for (const screen of Object.values(campaign.screens)) {
    Object.assign(screen.game as object, game.tableOf(game.start()));
    screen.reading = null;
    const laid = Object.keys(screen.deck.places).filter((place) => holderOf(place) === null);
    gather(screen.deck, laid);
  }
}

export function bringOut(game: Game, campaign: CampaignState, keeper: string, character: string): void {
  const screen = campaign.screens[keeper];
  if (!screen) throw new Error('There is no such screen');
  campaign.game = withCharacters(game, campaign.game, screen.game, [character]);
  screen.game = withCharacters(game, screen.game, game.start(), [character]);
  screen.hidden = screen.hidden.filter((id) => id !== character);
  gather(screen.deck, [handOf(character)]);
}

function gather(deck: Deck, places: string[]): void {
  const cards = places.flatMap((place) => cardsAt(deck, place).map(({ id }) => id));
  if (cards.length > 0) applyToDeck(deck, { type: 'shuffled', cards });
}

/** `state`, with these characters and all that is theirs as `source` has them: there, changed or gone. */
export function withCharacters(game: Game, state: unknown, source: unknown, characters: string[]): object {
  type Lists = Record<string, (Member & Record<string, string>)[]>;
  const lists = { ...(state as Lists) };
  for (const [list, owner] of Object.entries(game.ownedBy)) {
    const chosen = (item: Record<string, string>): boolean => characters.includes(item[owner] ?? '');
    const coming = (source as Lists)[list]?.filter(chosen) ?? [];
    const staying = (lists[list] ?? []).flatMap(
      (item) => coming.find(({ id }) => id === item.id) ?? (chosen(item) ? [] : item),
    );
    lists[list] = [...staying, ...coming.filter((item) => !staying.includes(item))];
  }
  return lists;
}
