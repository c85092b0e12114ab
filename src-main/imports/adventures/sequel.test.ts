import { expect, test } from 'vitest';
import { subjectsIn } from '@shared/subjects';
import { adventureFrom, AdventureTable, MILL } from './adventure.testkit';

function playToTheLoft(table: AdventureTable) {
  table.go({ type: 'take', hero: 0 });
  table.go({ type: 'begin' });
  table.choose('Search the trough');
  table.choose('Unlock the door');
}

const namesIn = (table: AdventureTable) => subjectsIn(table.view.world).map(({ name }) => name);

test('a sequel reuses the people, places and items of the campaign, and sets its own goal', () => {
  const table = new AdventureTable(MILL);
  playToTheLoft(table);
  table.choose('Pull the brake');
  const [, { id: miller }] = table.view.world.cast;
  table.do({
    type: 'subject',
    command: { type: 'describe', subject: miller, name: 'Old Dust', aliases: ['Dusty, the miller'] },
  });
  table.do({ type: 'end-session' });
  const before = namesIn(table);

  table.go({ type: 'load', adventure: adventureFrom(MILL.replace('# The Mill', '# The Mill Again')) });
  playToTheLoft(table);
  expect(namesIn(table)).toEqual([...before, 'Stop the wheel']);
  expect(table.view.game['edges']).toHaveLength(1);
  expect(table.view.world.cast[1]).toMatchObject({ id: miller, presence: 'here' });
  expect(table.titles).toContain('Old Dust returns to the story');
  table.expectReplayToMatch();
});

test('someone who was only a name takes the adventure’s statistics', () => {
  const table = new AdventureTable(MILL);
  table.do({ type: 'subject', command: { type: 'make', kind: 'person', name: 'Dusty, the miller' } });
  const [{ id }] = table.view.world.cast;
  playToTheLoft(table);
  expect(table.view.game['characters'].filter(({ player }) => !player)).toMatchObject([
    { id, name: 'Dusty, the miller', elements: { fire: { score: 6 } } },
  ]);
});

test('a sequel does not offer a hero who is in the party already, nor bring back one who died', () => {
  const table = new AdventureTable(MILL, { style: 'gm' });
  table.go({ type: 'take', hero: 0 });
  const [{ id: subject }] = table.view.world.cast;
  table.go({ type: 'load', adventure: adventureFrom(MILL.replace('# The Mill', '# The Mill Again')) });
  expect(table.known.heroes[0].taken).toBe(true);
  table.do({ type: 'subject', command: { type: 'set-presence', subject, presence: 'dead' } });
  expect(table.known.heroes[0].lost).toBe('dead');
  expect(table.cannot({ type: 'take', hero: 0 })).toContain('is dead');
});
