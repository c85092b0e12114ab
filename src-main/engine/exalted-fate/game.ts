import {
  commandSchema,
  querySchema,
  type ExaltedCommand,
  type ExaltedQuery,
} from '@shared/exalted-fate/commands';
import type { ExaltedAnswer, ExaltedView } from '@shared/exalted-fate/views';
import type { Game } from '../campaign/game';
import { settle } from './aftermath';
import { apply } from './apply';
import { calling } from './calling';
import { characterFile } from './character-files';
import { decide } from './decide';
import { inferSides } from './format-1';
import { GROUP_PLAY } from './group-play';
import { OPTIONS } from './options';
import { sheets } from './printed-sheet';
import { answerQuery } from './queries';
import { centreOf } from './roll-report';
import { clearTable, endScene, endSession } from './sessions';
import { sheetEdits } from './sheet-edits';
import { start, type ExaltedEvent, type ExaltedState } from './state';
import { statBlocks } from './stat-blocks';
import { cast, engaged, introduce } from './story';
import { view } from './view';
import { winIn } from './wins';

export const exaltedFate: Game<
  ExaltedState,
  ExaltedCommand,
  ExaltedEvent,
  ExaltedView,
  ExaltedQuery,
  ExaltedAnswer
> = {
  options: OPTIONS,
  commands: commandSchema,
  queries: querySchema,
  characterFile,
  statBlocks,
  start,
  decide,
  apply,
  afterFormat1: inferSides,
  view,
  answer: (campaign, query, seat): ExaltedAnswer => answerQuery(exaltedFate, campaign, query, seat),
  centre: centreOf,
  cast,
  // An Element and a school are both Aspects.
  aboutIsPrivate: true,
  sheets,
  sheetEdits,
  engaged,
  isSetOut: ({ aspects }, command) =>
    command.type === 'place-aspect' && aspects.some(({ name, keeper }) => !keeper && name === command.name),
  winIn,
  introduce,
  settle,
  clearTable,
  endScene,
  endSession,
  calling,
  ...GROUP_PLAY,
};
