import { CARD_IDS } from '@shared/cards';
import { refuse } from '@shared/outcome';
import type { Art } from '@shared/own-cards';
import { counted } from '@shared/words';
import { remark, say } from './lines';
import type { Play } from './play';

export function setArt(play: Play, art: Art): void {
  if (CARD_IDS.every((id) => art[id] === play.campaign.art[id]))
    refuse('unchanged', 'The deck already has those pictures.');
  const count = Object.keys(art).length;
  play.emitForCampaign({ type: 'art-set', art });
  play.record(
    count === 0
      ? { kind: 'change', title: say`Back to the standard pictures` }
      : {
          kind: 'change',
          title: say`Your own deck`,
          lines: [remark`Pictures for ${counted(count, 'card')}.`],
        },
  );
}
