import type { OracleCommand, OracleView } from '@shared/oracle';
import { subjectsIn, type WorldView } from '@shared/subjects';
import { chancesAt, hasTwists, setTwists } from './asking';
import type { Game } from './game';
import { decideMystery, mysteriesView } from './mysteries';
import type { Glimpses } from './mystery-events';
import type { Play } from './play';
import { bringBack, returningAmong } from './returning';
import { testScene } from './scene-tests';
import type { Seat } from './seats';
import type { CampaignState } from './state';

export function decideOracle(game: Game, play: Play, command: OracleCommand): void {
  switch (command.type) {
    case 'set-twists':
      return setTwists(play, command.on);
    case 'test-scene':
      game.clearTable(play);
      return testScene(play, command.expected);
    case 'bring-back':
      return bringBack(game, play, command.subject, command.award);
    case 'mystery':
      if (command.command.type === 'clue' || command.command.type === 'accuse') game.clearTable(play);
      return decideMystery(play, command.command);
  }
}

export function oracleView(
  game: Game,
  campaign: CampaignState,
  seat: Seat,
  world: WorldView,
  glimpses: Glimpses,
): OracleView {
  return {
    chances: chancesAt(game, campaign, seat),
    twists: hasTwists(campaign),
    returning: returningAmong(game, campaign, seat, subjectsIn(world)),
    mysteries: mysteriesView(campaign, glimpses, subjectsIn(world)),
  };
}
