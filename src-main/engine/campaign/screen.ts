import type { CardId } from '@shared/cards';
import type { Mystery } from '@shared/mysteries';
import type { CastMember } from '@shared/notebook';
import { applyToDeck, cardsAt, fullDeck, handOf, type Deck } from '../chance/deck';
import type { Game } from './game';
import { present, type Member } from './lists';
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
  mysteries?: Mystery[];
  steps: number;
  /** What cleared the table, until its keeper has seen that and played on. */
  clearedBy?: string;
}

/** A game's state, as far as its lists go. */
export type Lists = Record<string, (Member & Record<string, string>)[]>;
/** Ids, by the list that each is in. */
export type Members = Record<string, string[]>;

/** How a step behind a screen is divided between the open state and the secret one. */
export interface Division {
  /** The fields of the game's state that are the screen's own table. */
  table: string[];
  /** The lists that are joined for the step, with the members that it hides or stops hiding. */
  moved: Members;
  /** The hidden characters, if they change. */
  hidden?: string[];
}

export function hiddenBehind(game: Game, campaign: CampaignState, keeper: string): CastMember[] {
  const screen = campaign.screens[keeper];
  return screen ? game.cast(screen.game) : [];
}

export function stepsBehind({ screens }: CampaignState): number {
  return Object.values(screens).reduce((sum, { steps }) => sum + steps, 0);
}

export function screenOf(game: Game, campaign: CampaignState, keeper: string): SecretState {
  return (
    campaign.screens[keeper] ?? { hidden: [], game: game.start(), deck: fullDeck(), reading: null, steps: 0 }
  );
}

/** The campaign as it is from behind a screen today: the open cast and the hidden, on the screen's own table. */
export function behind(game: Game, campaign: CampaignState, keeper: string): CampaignState {
  const table = Object.keys(game.tableOf(campaign.game));
  const both = joined(campaign, screenOf(game, campaign, keeper), Object.keys(game.ownedBy), table);
  return { ...both, open: campaign.game };
}

/** The game with nobody in it and nothing on the table: what belongs to everyone, and cannot change in secret. */
export function sceneOf(game: Game, state: unknown): string {
  const scene = { ...(state as Lists), ...(game.tableOf(game.start()) as Lists) };
  for (const [list, ids] of Object.entries(belongings(game.ownedBy, state, castOf(game, state))))
    scene[list] = (scene[list] ?? []).filter(({ id }) => !ids.includes(id));
  return JSON.stringify(scene);
}

export const castOf = (game: Game, state: unknown): string[] => game.cast(state).map(({ id }) => id);

// The rest is what saved events mean. It asks a game nothing, and must never change.

/** These characters, and all that is theirs. */
export function belongings(ownedBy: Game['ownedBy'], state: unknown, characters: string[]): Members {
  const lists = Object.entries(ownedBy).map(([list, owner]) => {
    const theirs = present((state as Lists)[list]).filter((each) => characters.includes(each[owner] ?? ''));
    return [list, theirs.map(({ id }) => id)] as const;
  });
  return Object.fromEntries(lists);
}

/** The members that are in one and not in the other. */
export function movedBetween(before: Members, after: Members): Members {
  const lists = Object.entries(after).map(([list, now]) => {
    const were = present(before[list]);
    return [list, [...were, ...now].filter((id) => were.includes(id) !== now.includes(id))] as const;
  });
  return Object.fromEntries(lists);
}

export function joined(
  campaign: CampaignState,
  screen: SecretState,
  lists: string[],
  table: string[],
): CampaignState {
  const [game, secret] = [{ ...(campaign.game as Lists) }, screen.game as Lists];
  for (const list of lists) game[list] = [...present(game[list]), ...present(secret[list])];
  copyFields(table, secret, game);
  const mysteries = [...(screen.mysteries ?? [])];
  return { ...campaign, game, mysteries, deck: screen.deck, reading: screen.reading, faceDown: [] };
}

/** Takes `played` apart again. What was done to the open characters, such as a price paid, shows on their sheets. */
export function divide(
  campaign: CampaignState,
  screen: SecretState,
  played: CampaignState,
  { table, moved, hidden }: Division,
): void {
  const [open, secret] = [campaign.game as Lists, screen.game as Lists];
  for (const [list, ids] of Object.entries(moved)) {
    const were = present(secret[list]).map(({ id }) => id);
    const isSecret = ({ id }: Member): boolean => were.includes(id) !== ids.includes(id);
    const members = present((played.game as Lists)[list]);
    secret[list] = members.filter(isSecret);
    open[list] = members.filter((member) => !isSecret(member));
  }
  copyFields(table, played.game, secret);
  if (!screen.reading) delete screen.clearedBy;
  screen.reading = played.reading;
  screen.mysteries = played.mysteries;
  screen.hidden = hidden ?? screen.hidden;
  screen.steps++;
}

export function bringOut(
  campaign: CampaignState,
  screen: SecretState,
  character: string,
  members: Members,
): void {
  moveMembers(members, screen.game as Lists, campaign.game as Lists);
  screen.hidden = screen.hidden.filter((id) => id !== character);
  gather(
    screen,
    cardsAt(screen.deck, handOf(character)).map(({ id }) => id),
  );
}

export function takeIn(
  campaign: CampaignState,
  screen: SecretState,
  character: string,
  members: Members,
): void {
  moveMembers(members, campaign.game as Lists, screen.game as Lists);
  screen.hidden.push(character);
}

function moveMembers(members: Members, from: Lists, to: Lists): void {
  for (const [list, ids] of Object.entries(members)) {
    const held = present(from[list]);
    present(to[list]).push(...held.filter(({ id }) => ids.includes(id)));
    from[list] = held.filter(({ id }) => !ids.includes(id));
  }
}

export function gather({ deck }: SecretState, cards: CardId[]): void {
  if (cards.length > 0) applyToDeck(deck, { type: 'shuffled', cards });
}

export function copyFields(fields: string[], from: unknown, to: unknown): void {
  for (const field of fields) (to as Record<string, unknown>)[field] = (from as Lists)[field];
}
