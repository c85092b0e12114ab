import { freeName, nextInGroup } from '@shared/conflicts';
import type { CommandOf } from '@shared/exalted-fate/commands';
import { MOST, type Sheet } from '@shared/exalted-fate/sheet';
import { aboutKey } from '@shared/notebook';
import { refuse } from '@shared/outcome';
import { figure } from '@shared/words';
import { say } from '../campaign/lines';
import { settle } from './aftermath';
import { specialtiesOf } from './advantages';
import { aspectsOf, removeAspects } from './aspects';
import { flawIn } from './charm-design';
import { keepLike } from '../campaign/world/private-sheets';
import { join, setFighters } from './conflict';
import { refreshEssence } from './essence';
import { refreshOf } from './fate-points';
import { characterIn } from './lookup';
import { forgetHanded } from './handing-over';
import { clearTable } from './sessions';
import { changeLines, sheetLines } from './sheet-report';
import { MOST_WITHOUT_ARTIFACT } from './sorcerer';
import type { Character, ExaltedPlay } from './state';
import { named, namedInTurn } from './wording';

/** `played` is what someone brings from another campaign. */
export function addCharacter(play: ExaltedPlay, sheet: Sheet, played: Partial<Character> = {}): Character {
  mustMakeSense(sheet);
  if (play.game.characters.length >= MOST.characters) {
    refuse('cast-full', `A cast holds at most ${figure(MOST.characters)} characters. Remove someone first.`);
  }
  const id = play.newId();
  const fate = refreshOf(play.campaign, { sheet });
  const stress = { body: 0, mind: 0, spirit: 0 };
  play.emit({
    type: 'character-added',
    added: {
      id,
      sheet,
      fate,
      essence: 0,
      stress,
      effects: [],
      uses: {},
      experience: [],
      unwritten: null,
      gains: {},
      ...played,
    },
  });
  return characterIn(play.game, id);
}

export function createCharacter(play: ExaltedPlay, sheet: Sheet): void {
  const character = addCharacter(play, sheet);
  const { id } = character;
  const { lines, dice } = sheet.chosen ? refreshEssence(play, character) : { lines: [], dice: [] };
  play.record({
    kind: 'character',
    title: say`${named(character)} joins the story`,
    dice,
    lines: [...sheetLines(sheet), ...lines.filter(({ role }) => role === 'working')],
    notes: [{ label: 'Description', key: aboutKey(id) }],
  });
}

/** "Guard × 5" is Guard 1 to Guard 5, with one entry between them unless each must roll for Essence. */
export function createGroup(play: ExaltedPlay, { sheet, count, side }: CommandOf<'create-character'>): void {
  const before = play.game.characters.length;
  const next = (): Sheet => ({
    ...sheet,
    name: nextInGroup(sheet.name, sheetsIn(play)),
  });
  if (count === 1) createCharacter(play, sheet);
  else for (let made = 0; made < count; made++) (sheet.chosen ? createCharacter : addCharacter)(play, next());
  const group = play.game.characters.slice(before);
  if (count > 1) play.label = `${sheet.name} × ${count} join the story`;
  if (count > 1 && !sheet.chosen)
    play.record({
      kind: 'character',
      title: say`${namedInTurn(group)} join the story`,
      lines: sheetLines(sheet),
    });
  if (side) for (const { id } of group) join(play, id, side);
}

/** Another of the same kind, unhurt, on the same side. A copy of a player's character is nobody's. */
export function duplicateCharacter(play: ExaltedPlay, { id, sheet }: Character): void {
  const before = play.game.characters.length;
  createGroup(play, {
    type: 'create-character',
    sheet: { ...sheet, name: freeName(sheet.name, sheetsIn(play)), player: false },
    count: 1,
    side: play.game.fighters.find((each) => each.id === id)?.side ?? null,
  });
  const copies = play.game.characters.slice(before).map((copy) => copy.id);
  keepLike(play, id, copies);
}

function sheetsIn({ game }: ExaltedPlay): Sheet[] {
  return game.characters.map(({ sheet }) => sheet);
}

export function editCharacter(play: ExaltedPlay, character: Character, sheet: Sheet): void {
  mustMakeSense(sheet);
  if (JSON.stringify(sheet) === JSON.stringify(character.sheet)) return;
  const lines = changeLines(character.sheet, sheet);
  play.emit({ type: 'sheet-written', character: character.id, sheet });
  play.record({ kind: 'change', title: say`${named(character)}’s sheet is changed by hand`, lines });
}

/** Off the table, and out of the conflict. */
export function withdraw(play: ExaltedPlay, id: string): void {
  const { lastRoll, essenceRoll } = play.game;
  const parties = lastRoll
    ? [lastRoll.actor, ...(lastRoll.against.kind === 'opponent' ? [lastRoll.against] : [])]
    : [];
  const involved = parties
    .flatMap((side) => [side, ...side.sources])
    .some((each) => 'character' in each && each.character === id);
  if (involved) {
    settle(play);
    play.emit({ type: 'last-roll-forgotten' });
  }
  if (involved || essenceRoll?.character === id) clearTable(play);
  if (JSON.stringify(play.game.handed).includes(`"${id}"`)) forgetHanded(play);
  setFighters(
    play,
    play.game.fighters.filter((each) => each.id !== id),
  );
}

export function removeCharacter(play: ExaltedPlay, character: Character): void {
  const { id } = character;
  forgetHanded(play);
  withdraw(play, id);
  removeAspects(play, ({ on }) => on === id);
  for (const each of play.game.conjured.filter(({ caster }) => caster === id)) {
    play.emit({ type: 'conjured-dismissed', id: each.id });
  }
  play.record({ kind: 'change', title: say`${named(character)} leaves the story` });
  play.emit({ type: 'character-removed', id });
}

/** Budgets only give notices. These faults would leave something on the sheet that could not be played. */
export function mustMakeSense(sheet: Sheet): void {
  if (sheet.pools.sorcerer > MOST_WITHOUT_ARTIFACT && !sheet.artifact) {
    refuse('needs-artifact', `Sorcerer stops at ${MOST_WITHOUT_ARTIFACT} dice without an Artifact.`);
  }
  for (const charm of sheet.charms) {
    const flaw = flawIn(charm);
    if (flaw) refuse('flawed-charm', `${charm.name}: ${flaw}`);
  }
  for (const { name, charms } of sheet.combos) {
    const known = sheet.charms.filter(({ id }) => charms.includes(id));
    if (known.length < charms.length)
      refuse('flawed-combo', `${name} must be made of different Charms from this sheet.`);
  }
  for (const list of [aspectsOf(sheet), specialtiesOf(sheet), [...sheet.charms, ...sheet.combos]]) {
    const clash = list.findLast((item, index) => list.findIndex(({ id }) => id === item.id) < index);
    if (clash)
      refuse(
        'listed-twice',
        `${clash.name} clashes with something else on the sheet. Remove it and add it again.`,
      );
  }
}
