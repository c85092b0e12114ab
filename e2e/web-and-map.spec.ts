import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Locator } from '@playwright/test';
import sharp from 'sharp';
import { expect, test, type App } from './app';
import { Group } from './group';

async function show(app: App, view: 'Web' | 'Map') {
  await app.button('World').click();
  await app.page.getByRole('radio', { name: view }).click();
}

/** A point given as parts of a thing's width and height. */
async function pointOn(thing: Locator, across = 0.5, down = 0.5): Promise<[number, number]> {
  const { x, y, width, height } = (await thing.boundingBox())!;
  return [x + width * across, y + height * down];
}

async function drag({ page: { mouse } }: App, from: [number, number], to: [number, number]) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
  await mouse.up();
}

async function choose(app: App, menu: string, item: string) {
  await app.button(menu).click();
  await app.page.getByRole('menuitem', { name: item }).click();
}

/** How many of the map's painted pixels are of this colour, or near it. */
function painted(app: App, colour: number[]) {
  return app.page
    .getByRole('application')
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement, wanted) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4)
        if (data[at + 3]! > 200 && wanted.every((part, index) => Math.abs(data[at + index]! - part) < 24))
          count++;
      return count;
    }, colour);
}

test('the sample’s web and map are arranged, tied, inked and looked back on, and kept', async ({ app }) => {
  const web = () => app.page.getByRole('application', { name: 'The web' });
  const card = (name: string) => web().getByRole('button', { name, exact: true });
  const pin = (name: string) => app.page.getByRole('button', { name: new RegExp(`^${name}, at `) });
  const slider = () => app.page.getByRole('slider', { name: 'As it stood at' });
  const tool = (name: string) => app.page.getByRole('radio', { name, exact: true }).click();
  const RED = [0x9c, 0x32, 0x20];
  await app.button('Fortunes Wheel sample').click();
  await show(app, 'Web');
  await expect(card('The Sexton')).toHaveAccessibleDescription(
    /The Sexton keeps The Chapel.*Shares \d scenes? with/,
  );

  await drag(app, await pointOn(card('Widow Hale')), await pointOn(card('The Sexton')));
  await app.page.getByRole('textbox', { name: 'How they are tied' }).fill('suspects');
  await app.page.keyboard.press('Enter');
  await expect(card('Widow Hale')).toHaveAccessibleDescription(/Widow Hale suspects The Sexton/);
  const place = () => card('The Quay').evaluate((button) => button.parentElement!.style.translate);
  const before = await place();
  await card('The Quay').press('ArrowLeft');
  await expect(app.button('Undo')).toHaveAttribute('title', /Arrange the web/);
  const arranged = await place();
  expect(arranged).not.toBe(before);

  await app.button('List').click();
  await expect(slider()).toBeInViewport({ ratio: 1 });
  await choose(app, 'More for the card The Quay', 'Tie to…');
  await app.page.getByRole('textbox', { name: 'How they are tied' }).fill('remembers');
  await app.page.getByRole('combobox', { name: 'To whom or what' }).fill('Tam');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('group', { name: 'The Ringer' })).toContainText(
    'The Quay remembers The Ringer',
  );
  await choose(app, 'More for the card The Ringer', 'Focus');
  await expect(card('Alderman Crake')).toBeHidden();
  await app.expectAccessible();
  await app.button('Show everyone').click();
  await app.button('List').click();

  await slider().press('Home');
  await expect(card('The Sexton')).toBeHidden();
  await expect(card('Widow Hale')).not.toHaveAccessibleDescription(/suspects/);
  await tool('Map');
  await expect(pin('The Quay')).toBeVisible();
  await expect(pin('The Chapel')).toBeHidden();
  await expect(app.page.getByRole('radio', { name: 'Ink' })).toBeDisabled();
  await app.button('Now').click();
  await app.button('Go into Inside the chapel').click();
  await expect(pin('The Ringer')).toBeVisible();
  await app.button('Back up to Gannet Sound').click();

  const map = app.page.getByRole('application', { name: 'Map of Gannet Sound' });
  await expect(pin('Widow Hale')).toHaveAccessibleName('Widow Hale, at B4');
  const [x, y] = await pointOn(pin('Widow Hale'));
  await drag(app, [x, y], [x, y - 100]);
  await expect(pin('Widow Hale')).toHaveAccessibleName('Widow Hale, at B3');
  const plain = await painted(app, RED);
  await tool('Ink');
  await tool('Red ink');
  await tool('Broad');
  await drag(app, await pointOn(map, 0.6, 0.75), await pointOn(map, 0.7, 0.75));
  await expect.poll(() => painted(app, RED)).toBeGreaterThan(plain + 200);
  await tool('Erase');
  await drag(app, await pointOn(map, 0.65, 0.74), await pointOn(map, 0.65, 0.76));
  await expect(app.button('Undo')).toHaveAttribute('title', /Erase on Gannet Sound/);
  await expect.poll(() => painted(app, RED)).toBeLessThan(plain + 20);
  await app.button('Undo').click();
  await expect.poll(() => painted(app, RED)).toBeGreaterThan(plain + 200);

  await expect(app.page.getByRole('radiogroup', { name: 'Tool' }).locator('[title*=players]')).toHaveCount(0);
  await tool('Pin');
  await app.page.mouse.click(...(await pointOn(map, 0.5, 0.9)));
  await app.page.getByRole('textbox', { name: 'Who or what is here' }).fill('Zennor Stack');
  await expect(app.page.getByRole('radio', { name: 'A new place, “Zennor Stack”' })).toBeChecked();
  await app.button('Pin it').click();
  await pin('Zennor Stack').click();
  await expect(app.page.getByRole('heading', { name: 'Zennor Stack' })).toBeVisible();

  await app.restart();
  await expect(pin('Widow Hale')).toHaveAccessibleName('Widow Hale, at B3');
  await expect.poll(() => painted(app, RED)).toBeGreaterThan(plain + 200);
  await choose(app, 'More for this map', 'Delete this map');
  await expect(pin('Zennor Stack')).toBeHidden();
  await app.button('Undo it').click();
  await expect(pin('Zennor Stack')).toBeVisible();
  await tool('Web');
  await expect.poll(place).toBe(arranged);
});

test('a GM brings a picture under fog, and a player’s window gets only what is lifted', async ({ app }) => {
  const { page } = app;
  const group = new Group(app);
  const [BLUE, MAGENTA] = [
    [0, 0, 255],
    [255, 0, 255],
  ];
  // Its first square is blue, but for a pair of lines a pixel wide, and all the rest is magenta.
  const picture = async (name: string, width: number) => {
    const shapes = `<rect width="100%" height="100%" fill="#f0f"/><rect width="1000" height="330" fill="#00f"/>
      <path d="M500 0h1v330h-1zM502 0h1v330h-1z" fill="#fff"/><path d="M498 0h2v330h-2zM501 0h1v330h-1zM503 0h2v330h-2z"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="330">${shapes}</svg>`;
    await sharp(Buffer.from(svg)).toFile(join(app.home, name));
    await page.getByRole('dialog').locator('[type=file]').setInputFiles(join(app.home, name));
  };
  await app.newCampaign('Fog', 'exalted-fate', 'gm');
  await page.evaluate(async (campaign) => {
    const sheet = { name: 'Ana', chosen: true, traits: { body: 2, mind: 2, spirit: 2 } };
    const command = { type: 'game', command: { type: 'create-character', sheet } } as const;
    await window.wheelhouse.invoke('campaign:command', { campaign, id: 'ana', expect: 0, command });
  }, basename(app.campaignDir));
  await page.reload();
  await show(app, 'Map');
  await app.button('New map').click();
  await picture('Too wide.png', 8001);
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'Too wide.png is 8,001 × 330 pixels. The most is 8,000 a side.',
  );
  await picture('The long shore.png', 8000);
  await page.getByRole('checkbox', { name: 'Begin under fog' }).check();
  await app.button('Make the map').click();
  const map = page.getByRole('application', { name: 'Map of The long shore' });
  await expect(map).toBeVisible({ timeout: 30_000 });

  // By the list, and then by the cursor, which begins in the middle.
  await app.button('List').click();
  const list = page.getByRole('region', { name: 'The long shore as a list' });
  await app.button('Pin here').click();
  await page.getByRole('textbox', { name: 'Who or what is here' }).fill('Beacon');
  await page.keyboard.press('Enter');
  await app.button('Party here').click();
  await app.button('Lift its fog').click();
  await expect(list.getByRole('combobox', { name: 'Square' }).locator(':checked')).toHaveText('A1');
  await page.getByRole('radio', { name: 'Pin', exact: true }).click();
  await map.press('ArrowRight');
  await map.press('Enter');
  await page.getByRole('textbox', { name: 'Who or what is here' }).fill('Wreck');
  await page.keyboard.press('Enter');
  await expect(list.getByRole('list', { name: 'Pins' })).toContainText(/Wreck\s+E1, under fog/);
  await choose(app, 'More for the pin Wreck', 'Change or move…');
  await page.getByRole('dialog').getByRole('combobox', { name: 'Square' }).selectOption('G1, under fog');
  await app.button('Save').click();
  await expect(list.getByRole('list', { name: 'Pins' })).toContainText(/Wreck\s+G1, under fog/);
  await app.expectAccessible();

  await group.sit('Ana');
  await show(app, 'Map');
  await expect(page.getByRole('button', { name: 'Beacon, at A1' })).toBeVisible();
  await expect.poll(() => painted(app, BLUE)).toBeGreaterThan(500);
  expect(await painted(app, MAGENTA)).toBe(0);
  expect(await page.content()).not.toContain('Wreck');
  await expect(page.getByRole('radio', { name: 'Lift fog' })).toBeDisabled();

  const kept = readdirSync(join(app.campaignDir, 'pictures'));
  expect(kept).not.toEqual([]);
  const given = await page.evaluate(
    async ([campaign, files]) => {
      const atlas = await window.wheelhouse.invoke('map:view', { campaign });
      const id = (atlas.ok && atlas.value.shown?.id) || '';
      const tiles = [];
      for (let block = 0; block < 4; block++) {
        const reply = await window.wheelhouse.invoke('map:tiles', { campaign, map: id, level: 2, block });
        tiles.push(...(reply.ok ? reply.value : []));
      }
      const pen = new OffscreenCanvas(167, 167).getContext('2d')!;
      pen.drawImage(await createImageBitmap(new Blob([tiles[2]!.bytes])), 0, 0);
      const greens = [...pen.getImageData(165, 9, 2, 1).data].filter((_, at) => at % 4 === 1);
      const served = await Promise.allSettled(
        files.map((file) =>
          Object.assign(new Image(), { src: `wheelhouse://pictures/${campaign}/${file}` }).decode(),
        ),
      );
      return {
        cells: tiles.map(({ cell }) => cell),
        lines: greens.map((green) => green > 127),
        served: served.map(({ status }) => status),
      };
    },
    [basename(app.campaignDir), kept] as const,
  );
  expect(given).toEqual({
    cells: [0, 1, 2, 3, 4, 5, 48, 49, 50, 51, 52, 53],
    lines: [false, true],
    served: Array(kept.length).fill('rejected'),
  });
  await expect.poll(() => app.errors).toEqual(Array(kept.length).fill(expect.stringContaining('404')));
  app.errors.length = 0;
});
