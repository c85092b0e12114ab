import { expect, it } from 'vitest';
import { adventureFrom, AdventureTable, MILL } from './adventure.testkit';
import { readAdventure } from './read-adventure';
import { writeAdventure } from './write-adventure';

const pinned = (yard = 'The Plan at 25, 50') =>
  `${MILL}\n## Maps\n\n### The Plan\n`
    .replace('### The Yard\n\n', `$&- Pin: ${yard}\n`)
    .replace('### The Loft\n\n', '$&- Pin: The Plan at 100, 0\n')
    .replace('- Brings in: Iron key', '$&, The Plan');

it('a map gains a pin for each location that is reached, and none for those ahead', () => {
  const table = new AdventureTable(pinned());
  const map = () => table.state.atlas.maps[0];
  const pins = () =>
    map().pins.map(({ subject }) => table.state.notebook.topics.find(({ id }) => id === subject).name);
  table.go({ type: 'begin' });
  table.choose('Search the trough');
  expect(pins()).toEqual(['The Yard']);
  table.choose('Unlock the door');
  table.choose('Go down');
  expect(pins()).toEqual(['The Yard', 'The Loft']);
  expect(map().trail.map(({ x, y }) => `${x},${y}`)).toEqual(['1200,1800', '4799,0', '1200,1800']);
});

it('play goes on when the map has been removed', () => {
  const table = new AdventureTable(pinned());
  table.go({ type: 'begin' });
  table.choose('Search the trough');
  table.do({ type: 'map', command: { type: 'remove-map', map: table.state.atlas.maps[0].id } });
  table.choose('Unlock the door');
  expect(table.view.adventure.location).toBe('The Loft');
});

it('a pin survives a round trip', () => {
  const adventure = adventureFrom(pinned());
  expect(adventure.parts[0].pin).toMatchObject({ across: 25, down: 50 });
  expect(adventureFrom(writeAdventure(adventure))).toEqual(adventure);
});

it.each([
  ['The Loft at 1, 1', '“The Loft” is not a map.'],
  ['The Plan', 'The Sands at 40, 55'],
  ['The Plan at 101, 1', '100'],
])('“Pin: %s” is a mistake', (pin, message) => {
  expect(readAdventure(pinned(pin)).mistakes).toMatchObject([{ message: expect.stringContaining(message) }]);
});
