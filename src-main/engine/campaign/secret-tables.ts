import { attempt } from '@shared/outcome';
import { behindScreen } from '@shared/seats';
import type { CardId } from '@shared/cards';
import type { Centre } from '@shared/table';
import { DISCARDS, holderOf } from '../chance/deck';
import type { Game } from './game';
import { isReadingPlace } from './oracle';
import { Play } from './play';
import { behind, sceneOf, type Lists } from './screen';
import { seatOf, type Seat } from './seats';
import type { CampaignEvent, CampaignState } from './state';

/**
 * A game's rules guard only the table that a move is made on. Any other, behind a screen, is cleared if the move
 * leaves no way to go on with it. A reading depends on nothing, and stays.
 */
export function clearSecretTables(
  game: Game,
  before: CampaignState,
  after: CampaignState,
  by: string,
  except?: string,
): CampaignEvent[] {
  return Object.entries(after.screens).flatMap(([keeper, screen]) => {
    const table = game.tableOf(screen.game);
    if (keeper === except || holdsGood(game, before, after, keeper, JSON.stringify(table))) return [];
    const cards = Object.entries(screen.deck.places)
      .filter(([place]) => holderOf(place) === null && place !== DISCARDS && !isReadingPlace(place))
      .flatMap(([, laid]) => laid.map(({ id }) => id));
    return { type: 'secret-table-cleared', keeper, table: Object.keys(table), cards, by };
  });
}

function holdsGood(
  game: Game,
  before: CampaignState,
  after: CampaignState,
  keeper: string,
  table: string,
): boolean {
  const isNamed = (id: string): boolean => table.includes(`"${id}"`);
  const named = ({ game: state }: CampaignState): object[] =>
    Object.keys(game.ownedBy).flatMap(
      (list) => (state as Lists)[list]?.filter(({ id }) => isNamed(id)) ?? [],
    );
  const seen = behind(game, after, keeper);
  const [were, are] = [named(before), named(seen)];
  const changed = were.some((member) => !are.includes(member));
  const left = changed ? idsWithin(are) : [];
  if (changed && idsWithin(were).some((id) => isNamed(id) && !left.includes(id))) return false;
  const seat = seatOf(game, after, behindScreen(keeper));
  const chance = {
    card: ([id]: readonly CardId[]) => ({ id: id as CardId, orientation: 'day' as const }),
    face: () => 1,
  };
  const trial = new Play(game, seen, { seat, chance, serial: '' });
  try {
    if (changed) game.view(seen, seat);
    // A result that would change the scene, such as damage to a door, can never be accepted in secret.
    attempt(() => game.settle(trial));
    return trial.events.length === 0 || sceneOf(game, trial.game) === sceneOf(game, seen.game);
  } catch {
    // Whatever went wrong must not stop the open move, or tell of the secret.
    return false;
  }
}

/** At any depth, such as those of the Charms on a sheet. */
function idsWithin(members: object[]): string[] {
  return JSON.stringify(members).match(/(?<="id":")[^"]*/g) ?? [];
}

/** What a keeper finds in place of a table that was cleared. */
export function clearedCentre({ screens }: CampaignState, seat: Seat): Centre | null {
  const by = seat.behindScreen ? screens[seat.id]?.clearedBy : undefined;
  if (by === undefined) return null;
  const detail = `What was in play here could not go on after ${by ? `“${by}”` : 'another seat’s move'}. Its results are still in the journal.`;
  return {
    kind: 'row',
    title: '',
    slots: [],
    verdict: { text: 'This table was cleared', detail, tone: 'plain' },
  };
}
