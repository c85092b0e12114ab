import { consequence, fromSheets, say } from '../campaign/lines';
import { makePeace } from './fighters';
import { loseItem } from './items';
import { edgesIn } from './lookup';
import { report } from './report';
import { settleInPassing } from './settling';
import type { FortunesPlay } from './state';
import { clearTable, mustNotBeCreating } from './table';

/** Tasks, damage and a character's own distractions carry over. */
export function endScene(play: FortunesPlay): void {
  mustNotBeCreating(play);
  settleInPassing(play);
  clearTable(play);
  const fleeting = edgesIn(play.game).filter((edge) => edge.fleeting);
  const passing = play.game.distractions.filter(({ on }) => on === null);
  const lines = [
    ...fleeting.map(({ name, owner }) =>
      fromSheets([owner], consequence`${name} was never fixed, and is gone.`),
    ),
    ...passing.map(({ name }) => consequence`${name} is no longer a distraction.`),
  ];
  for (const { id } of fleeting) loseItem(play, id);
  for (const { id } of passing) play.emit({ type: 'distraction-lifted', distraction: id });
  if (play.game.conflict) lines.push(consequence`The conflict is over.`);
  makePeace(play);
  if (lines.length > 0) report(play, say`As the scene ends`, lines);
}
