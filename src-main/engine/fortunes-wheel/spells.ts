import { ELEMENT_NAMES } from '@shared/cards';
import type { CommandOf } from '@shared/fortunes-wheel/commands';
import { SPELL_PROPERTIES, type Character, type Spell } from '@shared/fortunes-wheel/sheets';
import type { CharacterView } from '@shared/fortunes-wheel/views';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import { remark, say } from '../campaign/lines';
import { assignOrDrawEach } from './drawn-numbers';
import { drainOf, priceOfCasting } from './casting';
import { mustBeStanding, ratingOf } from './elements';
import { fighterIn, IN_CONFLICT, mustBeAtPeace } from './fighters';
import { addItem, describe, propertiesFrom, whereabouts } from './items';
import { characterIn, heldItem, spellIn, spellsIn } from './lookup';
import { report, reportOnItem } from './report';
import type { FortunesPlay, FortunesState } from './state';

const KEPT = { rote: 'learnt by rote', tome: 'written in a tome', scroll: 'written on a scroll' } as const;

export function memoryOf(state: FortunesState, { id, elements }: Character): CharacterView['memory'] {
  const used = spellsIn(state).filter(({ owner, form }) => owner === id && form === 'rote').length;
  return { used, spells: elements.air?.score ?? 0, power: elements.earth?.score ?? 0 };
}

/** A spell that is found or given. One that is made comes from an extended task. */
export function addSpell(play: FortunesPlay, command: CommandOf<'add-spell'>): void {
  const { name, owner, effect, master, target, form } = command;
  const title = whereabouts(play, name, owner);
  const { value, cards } = assignOrDrawEach(play, command.properties, name, SPELL_PROPERTIES);
  const properties = propertiesFrom(value, () => false);
  const spell: Spell = {
    kind: 'spell',
    id: play.newId(),
    name,
    owner,
    effect,
    master,
    target,
    form,
    properties,
    fixed: false,
  };
  if (form === 'rote') mustMemorise(play.game, spell);
  if (form === 'rote' && owner && fighterIn(play.campaign.open ?? play.game, owner))
    mustBeAtPeace(play.campaign, characterIn(play.game, owner));
  addItem(play, spell);
  const nature = remark`A spell of ${ELEMENT_NAMES[master]} against ${ELEMENT_NAMES[target]}, ${KEPT[form]}.`;
  const price = priceOfCasting(play.campaign, spell);
  const cost = remark`Casting it here costs ${drainOf(spell)} ${ELEMENT_NAMES[master]}${price > 0 ? ` and ${price} Fortune` : ''}.`;
  report(
    play,
    title,
    [describe('spell', value), nature, ...(owner ? [cost] : []), ...(effect ? [remark`${effect}`] : [])],
    cards,
  );
}

export function keepSpell(play: FortunesPlay, { item, form }: CommandOf<'keep-spell'>): void {
  const spell = spellIn(play.game, heldItem(play, item).id);
  if (spell.owner) mustBeAtPeace(play.campaign, characterIn(play.game, spell.owner));
  else if (play.game.conflict) refuse('in-conflict', IN_CONFLICT);
  if (spell.owner) mustBeStanding(characterIn(play.game, spell.owner));
  if (spell.form === form) refuse('unchanged', `${spell.name} is already ${KEPT[form]}.`);
  if (form === 'rote') mustMemorise(play.game, spell);
  play.emit({ type: 'item-set', item: { ...spell, form } });
  reportOnItem(play, spell, say`${spell.name} is ${KEPT[form]}`);
}

function mustMemorise(state: FortunesState, spell: Spell): void {
  if (spell.owner === null) refuse('no-owner', 'Someone must have the spell before it can be memorised.');
  const character = characterIn(state, spell.owner);
  const [earth, air] = [ratingOf(character, 'earth').score, ratingOf(character, 'air').score];
  const power = spell.properties.fire.full;
  if (power > earth) {
    refuse(
      'too-powerful',
      `${character.name} has Earth ${earth}, too little to memorise a spell of Power ${power}.`,
    );
  }
  if (memoryOf(state, character).used >= air) {
    refuse('memory-full', `With Air ${air}, ${character.name} can memorise only ${counted(air, 'spell')}.`);
  }
}
