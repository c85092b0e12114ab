import type { Card, CardId } from '@shared/cards';
import type { Line } from '@shared/journal';
import { keywordsOf } from '@shared/meanings';
import { refuse } from '@shared/outcome';
import { asRead } from '@shared/table';
import { answerLine } from './answers';
import { remark } from './lines';
import { cardToRead, dealt } from './oracle';
import type { Play } from './play';
import { sceneBy } from './scene-tests';

/** Changes how one of the reading's cards is read. `lines` say why, and what the cards now say follows them. */
export function readCardAs(play: Play, card: CardId, readAs: Card, lines: Line[]): void {
  const { campaign } = play;
  const { reading } = campaign;
  if (!reading) refuse('no-reading', 'There is no reading on the table.');
  const counts = dealt(campaign, reading).some(({ id }) => id === card);
  const changed = { ...reading, readAs: { ...reading.readAs, [card]: readAs } };
  const read = counts && reading.kind === 'yes-no' ? cardToRead(campaign, changed) : undefined;
  const scene = counts && reading.kind === 'scene' ? sceneBy(play, readAs) : undefined;
  play.emitForCampaign({ type: 'card-read-as', card, readAs, answer: reading.likelihood && read?.id });
  if (scene) play.emitForCampaign({ type: 'reading-changed', changes: { says: scene.says } });
  const mystery = counts ? campaign.mysteries.find(({ id }) => id === reading.mystery)?.id : undefined;
  if (mystery) play.emitForCampaign({ type: 'mystery', event: { type: 'clue-read-as', mystery, readAs } });
  play.amend(reading.entry, {
    lines: [
      ...lines,
      ...(read ? [answerLine(asRead(read), reading.twists)] : scene ? [scene.line] : []),
      remark`${keywordsOf(readAs, campaign.meanings?.cards)}`,
    ],
  });
}
