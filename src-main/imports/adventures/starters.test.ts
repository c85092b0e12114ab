import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STARTER_MAP, STARTERS } from '@shared/adventure/starters';
import { ELEMENTS } from '@shared/cards';
import type { Skill } from '@shared/fortunes-wheel/sheets';
import { GAME_IDS, PLAY_STYLE_IDS, type GameId } from '@shared/games';
import { tempFolder } from '../../campaign/campaign.testkit';
import { sharp } from '../../imaging/sharp';
import { picturesIn } from '../../saves/pictures';
import { readTiles } from '../../saves/tiles';
import { adventureFrom, AdventureTable } from './adventure.testkit';
import { readStarter, STARTER_FILES, starterFor } from './starters';
import { writeAdventure } from './write-adventure';

function withEveryHero(game: GameId) {
  const table = new AdventureTable(STARTER_FILES[game], { game });
  table.known.heroes.forEach((_hero, hero) => table.go({ type: 'take', hero }));
  expect(table.state.game.characters).toHaveLength(4);
  return table;
}

describe.each(GAME_IDS)('the starter adventure of %s', (game) => {
  it('reads with no mistakes and no advice, and survives a round trip', () => {
    const reading = readStarter(game);
    expect(reading).toMatchObject({
      mistakes: [],
      notes: [],
      adventure: { game, title: STARTERS[game].title },
    });
    expect(adventureFrom(writeAdventure(reading.adventure!))).toEqual(reading.adventure);
  });

  it('comes with its pictures, a handout, and a map that is already cut', async () => {
    const folder = tempFolder();
    const { parts } = await starterFor(game, folder);
    const pictures = parts.flatMap(({ picture }) => picture ?? []);
    expect(pictures).toHaveLength(3);
    expect(parts.some(({ kind }) => kind === 'handout')).toBe(true);
    const map = parts.find(({ kind }) => kind === 'map')!;
    expect(await sharp(readFileSync(`${folder}/pictures/${map.picture}`)).metadata()).toMatchObject(
      STARTER_MAP,
    );
    const [{ pixels, files }] = map.tiles!.levels;
    expect(picturesIn(folder).sort()).toEqual([...pictures, ...files].sort());
    const tiles = (await Promise.all(files.map((file) => readTiles(folder, file)))).flat();
    expect(tiles).toHaveLength((STARTER_MAP.width * STARTER_MAP.height) / pixels ** 2);
    expect(await sharp(tiles.at(-1)).metadata()).toMatchObject({ width: pixels, height: pixels });
  });

  it('ends whichever choices are taken, in every style, and between them they reach every part', () => {
    const seen = new Set<string>();
    let word = 7;
    for (let run = 0; run < 24; run++) {
      const table = new AdventureTable(STARTER_FILES[game], {
        game,
        style: PLAY_STYLE_IDS[run % 3],
        seed: run,
      });
      table.go({ type: 'take', hero: run % 4 });
      table.go({ type: 'begin' });
      for (let steps = 0; table.view.adventure!.stage === 'playing'; steps++) {
        expect(steps).toBeLessThan(30);
        const { length } = table.choices;
        word = (word * 48271) % 0x7fffffff;
        // Every fourth table loses most tests, so that the clock runs out.
        const losing =
          run % 4 === 0
            ? table.choices.findIndex((label) => /lost|short|apart|beaten|Spare/.test(label))
            : -1;
        table.go({ type: 'choose', choice: losing < 0 ? word % length : losing });
      }
      table.expectWholeDeck();
      for (const { name } of table.known.reached) seen.add(name);
    }
    const steps = readStarter(game).adventure!.parts.filter(({ kind }) => kind !== 'hero');
    expect(steps.map(({ name }) => name).filter((name) => !seen.has(name))).toEqual([]);
  });
});

it('gives Fortunes Wheel characters whom the cards could have made', () => {
  for (const { elements, skills, fortune } of withEveryHero('fortunes-wheel').state.game.characters) {
    for (const element of ELEMENTS) {
      const points = skills
        .filter((skill: Skill) => skill.element === element)
        .map((skill: Skill) => skill.points);
      expect(points.reduce((sum: number, each: number) => sum + each)).toBe(elements[element].score);
      expect(elements[element].card).not.toBeNull();
    }
    const card = fortune.points - ELEMENTS.reduce((sum, element) => sum + elements[element].score, 0);
    expect(card).toBeGreaterThanOrEqual(0);
    expect(card).toBeLessThanOrEqual(21);
  }
});

it('gives Exalted characters who have spent every budget exactly', () => {
  const table = withEveryHero('exalted-fate');
  for (const { id, sheet } of table.state.game.characters) {
    const { notices, budgets } = table.query({ type: 'sheet', character: id, sheet });
    expect(notices, sheet.name).toEqual([]);
    expect(budgets.length).toBeGreaterThan(5);
  }
});
