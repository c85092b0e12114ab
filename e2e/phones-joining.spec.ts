import { Player } from './fortunes-wheel';
import { expect, test } from './phones';

test('a phone and a TV join, and follow the laptop', async ({ app, phones }) => {
  await app.newCampaign('The Salt Bell', 'fortunes-wheel', 'gm');
  await new Player(app).typeIn('Odile', { Fortune: 20 });
  const [odile] = await phones.join('Odile');
  await expect(odile.getByRole('heading', { level: 1 })).toContainText('Odile');
  const tv = await phones.joinAsDisplay();
  await expect(tv.getByRole('region', { name: 'Table' })).toBeVisible();
});
