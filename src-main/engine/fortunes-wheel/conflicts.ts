import { ELEMENT_NAMES } from '@shared/cards';
import { MOST_FIGHTERS, TOO_MANY_FIGHTERS, type CommandOf } from '@shared/fortunes-wheel/commands';
import type { Character } from '@shared/fortunes-wheel/sheets';
import type { Line, Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Slot } from '@shared/table';
import { outcome, say, strong, who, working } from '../campaign/lines';
import { addStranger } from './characters';
import { edgeToHand } from './edges';
import { drawIfUnknown, isIncapacitated, mustBeStanding, ratingOf } from './elements';
import { characterIn, heldCharacter } from './lookup';
import { cardsOf, report } from './report';
import type { Conflict, Fighter, FortunesPlay, FortunesState } from './state';
import { takeTable } from './table';
import { wear } from './wear-and-fixing';

type Entrant = CommandOf<'begin-conflict'>['fighters'][number];

export function conflictIn(state: FortunesState): Conflict {
  return state.conflict ?? refuse('no-conflict', 'There is no conflict under way.');
}

export function fighterIn({ conflict }: FortunesState, character: string): Fighter | undefined {
  return conflict?.fighters.find((fighter) => fighter.character === character);
}

export function changeFighter(play: FortunesPlay, character: string, changes: Partial<Fighter>): void {
  const conflict = conflictIn(play.game);
  const fighters = conflict.fighters.map((each) =>
    each.character === character ? { ...each, ...changes } : each,
  );
  play.emit({ type: 'conflict-set', conflict: { ...conflict, fighters } });
}

export function mustHaveTurn(state: FortunesState, character: Character): void {
  if (state.conflict && fighterIn(state, character.id) && state.conflict.turn !== character.id) {
    refuse('out-of-turn', `It is ${characterIn(state, state.conflict.turn).name}’s turn.`);
  }
}

/** The first fighter is the one who starts it. */
export function beginConflict(play: FortunesPlay, command: CommandOf<'begin-conflict'>): void {
  if (play.game.conflict) refuse('in-conflict', 'A conflict is already under way.');
  const count = command.fighters.length + command.strangers.length;
  if (count < 2) refuse('invalid', 'A conflict needs at least two characters.');
  if (count > MOST_FIGHTERS) refuse('invalid', TOO_MANY_FIGHTERS);
  const fighters = [
    ...command.fighters,
    ...command.strangers.map(({ name, element }) => ({ character: addStranger(play, name).id, element })),
  ];
  const initiator = fighters[0]?.character ?? '';
  enter(play, say`A conflict begins`, { round: 1, turn: initiator, initiator, fighters: [] }, fighters);
  beginRound(play, 1);
}

/** A latecomer acts last in this round. */
export function joinConflict(play: FortunesPlay, entrant: CommandOf<'join-conflict'>): void {
  const title = say`${who(characterIn(play.game, entrant.character))} joins the conflict`;
  enter(play, title, conflictIn(play.game), [entrant]);
}

function enter(play: FortunesPlay, title: Span[], conflict: Conflict, entrants: Entrant[]): void {
  takeTable(play);
  const fighters = [...conflict.fighters];
  const lines: Line[] = [];
  const slots: Slot[] = [];
  for (const { character: id, element, edge: edgeId } of entrants) {
    const character = characterIn(play.game, id);
    if (fighters.some((each) => each.character === id))
      refuse('twice', `${character.name} is already in the conflict.`);
    mustBeStanding(character);
    const edge = edgeId === undefined ? null : edgeToHand(play.game, edgeId, character);
    const card = drawIfUnknown(play, character, element);
    const speed = edge?.properties.water.now ?? 0;
    const { energy } = ratingOf(character, element);
    const initiative = energy + speed;
    if (card)
      slots.push({ id, label: `${character.name}’s ${ELEMENT_NAMES[element]}`, element, cards: [card] });
    fighters.push({
      character: id,
      element,
      edge: edge?.id ?? null,
      speed,
      initiative,
      reading: null,
      lastAttempt: null,
    });
    const quickened = edge ? ` + ${edge.name}’s Speed ${speed}` : '';
    lines.push(working`${who(character)}: ${ELEMENT_NAMES[element]} ${energy}${quickened}`);
    if (edge) lines.push(...wear(play, edge.id, 'water'));
  }
  if (slots.length > 0) play.emit({ type: 'displayed', display: { title: 'Initiative', slots } });
  play.emit({ type: 'conflict-set', conflict: { ...conflict, fighters } });
  report(play, title, lines, cardsOf(slots));
}

/** Initiative follows current energy, so it is worked out afresh. House rule: the initiator wins ties. */
function beginRound(play: FortunesPlay, round: number): void {
  const conflict = conflictIn(play.game);
  const first = (fighter: Fighter): number => Number(fighter.character === conflict.initiator);
  const fighters = conflict.fighters
    .map((fighter) => {
      const { energy } = ratingOf(characterIn(play.game, fighter.character), fighter.element);
      return { ...fighter, initiative: energy + fighter.speed };
    })
    .sort((one, other) => other.initiative - one.initiative || first(other) - first(one));
  play.emit({
    type: 'conflict-set',
    conflict: { ...conflict, round, fighters, turn: fighters[0]?.character ?? '' },
  });
  const order = fighters.flatMap(
    ({ character, initiative }, index) =>
      say`${index > 0 ? ', then ' : ''}${who(characterIn(play.game, character))} at ${strong(initiative)}`,
  );
  report(play, say`Round ${round}`, [working`${order}`]);
}

/** Takes out whoever is down or `leaving`, and passes the turn on if it is over. */
export function moveOn(play: FortunesPlay, { acted = '', leaving = '' } = {}): void {
  const { conflict } = play.game;
  if (!conflict) return;
  const stays = ({ character }: Fighter): boolean =>
    character !== leaving && !isIncapacitated(characterIn(play.game, character));
  const fighters = conflict.fighters.filter(stays);
  if (fighters.length < 2) return finish(play, fighters[0]);
  const turnOver = acted === conflict.turn || !fighters.some(({ character }) => character === conflict.turn);
  if (!turnOver && fighters.length === conflict.fighters.length) return;
  const index = conflict.fighters.findIndex(({ character }) => character === conflict.turn);
  const next = conflict.fighters.slice(turnOver ? index + 1 : index).find(stays);
  play.emit({
    type: 'conflict-set',
    conflict: { ...conflict, fighters, turn: next?.character ?? conflict.turn },
  });
  if (!next) beginRound(play, conflict.round + 1);
}

function finish(play: FortunesPlay, winner: Fighter | undefined): void {
  play.emit({ type: 'conflict-set', conflict: null });
  const last = winner && who(characterIn(play.game, winner.character));
  report(play, say`The conflict is over`, [
    last ? outcome`${last} has won.` : outcome`Nobody is left standing.`,
  ]);
}

export function leaveConflict(play: FortunesPlay, command: CommandOf<'leave-conflict'>): void {
  const character = heldCharacter(play, command.character);
  if (!fighterIn(play.game, character.id)) refuse('not-fighting', `${character.name} is not in a conflict.`);
  report(play, say`${who(character)} leaves the conflict`);
  moveOn(play, { leaving: character.id });
}

export function pass(play: FortunesPlay): void {
  const character = heldCharacter(play, conflictIn(play.game).turn);
  report(play, say`${who(character)} lets the turn pass`);
  moveOn(play, { acted: character.id });
}

export function stopConflict(play: FortunesPlay): void {
  conflictIn(play.game);
  play.emit({ type: 'conflict-set', conflict: null });
  report(play, say`The conflict stops by consent`);
}
