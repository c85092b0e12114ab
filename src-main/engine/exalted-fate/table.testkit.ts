import type { ExaltedOrder, ExaltedQuery } from '@shared/exalted-fate/commands';
import type { ExaltedAnswer, ExaltedView } from '@shared/exalted-fate/views';
import { TestTable } from '../campaign/table.testkit';
import { exaltedFate } from './game';
import type { ExaltedState } from './state';

export const traits = (body, mind, spirit) => ({ body, mind, spirit });
export const pool = (name) => ({ kind: 'pool', pool: name });
export const target = (number) => ({ kind: 'target', target: number });
export const opponent = (character, trait = 'body', ...sources) => ({
  kind: 'opponent',
  character,
  trait,
  sources,
});
export const side = (character, trait, ...sources) => ({ character, trait, sources });

export class DiceTable extends TestTable<
  ExaltedState,
  ExaltedOrder,
  ExaltedView,
  ExaltedQuery,
  ExaltedAnswer
> {
  constructor(settings = {}) {
    super('exalted-fate', exaltedFate, settings);
  }

  /** One of the Dragon-Blooded, with 2 dice in each Trait and 40 Essence unless told otherwise. */
  add(sheet = {}, points = {}) {
    const character = this.create({ name: 'Sumi', traits: traits(2, 2, 2), ...sheet });
    this.play({ type: 'correct', character, essence: 40, ...points });
    return character;
  }

  addOpponent(name = 'Oru', dice = 1) {
    return this.create({ name, chosen: false, traits: traits(dice, dice, dice) });
  }

  create(sheet, dice?) {
    this.play({ type: 'create-character', sheet }, dice && { dice });
    return this.state.game.characters.at(-1).id;
  }

  roll(actor, against, dice?, more = {}) {
    this.play({ type: 'roll', actor, against, ...more }, dice && { dice });
  }

  power(character, power, more = {}) {
    this.play({ type: 'use-power', character, power, ...more });
  }

  plan(actor, against = target(10), more = {}) {
    return this.query({ type: 'roll', actor, against, ...more });
  }

  /** "3 Scarlet, 2 bonus", or why the roll cannot be made. */
  dice(actor, against?, more?) {
    const { why, sides } = this.plan(actor, against, more);
    return why ?? sides[0].dice;
  }

  of(id) {
    return this.view.game.characters.find((character) => character.id === id);
  }

  stress(id) {
    return this.of(id).traits.map(({ stress }) => stress);
  }

  get choice() {
    return this.view.game.choice;
  }

  get verdict() {
    const { text, detail } = this.view.table.centre.verdict;
    return `${text}: ${detail}`;
  }

  get entry() {
    return this.journal.at(-1);
  }
}
