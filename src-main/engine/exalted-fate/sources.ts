import { slotOf, type Side, type Source } from '@shared/exalted-fate/rolls';
import { POOL_TERMS, type RolledPool } from '@shared/exalted-fate/terms';
import { refuse } from '@shared/outcome';
import { expertPart, specialtyPart, stuntPart } from './advantages';
import { leapPart, woodPart } from './anima';
import { commandPart } from './art-of-war';
import { aspectPart } from './aspects';
import { charmPart, lastingCharmParts, mustUsePool } from './charms';
import { decadencePart, wonDecadenceParts } from './decadence';
import { heldPart } from './experience';
import { disciplePart, martialArts, meditationPart, stylePart, vermilionPart } from './immaculate-monk';
import { characterIn } from './lookup';
import type { Part } from './parts';
import { commentaryPart } from './sorcerer';
import { sorceryParts } from './sorcery';
import type { ExaltedState } from './state';
import { helperPart, traitParts } from './traits';

const ONE_ONLY: Partial<Record<Source['kind'], string>> = {
  pool: 'Action Pools do not stack with each other, or with Immaculate Monk. Choose one.',
  expert: 'A roll takes one Expert Pool.',
  charm: 'A roll takes one Charm. Two at once take a Combo.',
  aspect: 'Each Aspect can be invoked once in a roll.',
};

function poolOf({ sources }: Side): RolledPool | null {
  return sources.find((source) => source.kind === 'pool')?.pool ?? null;
}

/** Everything that goes into one character's dice: what was chosen, and what comes by itself. */
export function partsOf(state: ExaltedState, side: Side, sorcery: boolean): Part[] {
  const character = characterIn(state, side.character);
  const pool = poolOf(side);
  const slots = side.sources.map(slotOf);
  const twice = side.sources.find((source, index) => slots.indexOf(slotOf(source)) < index);
  if (twice) refuse('twice', ONE_ONLY[twice.kind] ?? 'The same thing cannot count twice in one roll.');
  const own = [
    ...traitParts(character, side.trait),
    ...(sorcery ? sorceryParts(state, character, side) : []),
  ];
  const chosen = side.sources
    .filter(({ kind }) => !(sorcery && kind === 'pool'))
    .map((source): Part => ({ ...partOf(state, side, source), slot: slotOf(source) }));
  for (const { name, needs } of chosen) if (needs) mustUsePool(name, needs, pool);
  const fresh = side.sources.find((source) => source.kind === 'charm');
  return [
    ...own,
    ...chosen,
    ...wonDecadenceParts(state, character, side),
    ...(sorcery ? [] : lastingCharmParts(character, pool, fresh)),
  ];
}

export function partOf(state: ExaltedState, side: Side, source: Source): Part {
  const character = characterIn(state, side.character);
  const { sheet } = character;
  switch (source.kind) {
    case 'pool': {
      const { name } = POOL_TERMS[source.pool];
      const bonus = sheet.pools[source.pool];
      if (source.pool !== 'monk') return { name, bonus, note: bonus === 0 ? 'no dice' : '' };
      if (bonus === 0) refuse('not-known', `${sheet.name} has no dice in ${name}.`);
      const meditating = side.sources.some(({ kind }) => kind === 'meditation');
      return { name, bonus, explode: meditating ? 'none' : martialArts(sheet) };
    }
    case 'expert':
      return expertPart(sheet, source.id);
    case 'specialty':
      return specialtyPart(sheet, source.id);
    case 'aspect':
      return aspectPart(state, source);
    case 'charm':
      return charmPart(state, character, source, poolOf(side));
    case 'held':
      return heldPart(character, source.id);
    case 'helper':
      if (source.character === character.id)
        refuse('own-helper', `${sheet.name} cannot be their own helper.`);
      return helperPart(characterIn(state, source.character), source.trait);
    case 'bonus':
    case 'penalty':
      return { name: 'Situation', [source.kind]: source.dice };
    case 'stunt':
      return stuntPart(source.setback);
    case 'decadence':
      return decadencePart(state, character, source.own);
    case 'leap':
      return leapPart(character, side.trait);
    case 'wood':
      return woodPart(character, source.die);
    case 'meditation':
      return meditationPart();
    case 'disciple':
      return disciplePart(sheet);
    case 'vermilion-master':
      return vermilionPart(sheet);
    case 'style':
      return stylePart(sheet, source.element);
    case 'art-of-war':
      return commandPart(sheet);
    case 'irresistible-commentary':
      return commentaryPart(sheet);
  }
}
