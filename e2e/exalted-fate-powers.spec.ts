import { expect, test } from './app';
import { ExaltedTable } from './exalted-table';

// The dice are real, so each contest here is one that even the worst throw wins.

test('a duel with a Stunt, a Combo, an Anima and a reroll ends with the loser taken out', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Agni', element: 'Fire', dice: { Body: 6, Soldier: 3 } });
  await game.step('Charms');
  await app.button('Take Spark Leaps the Gap').click();
  await app.button('Build a Charm').click();
  await game.dialog.getByRole('textbox', { name: 'Name' }).fill('Long Ember');
  await game.setNumbers(game.dialog, { 'Heightened Bonus': 1, Range: 1 });
  await expect(game.dialog).toContainText('Heightened Bonus 1 + Range 1 + mixing 1 = 3 Essence');
  await app.expectAccessible();
  await game.submit('Done');
  await app.button('Make a Combo').click();
  await game.dialog.getByRole('textbox', { name: 'Name' }).fill('Wildfire');
  for (const charm of await game.dialog.getByRole('checkbox').all()) await charm.check();
  await expect(game.dialog).toContainText('5 Essence');
  await game.submit('Done');
  await game.save();
  await game.correct('Agni', { Essence: 40 });
  await game.addOpponent('Bandit', { Body: 1 });

  await game.beginConflict();
  await game.line('Fire Anima').click();
  await game.line('Wildfire').click();
  await expect(game.line('Soldier')).toHaveAttribute('aria-pressed', 'true');
  // One of the Combo's Charms works at range, so close combat does not go without saying.
  await game.builder.getByRole('checkbox', { name: 'Close combat' }).check();
  await app.button('+ Stunt').click();
  await expect(game.builder).toContainText('Name the Stunt’s setback');
  await app.page.keyboard.type('the bridge catches fire');
  await game.choose('Other dice', 'Own decadence');
  await expect(game.builder).toContainText('8 Scarlet, 4 bonus, exploding d6, d4, +1 · 5 Essence');
  await app.expectAccessible();
  await game.roll();

  await game.choose('Agni: invoke to reroll', 'Aspect of Fire');
  await expect(app.page.getByRole('form', { name: 'Bandit takes stress' })).toBeVisible();
  await app.restart();
  const dice = await game.diceIn(app.table, 'Agni');
  expect(await game.diceIn(game.entry, 'Agni, rerolled')).toEqual(dice);
  await app.expectAccessible();
  await app.button('Apply').click();
  for (const words of [
    'Essence 35 → 30',
    'FATE 5 → 4',
    '+ Fire Anima 5',
    'Bandit is taken out: incapacitated',
  ]) {
    await expect(game.entry).toContainText(words);
  }
  expect((await game.entry.innerText()).includes('suffers the setback')).toBe(dice.includes('Stunt 1'));

  const effects = app.cast.getByRole('list', { name: 'In effect' });
  await expect(effects).toContainText('Spark Leaps the Gap');
  await app.button('Next round').click();
  await expect(effects).not.toContainText('Spark Leaps the Gap');
  await expect(effects).toContainText('Long Ember');
  await app.button('End scene').click();
  await expect(effects).toBeHidden();
});

test('a spell is cast, Essence is recaptured, and what is conjured is bound', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Ash', school: 'Heptagram', dice: { Mind: 20, Scholar: 3, Sorcerer: 3 } });
  await game.step('Spells');
  await app.button('Write a spell').click();
  await game.dialog.getByRole('textbox', { name: 'Name' }).fill('Ink Hound');
  await game.setNumbers(game.dialog, { Essence: 15 });
  await game.dialog.getByRole('radio', { name: 'A conjuring' }).check();
  await game.setNumbers(game.dialog, { 'Mind rolls to bind': 1 });
  await game.dialog.getByRole('textbox', { name: 'Aspects it might leave' }).fill('Wet pawprints');
  await expect(game.dialog).toContainText('It leaves 2 Aspects');
  await app.expectAccessible();
  await game.submit('Done');
  await game.save();
  await game.correct('Ash', { Essence: 18 });

  await game.line('Cantrip').click();
  await game.dialog.getByRole('textbox').fill('The lamp dims.');
  await expect(game.dialog).toContainText('Essence 18 → 17');
  await game.submit('Use');
  await game.line('Scarlet Invocation').click();
  await game.line('Ink Hound').click();
  await expect(game.builder).toContainText('23 Scarlet, 3 bonus, Scarlet dice explode · 15 Essence');
  await game.roll();
  await app.button('Keep').click();
  await game.setNumbers(app.page.getByRole('form', { name: 'Recapture Essence?' }), {
    'Essence to recapture': 2,
  });
  await app.expectAccessible();
  await app.button('Recapture').click();
  await expect(
    app.page.getByRole('combobox', { name: /^Aspect \d+$/ }).and(app.page.locator(':focus')),
  ).toBeVisible();
  await app.page.getByRole('combobox', { name: 'Aspect 2', exact: true }).fill('It has the scent');
  await app.expectAccessible();
  await app.button('Impose').click();
  for (const words of [
    'Ash casts Ink Hound',
    'Recaptures 2 Essence',
    'Essence 2 → 4',
    'New Aspects: Wet pawprints; It has the scent',
  ]) {
    await expect(game.entry).toContainText(words);
  }
  await expect(game.line('Wet pawprints')).toBeVisible();
  await expect(game.line('Ink Hound').first()).toHaveAttribute(
    'title',
    'That costs 15 Essence, and Ash has 4.',
  );

  await game.line('Bind Ink Hound').click();
  await game.roll();
  await app.page.keyboard.press('Enter');
  await expect(game.entry).toContainText('Ink Hound is bound');
});

test('experience is earned, held for a roll, and spent on an advance', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Sumi', dice: { Body: 1 } });
  await game.save();
  await game.choose('More for Sumi', 'Experience and advances');
  await expect(app.button('Raise Body for 1 XP')).toHaveAttribute(
    'title',
    'That costs 1 XP, and Sumi has 0.',
  );
  await game.dialog
    .getByRole('textbox', { name: 'What did Sumi accomplish this session?' })
    .fill('Swam the lock');
  await app.button('Earn 1 XP').click();
  await expect(game.dialog).toContainText('This session’s point is earned');
  await app.expectAccessible();
  await app.button('Close').click();

  await game.line('Held: Swam the lock').click();
  await game.roll();
  await expect(game.entry).toContainText('is checked off');
  await game.choose('More for Sumi', 'Experience and advances');
  await app.button('Raise Body for 1 XP').click();
  await app.button('Close').click();
  await expect(game.entry).toContainText('Body 1d → 1d+1');
  await expect(game.line('Body')).toContainText('1d+1');
});

test('Aspects are declared, locked, compelled and tagged, and a Charm is conferred', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({ name: 'Ren', school: 'House of Bells', dice: { Soldier: 2 } });
  await game.step('Specialties and Aspects');
  await game.list('Aspect', 'Old blood');
  await game.editor.getByRole('checkbox', { name: 'Breeding' }).check();
  await game.step('Charms');
  await app.button('Take One Torch Lights Ten').click();
  await game.save();
  await game.correct('Ren', { Essence: 2 });
  await game.addOpponent('Sergeant');

  for (const [use, verb, result] of [
    ['Declare a fact', 'Declare', 'FATE 5 → 4'],
    ['Accept a compel', 'Accept', 'FATE 4 → 5'],
    ['Invoke dramatically', 'Invoke', 'FATE 5 → 4'],
  ] as const) {
    await game.choose('Other uses of Old blood', use);
    await game.dialog.getByRole('textbox').fill('They know her name.');
    await game.submit(verb);
    await expect(game.entry).toContainText(result);
  }
  await game.choose('More for the effect Old blood', 'Lock it');
  await expect(game.entry).toContainText('Essence 2 → 7');
  await expect(game.line('Old blood')).toBeDisabled();

  await app.button('Use One Torch Lights Ten without a roll').click();
  await game.dialog.getByRole('checkbox', { name: 'Sergeant' }).check();
  await expect(game.dialog).toContainText('Amplify 1 + Confer 1 = 2 Essence');
  await game.submit('Use');

  await game.line('Tactical Aspect').click();
  await game.dialog.getByRole('textbox').fill('Shields locked');
  await game.dialog.getByRole('combobox').selectOption('Your troops');
  await game.dialog.getByRole('checkbox', { name: 'Brief' }).check();
  await app.expectAccessible();
  await game.submit('Use');
  await game.line('Shields locked').click();
  await game.line('Leading or appraising').click();
  await game.choose('Other dice', 'Sergeant helps with Mind');
  await expect(game.builder).toContainText('4 Scarlet, 5 bonus · 1 free tag');
  await game.roll();
  await expect(game.line('Shields locked')).toContainText('2 free tags');

  await game.choose('More for Ren', 'Refresh FATE');
  await expect(game.entry).toContainText('“Old blood” is unlocked');
});

test('a Jade Master fights in a style, and attacks their own stress', async ({ app }) => {
  const game = new ExaltedTable(app);
  await game.begin({
    name: 'Peleps',
    school: 'Cloister of Wisdom',
    dice: { Spirit: 16, 'Immaculate Monk': 5 },
  });
  await game.editor.getByRole('checkbox', { name: 'Water Dragon' }).check();
  await game.save();
  await game.correct('Peleps', { 'Body stress': 1 });
  await game.line('Attack Body stress').click();
  await game.line('Water Dragon style').click();
  await game.line('Vermilion Master').click();
  await expect(game.builder).toContainText('17 Scarlet, 6 bonus, +2, Scarlet and bonus dice explode');
  await game.roll();
  await app.button('Keep').click();
  await expect(game.entry).toContainText('Body stress 1 → 0');
  await expect(game.line('Vermilion Master')).toContainText('4 left this session');
});
