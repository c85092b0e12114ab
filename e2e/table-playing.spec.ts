import { expect } from '@playwright/test';
import { cast, compass, drawn, faceOff, HAND, rolled, viewOf } from '../src-renderer/table/tables.testkit';
import { test as inApp } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';
import { boxOf, tableIn, test } from './table/alone';
import { look, readCard, readDie } from './table/eyes';
import { openCanvas } from './table/hosts';

test.describe('the table alone', () => {
  const current = tableIn(openCanvas);

  test('everything on it has a twin that the keyboard reaches', async () => {
    const table = current();
    const { page } = table;
    await table.show({
      view: viewOf(compass(['major-18 cups-1n', 'coins-5n', '', 'major-16n'])),
      hand: HAND,
    });
    await expect(page.getByRole('button', { name: 'Deck, 64 cards. Draw one' })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Discards, 3 cards' })).toBeVisible();
    await expect(page.getByRole('group', { name: 'Known' })).toMatchAriaSnapshot(`
      - button "The Moon, Day"
      - button "Ace of Cups, Night"
      - button "Add a card to Known"
    `);
    for (let stop = 0; stop < 11; stop++) {
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    }
    expect((await table.calls()).join(', ')).toBe(
      'deck, discards, inspect major-18, inspect cups-1, add fire, inspect coins-5, add earth, add water, ' +
        'inspect major-16, add air, inspect wands-6',
    );

    await table.show({ view: viewOf(rolled(cast('a', 's62 e1x'))) });
    await expect(page.getByRole('list', { name: 'Ledaal Sumi' })).toMatchAriaSnapshot(`
      - listitem "Scarlet 6+2"
      - listitem "Ebon 1 (set aside)"
    `);
  });

  test('a card in the hand is played by a click or a drag, unless it is out of reach', async () => {
    const table = current();
    const { page } = table;
    await table.show({ view: viewOf(faceOff([], [])), hand: HAND, playable: true, speed: 0 });
    const hand = page.getByRole('group', { name: 'Odile’s hand' }).getByRole('button');
    const dragTo = async (index: number, y: number, before = async () => {}) => {
      await hand.nth(index).hover();
      await page.mouse.down();
      await page.mouse.move(400, y, { steps: 3 });
      await before();
      await page.mouse.up();
    };

    await hand.first().click();
    await dragTo(1, 250);
    expect(await table.calls()).toEqual(['play wands-6', 'play swords-8']);

    await dragTo(0, 760);
    await dragTo(2, 250, () => page.keyboard.press('Escape'));
    await dragTo(3, 250);
    await hand.last().click({ force: true });
    await expect(hand.last()).toBeDisabled();
    await expect(hand.last()).toHaveAccessibleDescription(/reaches only the first three/);
    await expect(page.getByText(/reaches only the first three/)).toBeVisible();
    expect(await table.calls()).toEqual([]);

    await hand.first().click({ button: 'right' });
    await page.getByRole('button', { name: 'Read card 4 large' }).click();
    await hand.nth(2).press('Enter');
    expect(await table.calls()).toEqual(['inspect wands-6', 'inspect major-10', 'play major-7']);
  });

  test('a total is held back until the dice land', async () => {
    const table = current();
    await table.show({ view: viewOf(rolled(cast('a', 's6'))), cues: [{ type: 'rolled' }], speed: 0.001 });
    const total = table.page.getByText('30', { exact: true }).locator('..');
    await expect(total).toHaveCSS('opacity', '0');
    await table.page.keyboard.press('Shift');
    await expect(total).toHaveCSS('opacity', '1');
  });

  test('a deal is heard, unless the volume is nothing', async () => {
    const table = current();
    const heard = await table.page.evaluateHandle(() => {
      const starts: number[] = [];
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when = 0) {
        starts.push(when);
        start.call(this, when);
      };
      return starts;
    });
    for (const volume of [0, 0.01]) {
      await table.show({ view: viewOf(compass()), cues: drawn('major-18'), speed: 4, volume });
      await table.atRest();
      expect(await heard.evaluate((starts) => starts.length > 0)).toBe(volume > 0);
    }
  });
});

inApp('the card that the app draws is the one in the journal', async ({ app }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await app.button('Deck, 78 cards. Draw one').click();
  const drawnCard = app.table.getByRole('group', { name: 'Drawn' }).getByRole('button').first();
  const title = (await drawnCard.getAttribute('aria-label'))!;
  await app.atRest();
  await expect.poll(async () => readCard(await look(app.page), await boxOf(drawnCard))).toBe(title);
  await expect(app.results.last()).toContainText(title);
  await app.expectAccessible();
});

inApp('typing in the journal does not redraw the table', async ({ app }) => {
  await new Player(app).openSample();
  await app.composer.click();
  await app.atRest();
  const canvas = await app.page.evaluateHandle(() => {
    const seen = { draws: 0 };
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...args: unknown[]) {
      seen.draws++;
      Reflect.apply(drawImage, this, args);
    };
    return seen;
  });
  const draws = () => canvas.evaluate((seen) => seen.draws);
  await expect(async () => {
    const before = await draws();
    await app.composer.pressSequentially('The tide turned. ', { delay: 30 });
    expect(await draws()).toBe(before);
  }).toPass({ timeout: 20_000 });
});

inApp(
  'the dice that land in the app are those in the journal, and one key rolls them again',
  async ({ app }) => {
    const game = new ExaltedTable(app);
    await game.begin({ name: 'Sumi', dice: { Spirit: 4, Courtier: 3 } });
    await game.save();
    await game.line('Spirit').click();
    await game.line('Courtier').click();
    await game.roll();
    for (const results of [2, 3]) {
      if (results === 3) await app.page.keyboard.press('g');
      await expect(app.results).toHaveCount(results);
      await app.atRest();
      const noted = (await game.diceIn(game.entry, 'Sumi')).map((die) => die.replace(' (set aside)', ''));
      expect(noted).toHaveLength(7);
      await expect(async () => {
        const sight = await look(app.page);
        const dice = await app.table.getByRole('list', { name: 'Sumi' }).getByRole('listitem').all();
        expect(await Promise.all(dice.map(async (die) => readDie(sight, await boxOf(die))))).toEqual(noted);
      }).toPass({ timeout: 20_000 });
    }
  },
);
