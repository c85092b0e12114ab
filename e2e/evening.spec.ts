import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { Adventurer } from './adventure-table';
import { Player } from './fortunes-wheel';
import { Group } from './group';
import { button, expect, fromMenu, tab, test } from './phones';

const WEIR = `# The Weir
- Game: Fortunes Wheel
## Locations
### The Bank
- Brings in: Warrant, Keeper

> Brown water.
## Handouts
### Warrant
![](warrant.png)

> Let the bearer pass.
## Maps
### Tunnels
- Fog: yes
## Characters
### Keeper
- Earth: 10

> Wet to the knees.
## Ready-made characters
### Brann
- Fire: 6
- Earth: 9
- Water: 4
- Air: 5
- Earth skills: Brawling 3
- Fortune: 100
`;

test('a prepared evening reaches a browser TV, and a phone whose player holds a real hand', async ({
  app,
  phones,
}) => {
  test.slow();
  const [story, group] = [new Adventurer(app), new Group(app)];
  writeFileSync(join(app.home, 'weir.md'), WEIR);
  await sharp({ create: { width: 90, height: 60, channels: 3, background: '#47a' } }).toFile(
    join(app.home, 'warrant.png'),
  );
  await app.newCampaign('Low Water', 'fortunes-wheel', 'gm');
  await story.open('Adventure');
  await story.openFrom(join(app.home, 'weir.md'));
  await app.button('Import an adventure…').click();
  await app.button('Carry on').click({ timeout: 60_000 });
  await app.button('Play Brann').click();
  const [brann] = await phones.join('Brann');
  const tv = await phones.joinAsDisplay();
  await fromMenu(brann, 'Hold my hand for real');
  await expect(brann.getByText('You hold four real cards')).toBeVisible();

  await app.button('Begin the adventure').click();
  await expect(tv.getByRole('img', { name: 'Warrant' })).toHaveJSProperty('naturalWidth', 90);
  await expect(tv.getByRole('complementary', { name: 'Results' })).toContainText(
    /Brown water[^]*Wet to the knees/,
  );

  await tab(brann, 'Story');
  await brann.getByRole('textbox', { name: 'What happens' }).fill('I pocket the key.');
  await brann.getByRole('button', { name: /secret/i }).tap();
  await button(brann, 'Add').tap();
  await expect(app.journal.getByText('Brann’s secret')).toBeVisible();
  // With large text, the adventure's guide leaves the story some room, and its box clear of the tabs.
  await brann.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const add = (await button(brann, 'Add').boundingBox())!;
  const tabs = (await brann.getByRole('navigation', { name: 'Pages' }).boundingBox())!;
  expect(add.y + add.height).toBeLessThanOrEqual(tabs.y);
  expect((await brann.locator('.story .scroller').boundingBox())!.height).toBeGreaterThan(120);
  await brann.evaluate(() => (document.documentElement.style.fontSize = ''));
  await tab(brann, 'Play');

  await group.useReal('cards');
  await group.run('Begin a conflict');
  await new Player(app).submit('Begin');
  await app.button('Pass').click();
  await expect(group.bar).toContainText('Brann acts in round 1. It is on their phone.');
  await button(brann, 'Take the turn').tap();
  // Two quick taps on one spot count as one.
  await brann.waitForTimeout(400);
  await button(brann, 'Act').tap();
  await brann.getByRole('textbox', { name: 'The card that Brann plays' }).fill('5 cups');
  await brann.keyboard.press('Enter');
  await brann.getByRole('dialog', { name: 'Draw a card' }).getByRole('textbox').fill('7 wands');
  await brann.keyboard.press('Enter');
  await expect(button(brann, /^Turn it to a win/)).toBeVisible();
  const blow = brann
    .getByRole('region', { name: 'Result' })
    .getByText(/Earth 9 →/)
    .first();
  expect((await blow.boundingBox())!.height).toBeLessThan(50);
  await app.button(/^Take \d+ damage/).click();

  await story.open('Adventure');
  await app.button('Lay it out').click();
  await expect(app.page.getByRole('application', { name: 'Map of Tunnels' })).toBeVisible();
  await expect(tv.locator('body')).not.toContainText('pocket');
});
