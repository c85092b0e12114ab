import type { CheckedCommand, CommandOf } from '@shared/fortunes-wheel/commands';
import { say, who } from '../campaign/lines';
import { putReadingAway } from '../campaign/oracle';
import { again, chooseCard, declare, nameCard, withdraw } from './actions';
import { advance } from './advancement';
import { sacrifice } from './blood-sacrifice';
import { createCharacter, drawDetail, finishCreation, gift, rotate } from './character-creation';
import { changeEquipment, drawFortune, editCharacter, enterCharacters } from './characters';
import { meetStrangers, revealElement, spreadFor } from './characters';
import { beginConflict, changeSide, leaveConflict, pass, reinforce, stopConflict } from './conflicts';
import { correct } from './corrections';
import { setDampening } from './dampening';
import { defend } from './defending';
import { removeCharacter } from './departures';
import { addDistraction, liftDistraction } from './distractions';
import { addEdge } from './edges';
import { enchantCard } from './enchanting-cards';
import { enchantEdge, findEdge } from './enchanting-edges';
import { abandonTask, beginRepair, beginTask, finishTask } from './extended-tasks';
import { setFacets } from './facets';
import { mustBeAtPeace } from './fighters';
import { award } from './fortune';
import { dealHand, returnHand } from './hands';
import { rest, restore } from './healing';
import { editItem, giveItem, removeItem } from './items';
import { heldCharacter } from './lookup';
import { addCopies, joining } from './newcomers';
import { explorePlace, goTo } from './places';
import { report } from './report';
import { settle, settleInPassing } from './settling';
import { setSkill } from './skills';
import { addSpell, keepSpell } from './spells';
import type { FortunesPlay } from './state';
import { mustNotBeCreating } from './table';
import { fixItem, useItem } from './wear-and-fixing';

type Type = CheckedCommand['type'];

const RULES: { [T in Type]: (play: FortunesPlay, command: CommandOf<T>) => void } = {
  'create-character': createCharacter,
  rotate,
  gift,
  'draw-detail': drawDetail,
  'finish-creation': finishCreation,
  'enter-character': joining<CommandOf<'enter-character'>>(enterCharacters),
  'add-stranger': joining<CommandOf<'add-stranger'>>(meetStrangers),
  duplicate: addCopies,
  'edit-character': editCharacter,
  'remove-character': removeCharacter,
  'reveal-element': revealElement,
  'draw-fortune': drawFortune,
  'deal-hand': (play, command) => {
    mustNotBeCreating(play);
    const character = heldCharacter(play, command.character);
    mustBeAtPeace(play.campaign, character);
    report(play, say`${who(character)} is dealt a hand`);
    dealHand(play, character);
  },
  'return-hand': (play, command) => returnHand(play, heldCharacter(play, command.character)),
  'character-spread': spreadFor,
  'set-skill': setSkill,
  'set-facets': setFacets,
  'add-equipment': changeEquipment,
  'drop-equipment': changeEquipment,

  'add-edge': addEdge,
  'give-item': giveItem,
  'edit-item': editItem,
  'use-item': useItem,
  'fix-item': fixItem,
  'remove-item': removeItem,
  'add-distraction': addDistraction,
  'lift-distraction': liftDistraction,
  'explore-place': explorePlace,
  'go-to': goTo,
  'set-dampening': setDampening,

  act: declare,
  heal: declare,
  work: declare,
  cast: declare,
  again,
  'choose-card': chooseCard,
  'name-card': nameCard,
  defend,
  withdraw,
  settle: (play, command) => {
    putReadingAway(play);
    settle(play, command);
  },
  restore,
  rest,
  'begin-conflict': beginConflict,
  'join-conflict': (play, fighter) => reinforce(play, { fighters: [fighter], strangers: [] }),
  reinforce,
  'change-side': changeSide,
  'leave-conflict': leaveConflict,
  pass,
  'stop-conflict': stopConflict,
  'begin-task': beginTask,
  'begin-repair': beginRepair,
  'finish-task': finishTask,
  'abandon-task': abandonTask,

  'add-spell': addSpell,
  'keep-spell': keepSpell,
  sacrifice,
  'enchant-edge': enchantEdge,
  'find-edge': findEdge,
  'enchant-card': enchantCard,
  award,
  advance,
  correct,
};

/** These are part of an action, or cannot disturb one. Anything else must wait until it is settled. */
const DURING_AN_ACTION: Type[] = [
  'choose-card',
  'name-card',
  'defend',
  'withdraw',
  'settle',
  'enchant-card',
  'award',
  'character-spread',
  'draw-fortune',
  'reveal-element',
];

export function decide<T extends Type>(play: FortunesPlay, command: CommandOf<T> & { type: T }): void {
  if (!belongsInAction(command)) settleInPassing(play);
  RULES[command.type](play, command);
}

function belongsInAction(command: CheckedCommand): boolean {
  // Someone may be named in the telling of a blow that is still to be taken.
  if (command.type === 'add-stranger') return !command.joins;
  return command.type === 'correct'
    ? ['total', 'fortune', 'ceiling'].includes(command.figure.of)
    : DURING_AN_ACTION.includes(command.type);
}
