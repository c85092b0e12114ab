import { ELEMENT_NAMES, ELEMENTS } from '@shared/cards';
import { freeName } from '@shared/conflicts';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { byElement, noteKey, USUAL_CEILING, type Character } from '@shared/fortunes-wheel/sheets';
import { aboutKey } from '@shared/notebook';
import type { Line, Result } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { consequence, remark, say, strong, who, working } from '../campaign/lines';
import { layWheel } from '../campaign/oracle';
import { assignOrDraw } from './drawn-numbers';
import { minorScore, mustBeStanding, rate, scoresOf, sumOfScores } from './elements';
import { mustBeAtPeace } from './fighters';
import { openLedger } from './fortune';
import { dealHand, hasHand, rehand } from './hands';
import { characterIn, heldCharacter, MOST_CHARACTERS, mustHaveRoom, sameName } from './lookup';
import { report } from './report';
import type { FortunesPlay } from './state';
import { clearTable, mustNotBeCreating } from './table';

type Particulars = Pick<Character, 'name'> & Partial<Pick<Character, 'role' | 'nature' | 'player'>>;

export function addCharacter(play: FortunesPlay, particulars: Particulars): Character {
  const { name, role = '', nature = 'person', player = false } = particulars;
  mustHaveRoom(play.game.characters, 'characters', MOST_CHARACTERS);
  const id = play.newId();
  const blank = { portrait: null, skills: [], facets: [], fortune: null, equipment: [], magic: 0 };
  const character = { id, name, role, nature, player, elements: byElement(() => null), ...blank };
  play.emit({ type: 'character-added', character });
  return characterIn(play.game, id);
}

export function addStranger(play: FortunesPlay, wanted: string, nature?: Character['nature']): Character {
  return addCharacter(play, { name: freeName(wanted, play.game.characters), nature });
}

export function meetStrangers(play: FortunesPlay, { name, nature, count }: CommandOf<'add-stranger'>): void {
  labelGroup(play, name, count);
  for (let met = 0; met < count; met++) introduce(play, addStranger(play, name, nature), {});
}

/** Undo would otherwise name only the first of them. */
function labelGroup(play: FortunesPlay, name: string, count: number): void {
  if (count > 1) play.label = `${name} × ${count} enter the story`;
}

export function introduce(
  play: FortunesPlay,
  character: Character,
  details: Pick<Result, 'lines' | 'cards'>,
): void {
  play.record({
    kind: 'character',
    title: character.role
      ? say`${who(character)}, ${character.role}`
      : say`${who(character)} enters the story`,
    ...details,
    notes: notesOn(character),
  });
}

/** The player's own writing on a sheet. */
export function notesOn({ id }: Character): NonNullable<Result['notes']> {
  return [
    { label: 'Description', key: aboutKey(id) },
    ...ELEMENTS.map((element) => ({ label: ELEMENT_NAMES[element], key: noteKey(id, element) })),
    { label: 'Fortune', key: noteKey(id, 'fortune') },
  ];
}

export function enterCharacters(play: FortunesPlay, command: CommandOf<'enter-character'>): void {
  if (command.count === 1) return enterCharacter(play, command);
  labelGroup(play, command.name, command.count);
  for (let entered = 0; entered < command.count; entered++)
    enterCharacter(play, { ...command, name: freeName(command.name, play.game.characters) });
}

function enterCharacter(play: FortunesPlay, command: CommandOf<'enter-character'>): void {
  const { scores, fortune, ceiling } = command;
  if (fortune !== null && fortune > ceiling) {
    refuse('over-ceiling', `Fortune cannot be above its ceiling of ${ceiling}.`);
  }
  const character = addCharacter(play, command);
  for (const element of ELEMENTS) {
    const score = scores[element];
    if (score !== null) rate(play, character, element, score);
  }
  const lines = sumOfScores(character) > 0 ? [working`${scoresOf(character)}`] : [];
  if (fortune !== null) {
    openLedger(play, character, fortune, ceiling);
    lines.push(consequence`Fortune ${strong(fortune)} of ${ceiling}`);
  }
  introduce(play, character, { lines });
  if (character.player) dealHand(play, character);
}

export function editCharacter(play: FortunesPlay, command: CommandOf<'edit-character'>): void {
  const character = heldCharacter(play, command.character);
  const { name = character.name, role = character.role, nature = character.nature } = command;
  const { player = character.player, portrait = character.portrait } = command;
  const lines: Line[] = [];
  if (name !== character.name) lines.push(remark`${character.name} is now called ${name}.`);
  if (role !== character.role) lines.push(remark`Role: ${role || 'none'}.`);
  if (nature !== character.nature) lines.push(remark`Now a ${nature}.`);
  if (player !== character.player) lines.push(remark`Now ${player ? 'a player’s' : 'a minor'} character.`);
  if (portrait !== character.portrait) lines.push(remark`${portrait ? 'A new' : 'No'} portrait.`);
  if (lines.length === 0) refuse('unchanged', 'That would change nothing.');
  const promoted = player && !character.player && play.game.creation?.character !== character.id;
  play.emit({
    type: 'character-changed',
    character: character.id,
    changes: { name, role, nature, player, portrait },
  });
  if (nature !== 'place' && play.game.setting.place === character.id) {
    play.emit({ type: 'setting-changed', changes: { place: null } });
  }
  if (play.game.creation?.character === character.id) play.label = `Describe ${name}`;
  else report(play, say`${who(character)}’s sheet changes`, lines);
  if (!promoted || hasHand(play.campaign, character.id)) return rehand(play);
  mustBeAtPeace(play.campaign, character);
  dealHand(play, character);
}

export function revealElement(play: FortunesPlay, command: CommandOf<'reveal-element'>): void {
  const character = heldCharacter(play, command.character);
  const label = ELEMENT_NAMES[command.element];
  if (character.elements[command.element])
    refuse('already-drawn', `${character.name}’s ${label} is already known.`);
  const { value, cards } = assignOrDraw(play, command.score, character.name, label);
  rate(play, character, command.element, minorScore(value), cards[0]);
  report(play, say`${who(character)} has ${label} ${minorScore(value)}`, [], cards);
}

/** The Elements and one card, up to the ceiling. */
export function startFortune(play: FortunesPlay, character: Character, card: number, ceiling: number): Line {
  const elements = sumOfScores(character);
  const points = Math.min(ceiling, elements + card);
  openLedger(play, character, points, ceiling);
  const capped = points < elements + card ? ', which is the ceiling' : ` of ${ceiling}`;
  return working`Fortune: Elements ${elements} + card ${card} = ${strong(points)}${capped}`;
}

export function drawFortune(play: FortunesPlay, command: CommandOf<'draw-fortune'>): void {
  const character = heldCharacter(play, command.character);
  if (character.fortune) refuse('has-fortune', `${character.name} already has Fortune.`);
  mustBeStanding(character);
  mustNotBeCreating(play);
  if (command.points !== undefined) {
    openLedger(play, character, command.points, USUAL_CEILING);
    const line = consequence`Fortune ${strong(command.points)} of ${USUAL_CEILING}`;
    return void report(play, say`${who(character)} is given Fortune`, [line]);
  }
  const { value, cards } = assignOrDraw(play, 'draw', character.name, 'Fortune');
  report(
    play,
    say`${who(character)} gains Fortune`,
    [startFortune(play, character, value, USUAL_CEILING)],
    cards,
  );
}

export function spreadFor(play: FortunesPlay, command: CommandOf<'character-spread'>): void {
  const { name } = characterIn(play.game, command.character);
  clearTable(play);
  layWheel(play, command.subject ? `${name}: ${command.subject}` : name, 'story');
}

export function changeEquipment(
  play: FortunesPlay,
  command: CommandOf<'add-equipment' | 'drop-equipment'>,
): void {
  const character = heldCharacter(play, command.character);
  const adding = command.type === 'add-equipment';
  const rest = character.equipment.filter((name) => !sameName(name, command.name));
  const carried = rest.length < character.equipment.length;
  if (adding === carried) {
    refuse('unchanged', `${character.name} ${carried ? 'already has' : 'does not have'} ${command.name}.`);
  }
  if (adding) mustHaveRoom(rest, 'pieces of equipment on one sheet');
  const equipment = adding ? [...rest, command.name] : rest;
  play.emit({ type: 'character-changed', character: character.id, changes: { equipment } });
  report(play, say`${who(character)} ${adding ? 'carries' : 'no longer carries'} ${command.name}`);
}
