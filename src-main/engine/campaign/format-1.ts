import type { GameId } from '@shared/games';
import { holderOf } from '../chance/deck';
import { apply } from './apply';
import type { Game } from './game';
import { present } from './lists';
import { belongings, copyFields, divide, gather, joined, movedBetween, screenOf, type Lists } from './screen';
import type { CampaignEvent, CampaignState } from './state';
import { tracesOf } from './world/presence';
import { applyToWorld } from './world/state';

// Format 1 did not record what became of secrets, but worked it out again at every replay. These are the rules that
// it used. They are part of that format, so they never follow a change to a game.

const RULES: Partial<Record<GameId, { ownedBy: Record<string, string>; table: string[] }>> = {
  'fortunes-wheel': {
    ownedBy: { characters: 'id', items: 'owner', distractions: 'on', tasks: 'maker' },
    table: ['creation', 'action', 'conflict', 'display', 'lastAttempt'],
  },
  'exalted-fate': {
    ownedBy: { characters: 'id', aspects: 'on', conjured: 'caster' },
    table: ['roll', 'essenceRoll', 'lastRoll', 'handed'],
  },
};

export function applyFormat1(
  game: Game,
  campaign: CampaignState,
  events: CampaignEvent[],
  keeper?: string,
): void {
  if (keeper !== undefined) return playInSecret(game, campaign, events, keeper);
  const { ownedBy } = present(RULES[campaign.gameId]);
  for (const event of events) {
    if (event.type !== 'character-revealed') apply(game, campaign, event);
    else {
      const members = belongings(ownedBy, present(campaign.screens[event.keeper]).game, [event.character]);
      apply(game, campaign, { ...event, members });
    }
    if (event.type === 'game') game.afterFormat1?.(campaign.game, event.event);
  }
  if (events.some(({ type }) => type === 'game')) clearSecretTables(game, campaign);
  // It did not record who was in a scene either. No outcome depends on this, so it may follow today's rule.
  const changes = tracesOf(campaign, events);
  applyToWorld(campaign.world, { type: 'profiles-changed', changes });
}

function playInSecret(game: Game, campaign: CampaignState, events: CampaignEvent[], keeper: string): void {
  const { ownedBy, table } = present(RULES[campaign.gameId]);
  const screen = (campaign.screens[keeper] = screenOf(game, campaign, keeper));
  const castOf = (state: unknown): string[] => present((state as Lists).characters).map(({ id }) => id);
  const [open, before] = [castOf(campaign.game), belongings(ownedBy, screen.game, screen.hidden)];
  const played = joined(campaign, screen, Object.keys(ownedBy), table);
  for (const event of events) apply(game, played, event);
  const hidden = castOf(played.game).filter((id) => !open.includes(id));
  const moved = movedBetween(before, belongings(ownedBy, played.game, hidden));
  divide(campaign, screen, played, { table, moved, hidden });
}

function clearSecretTables(game: Game, campaign: CampaignState): void {
  for (const screen of Object.values(campaign.screens)) {
    copyFields(present(RULES[campaign.gameId]).table, game.start(), screen.game);
    screen.reading = null;
    const laid = Object.entries(screen.deck.places).filter(([place]) => holderOf(place) === null);
    gather(
      screen,
      laid.flatMap(([, cards]) => cards.map(({ id }) => id)),
    );
  }
}
