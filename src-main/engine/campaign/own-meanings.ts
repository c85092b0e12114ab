import { refuse } from '@shared/outcome';
import type { OwnMeanings } from '@shared/own-cards';
import { counted } from '@shared/words';
import { remark, say } from './lines';
import type { Play } from './play';

export function setMeanings(play: Play, cards: OwnMeanings): void {
  if (JSON.stringify(cards) === JSON.stringify(play.campaign.meanings?.cards ?? {}))
    refuse('unchanged', 'The deck already has those meanings.');
  const count = Object.keys(cards).length;
  play.emitForCampaign({
    type: 'meanings-set',
    meanings: count > 0 ? { version: play.newId(), cards } : null,
  });
  play.record(
    count === 0
      ? { kind: 'change', title: say`Back to the standard meanings` }
      : { kind: 'change', title: say`Your own meanings`, lines: [remark`For ${counted(count, 'card')}.`] },
  );
}
