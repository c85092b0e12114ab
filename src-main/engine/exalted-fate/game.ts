import {
  commandSchema,
  querySchema,
  type ExaltedCommand,
  type ExaltedQuery,
} from '@shared/exalted-fate/commands';
import { rollSchema } from '@shared/exalted-fate/rolls';
import type { ExaltedAnswer, ExaltedView } from '@shared/exalted-fate/views';
import type { Game } from '../campaign/game';
import type { Seat } from '../campaign/seats';
import type { CampaignState } from '../campaign/state';
import { advance } from './advancement';
import { answer, settle } from './aftermath';
import { apply, thaw } from './apply';
import { changeAspect, placeAspect, removeAspect } from './aspects';
import { budgetsOf, noticesOf } from './character-creation';
import { travelling } from './character-files';
import { createCharacter, editCharacter, mustMakeSense, removeCharacter } from './characters';
import { priceCharm } from './charm-design';
import { charmViews, useCharm } from './charms';
import { correct } from './corrections';
import { winDecadence } from './decadence';
import { endEffect } from './effects';
import { essenceRule } from './essence';
import { earnExperience } from './experience';
import { compel, declare, invokeDramatically, lock } from './fate-points';
import { GROUP_PLAY } from './group-play';
import { handOver, mayHandOver, withdrawRoll } from './handing-over';
import { played } from './lookup';
import { answerRoll } from './odds';
import { OPTIONS } from './options';
import { sheets } from './printed-sheet';
import { READY_MADE } from './ready-made';
import { centreOf } from './roll-report';
import { repeatRoll, roll } from './rolls';
import { endRounds, nextRound } from './rounds';
import { clearTable, endScene, endSession, refreshEssenceNow, refreshFateNow } from './sessions';
import { basicAspects, dismiss } from './sorcery';
import { abilitiesOf, usePower } from './special-abilities';
import { STARTING_CHARMS, STARTING_SPELLS } from './starting-points';
import { start, type ExaltedEvent, type ExaltedPlay, type ExaltedState } from './state';
import { statistics } from './statistics';
import { cast, introduce } from './story';
import { view } from './view';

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
  travelling,
  statistics,
  start,
  decide,
  apply,
  thaw,
  view,
  answer: answerQuery,
  centre: ({ game }) => centreOf(game),
  cast,
  sheets,
  introduce,
  settle,
  clearTable,
  endScene,
  endSession,
  ...GROUP_PLAY,
};

/** These begin or end something that lasts a round, so the roll before them must be over first. */
const AFTER_THE_ROLL: ExaltedCommand['type'][] = [
  'use-charm',
  'use-power',
  'win-decadence',
  'next-round',
  'end-rounds',
];

function decide(play: ExaltedPlay, command: ExaltedCommand): void {
  if (AFTER_THE_ROLL.includes(command.type)) settle(play);
  switch (command.type) {
    case 'create-character':
      return createCharacter(play, command.sheet);
    case 'roll':
      return roll(play, rollSchema.parse(command));
    case 'hand-over':
      return handOver(play, rollSchema.parse(command));
    case 'withdraw-roll':
      return withdrawRoll(play);
    case 'repeat-roll':
      return repeatRoll(play);
    case 'reroll':
    case 'keep':
    case 'recapture':
    case 'impose-aspects':
    case 'take-stress':
      return answer(play, command);
    case 'next-round':
      return nextRound(play);
    case 'end-rounds':
      return endRounds(play);
    case 'place-aspect':
      return placeAspect(play, command);
    case 'change-aspect':
      return changeAspect(play, command);
    case 'remove-aspect':
      return removeAspect(play, command.id);
    case 'dismiss':
      return dismiss(play, command.conjured);
    default:
      return actFor(play, command);
  }
}

function actFor(
  play: ExaltedPlay,
  command: Exclude<Extract<ExaltedCommand, { character: string }>, { type: 'reroll' }>,
): void {
  const character = played(play, command.character);
  switch (command.type) {
    case 'edit-character':
      return editCharacter(play, character, command.sheet);
    case 'remove-character':
      return removeCharacter(play, character);
    case 'correct':
      return correct(play, character, command);
    case 'declare':
      return declare(play, character, command);
    case 'invoke-dramatically':
      return invokeDramatically(play, character, command);
    case 'lock':
      return lock(play, character, command.effect);
    case 'compel':
      return compel(play, character, command);
    case 'refresh-fate':
      return refreshFateNow(play, character);
    case 'refresh-essence':
      return refreshEssenceNow(play, character);
    case 'use-charm':
      return useCharm(play, character, command);
    case 'use-power':
      return usePower(play, character, command);
    case 'win-decadence':
      return winDecadence(play, character, command.own);
    case 'end-effect':
      return endEffect(play, character, command.effect);
    case 'earn-experience':
      return earnExperience(play, character, command);
    case 'advance':
      return advance(play, character, command.raise);
    default:
      return command satisfies never;
  }
}

function answerQuery(campaign: CampaignState<ExaltedState>, query: ExaltedQuery, seat: Seat): ExaltedAnswer {
  switch (query.type) {
    case 'roll':
      return {
        type: query.type,
        ...answerRoll(campaign.game, query, seat),
        mayHandOver: mayHandOver(exaltedFate, campaign, query, seat),
      };
    case 'sheet': {
      const { sheet } = query;
      mustMakeSense(sheet);
      const made = {
        sheet,
        gains: campaign.game.characters.find(({ id }) => id === query.character)?.gains ?? {},
      };
      return {
        type: query.type,
        budgets: budgetsOf(campaign, made),
        notices: noticesOf(campaign, made),
        charms: charmViews(sheet),
        spells: sheet.spells.map((spell) => ({ id: spell.id, aspects: basicAspects(spell) })),
        abilities: abilitiesOf(sheet).map(({ name, does }) => ({ name, does })),
        essence: essenceRule(campaign, sheet),
      };
    }
    case 'charm':
      return { type: query.type, ...priceCharm(query) };
    case 'starting-points':
      return {
        type: query.type,
        characters: READY_MADE,
        charms: STARTING_CHARMS.map((charm) => ({ charm, ...priceCharm(charm) })),
        spells: STARTING_SPELLS,
      };
  }
}
