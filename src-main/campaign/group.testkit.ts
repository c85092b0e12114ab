import { behindScreen } from '@shared/seats';
import { scriptedChance } from '../engine/chance/scripted';
import { TestCampaign } from './campaign.testkit';

/** A campaign on disk with several people round it. */
export class TestGroup extends TestCampaign {
  get view() {
    return this.campaign.view();
  }

  get seating() {
    return this.view.seating;
  }

  sit(seat) {
    this.campaign.sit(seat);
    return this;
  }

  screen(seat = 'host') {
    return this.sit(behindScreen(seat));
  }

  play(command, script?) {
    return this.campaign.command(this.move, { type: 'game', command }, script && scriptedChance(script));
  }

  arrange(command) {
    return this.do({ type: 'seating', command });
  }

  secretly(command, cards?) {
    return this.do({ type: 'secret', command }, cards);
  }

  /** Gives the character's id. In Fortunes Wheel, only one with a `hand` is a player's. */
  add(name, hand = '') {
    const scores = { fire: 5, earth: 5, water: 5, air: 5 };
    if (this.view.gameId === 'fortunes-wheel') {
      this.play({ type: 'enter-character', name, scores, fortune: 20, player: hand !== '' }, { cards: hand });
    } else {
      const traits = { body: 3, mind: 2, spirit: 2 };
      this.play({ type: 'create-character', sheet: { name, traits, chosen: hand !== '' } });
    }
    return this.view.notebook.cast.at(-1).id;
  }

  hand(character) {
    return this.view.game.characters.find(({ id }) => id === character).hand.map(({ id }) => id);
  }

  /** The lines of the last entry. */
  get lines() {
    const { result } = this.entries.at(-1);
    return result.lines.map(({ text }) => text.map((span) => span.strong ?? span.name ?? span).join(''));
  }
}
