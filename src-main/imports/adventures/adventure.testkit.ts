import { expect } from 'vitest';
import type { AdventureCommand } from '@shared/adventure/commands';
import type { GameId, PlayStyle } from '@shared/games';
import { TestTable } from '../../engine/campaign/table.testkit';
import { knownOf } from '../../engine/campaign/adventure/view';
import { RULES } from '../../engine/games';
import { readAdventure } from './read-adventure';

export const MILL = `# The Mill

- Game: Fortunes Wheel
- Author: A. Miller

Something is grinding at night.

## Backstory

> The mill has been shut for a year.

The miller is under the wheel.

## Goal

Stop the wheel

## Locations

### The Yard

- Brings in: Midnight

> Nettles, and a *locked* door.

The key is in the trough.

> [!TIP]
> Try the door.

- Search the trough -> The Trough
- Unlock the door -> The Loft (if Iron key)

### The Loft

- Brings in: Dusty, the miller
- Advances: Midnight by 2
- Distraction: Flour dust 2

> Something white sits up.

- Go down -> The Yard
- Pull the brake -> Silence

## Passages

### The Trough

- Brings in: Iron key

> Cold water, and something colder.

### Silence

- Ending: success

> The wheel stops.

## Events

### An Owl

- When: scene 2

> An owl leaves.

### Twelve

- When: Midnight is full

> The stones begin to turn.

### A Neighbour

- When: by hand

> Someone calls from the lane.

## Clocks

### Midnight

- Segments: 4

## Characters

### Dusty, the miller

- Role: ghost
- Fire: 6
- Fire skills: Grumbling 2

> White from head to foot.

## Items

### Iron key

- Edge: Power 1, Durability 6

> Rusty.

## Ready-made characters

### Nan

- Fire: 3
- Earth: 8 of Cups Night
- Water: 9
- Air: 2
- Fortune: 28
`;

export function adventureFrom(text: string) {
  const { adventure, mistakes } = readAdventure(text);
  expect(mistakes).toEqual([]);
  return adventure!;
}

export class AdventureTable extends TestTable<unknown, unknown, unknown, unknown, unknown> {
  constructor(
    text: string,
    { game = 'fortunes-wheel' as GameId, style = 'solo' as PlayStyle, seed = 1 } = {},
  ) {
    super(game, RULES[game], { style, seed });
    this.go({ type: 'load', adventure: adventureFrom(text) });
  }

  get choices() {
    return this.view.adventure!.choices;
  }

  get known() {
    return knownOf(RULES[this.state.gameId], this.state)!;
  }

  get titles() {
    return this.journal.map(([title]) => title);
  }

  go(command: AdventureCommand) {
    return this.do({ type: 'adventure', command });
  }

  cannot(command: AdventureCommand) {
    const tried = this.attempt({ type: 'adventure', command });
    if (tried.ok) throw new Error(`Accepted: ${command.type}`);
    return tried.refusal.message;
  }

  choose(label: string) {
    expect(this.choices).toContain(label);
    return this.go({ type: 'choose', choice: this.choices.indexOf(label) });
  }

  idOf(name: string) {
    return this.state.adventure!.text.parts.find((part) => part.name === name)!.id;
  }
}
