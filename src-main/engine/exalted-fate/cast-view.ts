import type { CharacterView } from '@shared/exalted-fate/views';
import type { CampaignState } from '../campaign/state';
import { decadenceHolders } from './decadence';
import type { Character, ExaltedState } from './state';

type View = Omit<CharacterView, 'yours'>;
type Campaign = CampaignState<ExaltedState>;

/** Each view, with the fields of the campaign and of the game that were read to build it. */
const built = new WeakMap<Character, { view: View; read: Map<string, unknown> }>();

/**
 * A view is kept until its character, or a field that it read, changes. Building them all afresh takes a cast of
 * 100 over the budget for a command. Of the other characters, a view may depend only on who has the Decadence die.
 */
export function castView(
  campaign: Campaign,
  build: (campaign: Campaign, character: Character) => View,
): View[] {
  const { game } = campaign;
  const now: Record<string, unknown> = {
    ...campaign,
    ...game,
    game: null,
    characters: decadenceHolders(game),
  };
  return game.characters.map((character) => {
    const known = built.get(character);
    if (known && [...known.read].every(([field, was]) => isSame(was, now[field]))) return known.view;
    const read = new Map<string, unknown>();
    const watched = <Part extends object>(part: Part): Part =>
      new Proxy(part, { get: (_, field: string & keyof Part) => (read.set(field, now[field]), part[field]) });
    const view = build(watched({ ...campaign, game: watched(game) }), character);
    built.set(character, { view, read });
    return view;
  });
}

/** Behind a screen, the lists are joined afresh each time. */
function isSame(was: unknown, is: unknown): boolean {
  if (was === is || !Array.isArray(was) || !Array.isArray(is)) return was === is;
  return was.length === is.length && was.every((member, index) => member === is[index]);
}
