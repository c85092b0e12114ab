import { expect, test, type App } from './app';
import { ExaltedTable } from './exalted-table';
import { Group } from './group';

const HEROES = ['Rhen', 'Sumi', 'Ash'];
const GUARDS = [1, 2, 3, 4, 5].map((number) => `Guard ${number}`);

const prompt = (app: App, name: string | RegExp) => app.page.getByRole('form', { name });

/** Counts every click and key that reaches the window, but for the faces of dice. */
async function countInputs({ page }: App) {
  const counter = await page.evaluateHandle(() => {
    const counted = { inputs: 0 };
    const isFace = ({ key, target }: KeyboardEvent) =>
      /^\d$/.test(key) && (target as Element).matches('input.die');
    addEventListener('pointerdown', () => counted.inputs++, true);
    addEventListener('keydown', (event) => isFace(event) || counted.inputs++, true);
    return counted;
  });
  return () => counter.evaluate(({ inputs }) => inputs);
}

/** A guard's dice all show 1, and a hero's all show `face`. Then the result is kept, with its stress. */
async function throwAndKeep(app: App, attacker: string, face: string) {
  const { keyboard } = app.page;
  const dialog = app.page.getByRole('dialog', { name: 'Roll the dice' });
  await expect(dialog.getByRole('status')).toHaveText(attacker);
  await expect(dialog.getByRole('textbox').first()).toBeFocused();
  const all = await dialog.getByRole('textbox').count();
  const theirs = await dialog.getByRole('textbox', { name: /: / }).count();
  const [own, other] = HEROES.includes(attacker) ? [face, '1'] : ['1', face];
  await keyboard.type(own.repeat(all - theirs) + other.repeat(theirs));
  await keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(app.page.getByText(/If it is kept, Guard \d takes \d Body stress/)).toBeVisible();
  await keyboard.press('Enter');
  await expect(prompt(app, 'Reroll or keep?')).toBeHidden();
}

async function takeTurn(app: App, fighter: string, face = '2') {
  await expect(prompt(app, `${fighter}’s turn`)).toBeVisible();
  await app.page.keyboard.press('Enter');
  await throwAndKeep(app, fighter, face);
}

async function nextRound(app: App, round: number) {
  await expect(prompt(app, 'Everyone has acted.')).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expect(app.cast.getByRole('heading', { name: `Round ${round}` })).toBeVisible();
}

test('three fight five on real dice, a round takes at most 32 clicks and keys, and the end is offered', async ({
  app,
}, info) => {
  test.slow();
  const game = new ExaltedTable(app);
  await app.resize(1366, 768);
  await app.newCampaign('Knives', 'exalted-fate');
  for (const name of HEROES) {
    await game.write({ name, element: 'Fire', dice: { Body: 3, Soldier: 2 } });
    await game.save();
  }
  await game.addOpponent('Guard × 5', { Body: 4 });
  await new Group(app).useReal('dice');
  // The dialog would hand the focus back to this button, and Enter must go to the first turn instead.
  await app.button('Quick opponent').focus();
  await app.page.keyboard.press('o');
  await game.submit('Begin');
  await expect(app.button('Attack')).toBeFocused();
  for (const fighter of [...HEROES, ...GUARDS]) await takeTurn(app, fighter);

  const inputs = await countInputs(app);
  const before = await app.results.count();
  await nextRound(app, 2);
  await game.choose('Guard 5 in the conflict', 'Target for Rhen');
  await app.button('Roll the dice').click();
  await throwAndKeep(app, 'Rhen', '2');
  await expect(game.entry).toContainText('Guard 5: Body stress 1 → 2', { useInnerText: true });
  await expect(game.fighter('Rhen').getByRole('img', { name: 'Has acted' })).toBeVisible();
  for (const fighter of [...HEROES.slice(1), ...GUARDS]) await takeTurn(app, fighter);
  await expect(app.results).toHaveCount(before + 1 + 8);
  info.annotations.push({ type: 'clicks and keys', description: String(await inputs()) });
  expect(await inputs()).toBeGreaterThan(8);
  expect(await inputs()).toBeLessThanOrEqual(32);
  await expect(game.order).toHaveCount(8);
  for (const row of await game.order.all()) await expect(row).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();

  await nextRound(app, 3);
  await app.button('Change').click();
  await app.button('Other dice').click();
  await expect(app.page.getByRole('menuitem', { name: 'helps with Body' })).toHaveText([/^Sumi/, /^Ash/]);
  await app.page.keyboard.press('Escape');
  await app.button('Put the roll away').click();
  await game.line('Fire Anima').click();
  await expect(app.page.getByText('Close combat, so the Fire Anima counts.')).toBeVisible();
  await takeTurn(app, 'Rhen', '6');
  await expect(game.entry).toContainText('+ Fire Anima 5');
  await expect(game.fighter('Rhen')).toBeInViewport({ ratio: 1 });
  await app.restart();
  await expect(game.fighter('Guard 5')).toContainText('incapacitated');
  for (const fighter of ['Sumi', 'Ash', 'Guard 1', 'Guard 4']) await takeTurn(app, fighter, '6');
  await expect(prompt(app, 'Only the party is left standing.')).toBeVisible();
  await app.page.keyboard.press('Enter');
  await expect(game.order).toHaveCount(0);
  await app.button('Undo').click();
  await expect(game.order).toHaveCount(8);

  await app.button('Roll').click();
  await expect(game.builder).toBeVisible();
  await app.button('End scene').click();
  await expect(game.builder).toBeHidden();
});

test('a player sets their own defence, which an attacker at another seat sees and cannot change', async ({
  app,
}) => {
  const [game, group] = [new ExaltedTable(app), new Group(app)];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  await game.write({ name: 'Rhen', dice: {} });
  await game.save();
  await game.write({
    name: 'Sumi',
    element: 'Wood',
    school: 'House of Bells',
    dice: { Soldier: 3, Assassin: 1 },
  });
  await game.save();
  await game.correct('Sumi', { Essence: 20 });
  await group.sit('Sumi');
  await game.choose('More for Sumi', 'Usual defences');
  await game.dialog.getByRole('checkbox', { name: 'Assassin' }).check();
  await app.expectAccessible();
  await game.submit('Set');

  await group.sit('Rhen');
  await game.line('Body').click();
  await app.button('Oppose Sumi').click();
  const hers = game.builder.getByRole('group', { name: 'Sumi’s dice' });
  await expect(hers).toContainText('Assassin (1 bonus)');
  await expect(hers.getByRole('combobox')).toHaveCount(0);
  await app.button('Let them answer').click();
  await group.sit('Sumi');
  await game.choose('Add', 'Use Wood Anima');
  await game.choose('Add', 'Wood Anima (1 Scarlet)');
  await game.roll();
  await expect(game.entry).toContainText('Assassin (1 bonus), Wood Anima (1 Scarlet)');
  await game.choose('Sumi: invoke to reroll', 'Aspect of Wood');
  await expect(game.entry).toContainText('Sumi, rerolled');
  await expect(app.button('Keep')).toBeFocused();
});

test('Words of Power warns before it takes its user out, and a refresh offers a Breeding Aspect', async ({
  app,
}) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Ash', school: 'Heptagram', dice: { Mind: 2, Sorcerer: 3 } });
  await game.step('Specialties and Aspects');
  await game.list('Aspect', 'Old blood');
  await game.editor.getByRole('checkbox', { name: 'Breeding' }).check();
  await game.save();
  await app.button('Lock it').click();
  await expect(game.entry).toContainText(/FATE 5 → 4[^]*is locked[^]*Essence \d+ → \d+/);

  await game.line('Words of Power').click();
  await game.choose('More for the effect Words of Power', 'End it now');
  await game.line('Words of Power').click();
  await expect(game.dialog).toContainText('This deals 2 Mind stress, which takes Ash out');
  await game.submit('Cancel');
  await expect(game.line('Mind')).toContainText('1 stress');
});
