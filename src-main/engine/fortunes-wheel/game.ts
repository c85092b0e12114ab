import { fortunesCommandSchema, fortunesQuerySchema } from '@shared/fortunes-wheel/commands';
import type { CheckedCommand, CheckedQuery } from '@shared/fortunes-wheel/commands';
import type { Forecast, FortunesView } from '@shared/fortunes-wheel/views';
import type { Game } from '../campaign/game';
import { apply } from './apply';
import { calling } from './calling';
import { centre } from './centre';
import { characterFile } from './character-files';
import { decide } from './decide';
import { GROUP_PLAY } from './group-play';
import { rehand } from './hands';
import { sameName } from './lookup';
import { OPTIONS } from './options';
import { sheets } from './printed-sheet';
import { endScene } from './scenes';
import { sheetEdits } from './sheet-edits';
import { start, type FortunesEvent, type FortunesState } from './state';
import { statBlocks } from './stat-blocks';
import { settleInPassing } from './settling';
import { cast, engaged, offers } from './story';
import { clearTable } from './table';
import { answer, view } from './view';
import { winIn } from './wins';

export const fortunesWheel: Game<
  FortunesState,
  CheckedCommand,
  FortunesEvent,
  FortunesView,
  CheckedQuery,
  Forecast
> = {
  options: Object.values(OPTIONS),
  commands: fortunesCommandSchema,
  queries: fortunesQuerySchema,
  characterFile,
  statBlocks,
  start,
  decide,
  apply,
  view,
  answer,
  centre,
  cast,
  introduce: (name) => ({ type: 'add-stranger', name, nature: 'person', count: 1 }),
  sheets,
  sheetEdits,
  engaged,
  isSetOut: ({ items }, command) =>
    (command.type === 'add-edge' || command.type === 'add-spell') &&
    items.some(({ name }) => sameName(name, command.name)),
  winIn,
  offers,
  settle: settleInPassing,
  clearTable,
  endScene,
  calling,
  rehand,
  ...GROUP_PLAY,
};
