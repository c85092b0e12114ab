import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';
import { Player } from './fortunes-wheel';
import { Group } from './group';

const PARTY = ['Odile', 'Brann', 'Wren'];

test('three fight three with hands held for real, all from one player’s seat', async ({ app }) => {
  test.slow();
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('Toll', 'fortunes-wheel', 'gm');
  for (const name of PARTY) {
    await player.typeIn(name, { Earth: 45, Fortune: 100 });
    await player.learn(name, 'Brawling');
  }
  await player.typeIn('Guard × 3', { Earth: 30 });
  await group.arrange((dialog) => dialog.getByRole('radio', { name: 'Held for real' }).click());
  await expect(app.results.last()).toContainText(/Wren holds a real hand[^]*Draw four cards/);
  await expect(app.page.getByText('Shuffle the cards that have been played back')).toHaveCount(0);
  await group.sit('Odile');
  await group.run('Begin a conflict');
  await player.submit('Begin');

  const box = () => player.choosing.getByRole('textbox');
  const say = async (card: string) => {
    await expect(box()).toBeFocused();
    await app.page.keyboard.type(card);
    await app.page.keyboard.press('Enter');
  };
  const begin = async (tilt?: number) => {
    await expect(player.turn).toBeVisible();
    await app.page.keyboard.press('t');
    await expect(player.form).toBeVisible();
    if (tilt) await player.tilt(tilt);
    await app.page.keyboard.press('Enter');
  };
  const accept = async () => {
    await expect(player.result).toBeVisible();
    await app.page.keyboard.press('Enter');
    await expect(player.turn).toBeVisible();
  };

  await begin();
  await say('eight of swords reversed');
  await expect(app.page.getByText('Odile: draw one card.')).toBeVisible();
  await app.expectAccessible();
  await expect(app.results.last()).toContainText(/8 of Swords[^]*From a real deck/);
  await accept();

  await begin();
  await expect(player.choosing).toContainText(/Brann, play a card.\s*Brawling reaches the left two/);
  await app.restart();
  const display = await group.openDisplay();
  await box().focus();
  await say('8 swords');
  await expect(player.choosing).toContainText('8 of Swords has been played since the last shuffle');
  await app.expectAccessible();
  await say('7 cups');
  await expect(app.results.last()).toContainText('Called by Brann, and entered by Odile.');
  await expect(display.getByText(/Brann: draw one card/)).toBeVisible();
  await app.button('Undo').click();
  await player.choosing.getByRole('button', { name: 'Pick…' }).click();
  await player.dialog.getByRole('button', { name: '6 of Cups' }).click();
  await accept();

  await begin();
  await say('b');
  await expect(player.result).toBeVisible();
  await expect(app.page.getByText(': draw one card.')).toBeHidden();
  await accept();

  const cards = ['wands', 'coins'].flatMap((suit) => [10, 9, 8, 7, 6, 5, 4].map((rank) => `${rank} ${suit}`));
  // Wheelhouse may have drawn the card for a guard, and then the player has another.
  const playOne = async () => {
    await say(cards.shift()!);
    await expect(player.result.or(player.choosing.getByText(/is already/))).toBeVisible();
    if (await player.choosing.isVisible()) await say(cards.shift()!);
  };
  await group.useReal('cards');
  await begin(72);
  await expect(player.dialog.getByRole('status')).toHaveText(/draws blind/);
  await app.button('Let Wheelhouse draw it').click();
  await expect(player.choosing).toContainText(/Guard( \d)? has \d+[^]*No card can win/);
  await playOne();
  await expect(group.bar).toContainText('may shrug off the damage');
  await app.page.keyboard.press('s');
  await expect(app.results.last()).toContainText(/shrugs/);
  await expect(player.turn).toBeVisible();

  await group.arrange((dialog) =>
    dialog.getByRole('radiogroup', { name: 'Cards' }).getByRole('radio', { name: 'Wheelhouse’s' }).click(),
  );
  while (!(await player.turn.textContent())!.includes('left standing')) {
    await begin();
    await playOne();
    await accept();
  }
  await expect(player.turn).toContainText('Only the party is left standing');
  await app.page.keyboard.press('Enter');
  await app.button('End scene').click();
  await expect(app.page.getByText('Shuffle the cards that have been played back')).toBeVisible();
  await expect(app.button('Change seat from Odile')).toBeVisible();
});

test('three fight three on real dice, all from one player’s seat', async ({ app }) => {
  test.slow();
  const [game, group, { keyboard }] = [new ExaltedTable(app), new Group(app), app.page];
  await app.newCampaign('Knives', 'exalted-fate', 'gm');
  for (const name of PARTY) {
    await game.write({ name, element: 'Fire', dice: { Body: 3 } });
    await game.save();
  }
  await game.addOpponent('Guard × 3', { Body: 3 });
  await group.useReal('dice');
  const display = await group.openDisplay();
  await group.sit('Odile');
  await game.beginConflict();

  const prompt = (name: string | RegExp) => app.page.getByRole('form', { name });
  const dialog = app.page.getByRole('dialog', { name: 'Roll the dice' });
  const throwDice = async (own: string, other: string) => {
    await expect(dialog.getByRole('textbox').first()).toBeFocused();
    const all = await dialog.getByRole('textbox').count();
    const theirs = await dialog.getByRole('textbox', { name: /: / }).count();
    await keyboard.type(own.repeat(all - theirs) + other.repeat(theirs));
    await keyboard.press('Enter');
    await expect(dialog).toBeHidden();
  };
  const keep = async () => {
    await expect(prompt('Reroll or keep?')).toBeVisible();
    await keyboard.press('Enter');
    await expect(prompt('Reroll or keep?')).toBeHidden();
  };
  const attack = async (fighter: string, own: string, other: string) => {
    await expect(prompt(`${fighter}’s turn`)).toBeVisible();
    await keyboard.press('Enter');
    await throwDice(own, other);
  };

  await attack('Odile', '2', '1');
  await keep();
  await attack('Brann', '1', '3');
  await expect(game.entry).toContainText('Called by Brann, and entered by Odile.');
  await expect(display.getByText(/Brann may invoke an Aspect/).first()).toBeVisible();
  await game.choose('Brann: invoke to reroll', 'Aspect of Fire');
  await throwDice('4', '');
  await expect(game.entry).toContainText('Brann: FATE 5 → 4');
  await expect(app.button('Apply')).toBeFocused();
  await keyboard.press('Enter');
  await attack('Wren', '2', '1');
  await keep();

  await expect(prompt('Guard 1’s turn')).toBeVisible();
  await app.button('Change').click();
  await game.builder.getByRole('combobox', { name: 'Against' }).selectOption({ label: 'Wren' });
  await app.button('Let them answer').click();
  await game.line('Aspect of Fire').click();
  await expect(game.builder).toContainText('Wren pays 1 FATE');
  await app.expectAccessible();
  await app.button('Roll the dice').click();
  await throwDice('1', '5');
  await expect(game.entry).toContainText(/Wren: FATE 5 → 4[^]*Called by Wren, and entered by Odile/);
  await expect(app.button('Apply')).toBeFocused();
  await keyboard.press('Enter');
  for (const guard of ['Guard 2', 'Guard 3']) {
    await attack(guard, '1', '5');
    await keep();
  }
  await expect(app.button('End the conflict').last()).toBeFocused();
  await keyboard.press('Enter');
  await expect(game.entry).toContainText('The conflict ends');
  await expect(app.button('Change seat from Odile')).toBeVisible();
});
