import { parseCard } from '@shared/card-names';
import type { FortunesCommand, FortunesQuery } from '@shared/fortunes-wheel/commands';
import type { Forecast, FortunesView } from '@shared/fortunes-wheel/views';
import { unwrap } from '@shared/outcome';
import { TestTable } from '../campaign/table.testkit';
import { fortunesWheel } from './game';
import type { FortunesState } from './state';

export const card = (code: string) => unwrap(parseCard(code));

/** Figures in Wheel order: Fire, Earth, Water, Air. */
export const four = (fire, earth, water, air) => ({ fire, earth, water, air });

export const difficulty = (value, more = {}) => ({ kind: 'difficulty', value, ...more });

export class FortunesTable extends TestTable<
  FortunesState,
  FortunesCommand,
  FortunesView,
  FortunesQuery,
  Forecast
> {
  constructor(settings = {}) {
    super('fortunes-wheel', fortunesWheel, settings);
  }

  get game() {
    return this.view.game;
  }

  get lastEntry() {
    return this.journal.at(-1);
  }

  sheet(id) {
    return this.game.characters.find((character) => character.id === id);
  }

  fortune(id) {
    return this.sheet(id).fortune.points;
  }

  energy(id, element) {
    return this.sheet(id).elements[element].energy;
  }

  set(option, value) {
    this.do({ type: 'set-option', option, value });
  }

  /** A character as typed in. Only one with a `hand` is a player's. */
  enter(name, scores, { fortune = null, hand = '', skills = [] } = {}) {
    this.play({ type: 'enter-character', name, scores, fortune, player: hand !== '' }, { cards: hand });
    const character = this.game.characters.at(-1).id;
    for (const [skill, element, points] of skills) {
      this.play({ type: 'set-skill', character, name: skill, element, points });
    }
    return character;
  }

  edge(name, owner, properties) {
    this.play({ type: 'add-edge', name, owner, properties });
    return this.game.edges.at(-1).id;
  }

  /** Plays a command, and accepts its result if it waits. */
  resolve(command, cards = '') {
    this.play(command, { cards });
    if (this.game.action?.stage === 'settling') this.play({ type: 'settle' });
  }
}
