import { ELEMENT_NAMES } from '@shared/cards';
import { SIDE_NAMES } from '@shared/conflicts';
import { MOST_FIGHTERS, TOO_MANY_FIGHTERS, type CommandOf } from '@shared/fortunes-wheel/commands';
import type { Line, Span } from '@shared/journal';
import { refuse } from '@shared/outcome';
import type { Slot } from '@shared/table';
import { consequence, fromSheets, outcome, say, strong, who, working } from '../campaign/lines';
import { addStranger } from './characters';
import { edgeToHand } from './edges';
import { drawIfUnknown, isIncapacitated, mustBeStanding, ratingOf } from './elements';
import { changeFighter, conflictIn, isWon, makePeace, mustBeFighting, sideOf } from './fighters';
import { characterIn, heldCharacter } from './lookup';
import { announce, cardsOf } from './report';
import type { Conflict, Fighter, FortunesPlay, FortunesState } from './state';
import { takeTable } from './table';
import { wear } from './wear-and-fixing';

type Entrants = Omit<CommandOf<'reinforce'>, 'type'>;
type Entrant = Entrants['fighters'][number];

/** The first fighter is the one who starts it. */
export function beginConflict(play: FortunesPlay, command: CommandOf<'begin-conflict'>): void {
  if (play.game.conflict) refuse('in-conflict', 'A conflict is already under way.');
  let entrants = gather(play, command, 0);
  if (entrants.length < 2) refuse('invalid', 'A conflict needs at least two characters.');
  const [side, ...others] = new Set(entrants.map((each) => sideOf(play.game, each)));
  if (others.length === 0 && side !== 'alone') {
    if (entrants.some((each) => each.side))
      refuse('invalid', 'Everyone is on one side. Give them someone to fight.');
    entrants = entrants.map((each) => ({ ...each, side: 'alone' }));
  }
  const initiator = entrants[0]?.character ?? '';
  enter(play, say`A conflict begins`, { round: 1, turn: initiator, initiator, fighters: [] }, entrants);
  beginRound(play, 1);
}

export function reinforce(play: FortunesPlay, command: Entrants): void {
  const conflict = conflictIn(play.game);
  const entrants = gather(play, command, conflict.fighters.length);
  if (entrants.length === 0) refuse('invalid', 'Choose who joins.');
  const title = say`${namesOf(play.game, entrants)} ${entrants.length > 1 ? 'join' : 'joins'} the conflict`;
  enter(play, title, conflict, entrants);
}

function gather(play: FortunesPlay, { fighters, strangers }: Entrants, already: number): Entrant[] {
  if (strangers.reduce((sum, { count }) => sum + count, already + fighters.length) > MOST_FIGHTERS)
    refuse('invalid', TOO_MANY_FIGHTERS);
  const met = strangers.flatMap(({ name, count, element, side }) =>
    Array.from({ length: count }, () => ({ character: addStranger(play, name).id, element, side })),
  );
  return [...fighters, ...met];
}

/** "Ana, Bo and Cy" */
function namesOf(state: FortunesState, fighters: { character: string }[]): Span[] {
  return fighters.flatMap(({ character }, index) => {
    const link = index === 0 ? '' : index < fighters.length - 1 ? ', ' : ' and ';
    return say`${link}${who(characterIn(state, character))}`;
  });
}

/** A latecomer acts last in this round. One who left in this round has had their turn. */
function enter(play: FortunesPlay, title: Span[], conflict: Conflict, entrants: Entrant[]): void {
  takeTable(play);
  const fighters = [...conflict.fighters];
  const lines: Line[] = [];
  const slots: Slot[] = [];
  for (const entrant of entrants) {
    const { character: id, element, edge: edgeId } = entrant;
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
    const back = conflict.out?.some((each) => each.character === id && each.round === conflict.round);
    fighters.splice(back ? 0 : fighters.length, 0, {
      character: id,
      side: sideOf(play.game, entrant),
      element,
      edge: edge?.id ?? null,
      speed,
      initiative,
      reading: null,
      lastAttempt: null,
    });
    const quickened = edge && speed !== 0 ? ` + ${edge.name}’s Speed ${speed}` : '';
    const brings = say`${who(character)}: ${ELEMENT_NAMES[element]}`;
    lines.push(fromSheets([id], working`${brings} ${energy}${quickened}`, brings));
    // What they bring to a conflict is what they defend with, whatever they held in the last.
    const habit = play.game.defences[id]?.[element];
    if (habit)
      play.emit({
        type: 'defended',
        against: element,
        stance: { ...habit, edges: edge ? [edge.id] : [], card: true },
      });
    if (edge) lines.push(...wear(play, edge.id, 'water'));
  }
  if (slots.length > 0) play.emit({ type: 'displayed', display: { title: 'Initiative', slots } });
  const out = conflict.out?.filter((gone) => !entrants.some(({ character }) => character === gone.character));
  play.emit({ type: 'conflict-set', conflict: { ...conflict, fighters, out } });
  const fight = conflict.fighters.length === 0 ? 'begins' : undefined;
  play.announce({ kind: 'change', title, lines, cards: cardsOf(slots), fight });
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
  // With one side down, nobody will play this round.
  if (isWon(play.game)) return;
  const order = (withInitiative: boolean): Span[] =>
    fighters.flatMap(({ character, initiative }, index) => {
      const at = withInitiative ? say` at ${strong(initiative)}` : '';
      return say`${index > 0 ? ', then ' : ''}${who(characterIn(play.game, character))}${at}`;
    });
  const sheets = fighters.map(({ character }) => character);
  const lines = [fromSheets(sheets, working`${order(true)}`, order(false))];
  play.record({ kind: 'change', title: say`Round ${round}`, lines, fight: round });
}

/** Takes out whoever is down or `leaving`, and passes the turn on if it is over. */
export function moveOn(play: FortunesPlay, { acted = '', leaving = '' } = {}): void {
  const { conflict } = play.game;
  if (!conflict) return;
  const stays = ({ character }: Fighter): boolean =>
    character !== leaving && !isIncapacitated(characterIn(play.game, character));
  const fighters = conflict.fighters.filter(stays);
  if (fighters.length < 2) return finish(play, fighters);
  const turnOver = acted === conflict.turn || !fighters.some(({ character }) => character === conflict.turn);
  if (!turnOver && fighters.length === conflict.fighters.length) return;
  const index = conflict.fighters.findIndex(({ character }) => character === conflict.turn);
  const next = conflict.fighters.slice(turnOver ? index + 1 : index).find(stays);
  const gone = conflict.fighters.filter((each) => !stays(each));
  const out = [...(conflict.out ?? []), ...gone.map((each) => ({ ...each, round: conflict.round }))];
  play.emit({
    type: 'conflict-set',
    conflict: { ...conflict, fighters, out, turn: next?.character ?? conflict.turn },
  });
  if (!next) beginRound(play, conflict.round + 1);
}

function finish(play: FortunesPlay, winners: Fighter[]): void {
  makePeace(play);
  const lines = [
    winners.length > 0
      ? outcome`${namesOf(play.game, winners)} ${winners.length > 1 ? 'have' : 'has'} won.`
      : outcome`Nobody is left standing.`,
  ];
  play.record({ kind: 'change', title: say`The conflict is over`, lines, fight: 'ends' });
}

export function leaveConflict(play: FortunesPlay, command: CommandOf<'leave-conflict'>): void {
  const character = heldCharacter(play, command.character);
  mustBeFighting(play.game, character);
  announce(play, say`${who(character)} leaves the conflict`);
  moveOn(play, { leaving: character.id });
}

export function changeSide(play: FortunesPlay, command: CommandOf<'change-side'>): void {
  const character = heldCharacter(play, command.character);
  const [from, side] = [sideOf(play.game, mustBeFighting(play.game, character)), command.side];
  if (from === side) refuse('unchanged', 'That would change nothing.');
  changeFighter(play, character.id, { side });
  announce(play, say`${who(character)} changes sides`, [
    consequence`${SIDE_NAMES[from]} → ${SIDE_NAMES[side]}`,
  ]);
}

export function pass(play: FortunesPlay): void {
  const character = heldCharacter(play, conflictIn(play.game).turn);
  announce(play, say`${who(character)} lets the turn pass`);
  moveOn(play, { acted: character.id });
}

export function stopConflict(play: FortunesPlay): void {
  const { fighters, out } = conflictIn(play.game);
  if (out && isWon(play.game)) return finish(play, fighters);
  makePeace(play);
  play.record({ kind: 'change', title: say`The conflict stops by consent`, fight: 'stops' });
}
