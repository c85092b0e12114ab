import { expect, test } from './app';
import { Player } from './fortunes-wheel';
import { Group } from './group';

test('a question leans, a scene is tested and a significator returns, on real cards', async ({ app }) => {
  const [player, group] = [new Player(app), new Group(app)];
  await app.newCampaign('The Salt Bell', 'fortunes-wheel');
  await group.useReal('cards');
  await player.pick('Add someone', 'Type in a character');
  await player.fill({ Name: 'Odile', Fortune: 10 });
  await app.button('Add to the cast').click();
  for (const [at, typed] of ['M1', 'M2', 'M3', 'M4'].entries()) {
    const dialog = app.page.getByRole('dialog', { name: 'Draw a card' });
    await expect(dialog.getByRole('listitem')).toHaveCount(at);
    await group.enterCards(['Into Odile’s hand', typed]);
  }
  await expect(player.dialog).toBeHidden();
  await app.button('World').click();
  await group.run('New person');
  await player.submit('Add', { Name: 'The Sexton' });
  await app.button('Choose a card or picture').click();
  await app.button('The Hermit').click();
  await app.button('Table').click();
  await app.write('The Sexton has not been paid since the flood.');
  await app.oracles('Cards');
  await app.page.getByRole('checkbox', { name: /^Answer with “and”/ }).click();
  const { keyboard } = app.page;
  await expect(app.page.getByRole('checkbox', { name: /^Answer with “and”/ })).toBeChecked();

  await app.composer.click();
  await keyboard.type('Is anyone awake?');
  await keyboard.press('ArrowUp');
  await expect(app.journal.getByRole('group', { name: 'Likelihood' })).toContainText('Likely 75%');
  await keyboard.press('Enter');
  await group.enterCards(['Is anyone awake?', '5Cur'], [/Second card/, 'the hermit']);
  await expect(app.results.last()).toContainText(
    /Yes, and…\s+The Hermit, Day[^]*Set aside: 5 of Cups[^]*3 in 4/,
  );
  await expect(app.table.getByRole('group', { name: 'Answer' })).toContainText('The Hermit, Day');
  const returns = app.page.getByRole('region', { name: 'Who returns' });
  await expect(returns).toContainText(/The Sexton returns[^]*has not been paid since the flood\./);
  await app.atRest();
  await app.expectAccessible();
  await returns.getByRole('button', { name: /^\+2 Fortune/ }).click();
  await expect.poll(() => player.fortune('Odile')).toBe(12);
  await expect(returns.getByRole('button', { name: /Fortune/ })).toHaveCount(0);

  await app.button('End scene').click();
  await keyboard.press('y');
  await keyboard.type('An empty chapel\n');
  await group.enterCards([/An empty chapel/, 'QCur']);
  await expect(app.table).toContainText('The Sexton intrudes');
  await keyboard.press('Escape');
  await keyboard.press('a');
  await keyboard.type('Is he angry?');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await group.enterCards(['Is he angry?', 'the hermit'], [/Second card/, '2Swr']);
  await expect(app.table).toContainText('No, but…');

  await app.oracles('Cards');
  await expect(app.page.getByRole('region', { name: 'Cards that keep coming back' })).toContainText(
    /2 times\s*The Hermit\s*The Sexton/,
  );
});

test('a mystery is sealed, narrowed and opened, and a peek by undoing is noticed after a restart', async ({
  app,
}) => {
  await app.newCampaign('The Salt Bell', 'exalted-fate', 'gm');
  await app.oracles('Mysteries');
  await app.button('Seal a mystery').click();
  await app.page.keyboard.type('Who rang the bell?\nCrake\nHale\n\n');
  await expect(app.refusal).toHaveText('A mystery needs at least 3 candidates.');
  await app.page.keyboard.type('The sea\n\n');
  const mystery = () => app.page.getByRole('article', { name: 'Who rang the bell?', exact: true });
  await app.button('Draw a clue').click();
  await expect(mystery().getByRole('radio', { name: /Cleared/ })).toHaveCount(1);
  await expect(app.button('Draw a clue')).toBeDisabled();
  await app.expectAccessible();
  await mystery().getByRole('radio', { disabled: false }).first().check();
  await app.button(/^Accuse /).click();
  await expect(mystery().getByRole('radio', { name: /The truth/ })).toHaveCount(1);
  const truth = (await mystery().getByRole('status').locator('b').textContent())!;

  await app.button('Undo').click();
  await expect(mystery()).toContainText('Sealed.');
  await app.restart();
  await expect(mystery()).toContainText('The seal was broken.');
  await mystery().getByRole('radio', { name: truth }).check();
  await app.button(`Accuse ${truth}`).click();
  await expect(app.results.last()).toContainText(/That is the truth[^]*The seal was broken/);
  const display = await new Group(app).openDisplay();
  await expect(display.getByRole('region', { name: 'Table' })).toContainText(`It is ${truth}`);
});
