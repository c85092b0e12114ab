import { expect, type App } from './app';

/** Drives Fortunes Wheel's screens by role and label. */
export class Player {
  constructor(private readonly app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  get form() {
    return this.app.page.getByRole('form', { name: 'Action' });
  }

  get result() {
    return this.app.page.getByRole('region', { name: 'Result' });
  }

  get turn() {
    return this.app.page.getByRole('region', { name: 'Turn' });
  }

  get choosing() {
    return this.app.page.getByRole('region', { name: 'Choose a card' });
  }

  get order() {
    return this.app.cast.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
  }

  sheet(name: string) {
    return this.app.page.getByRole('region', { name: `${name}’s sheet` });
  }

  /** The present choice of a list in the action's form. */
  chosen(list: string) {
    return this.form.getByRole('combobox', { name: list }).locator(':checked');
  }

  async openSample() {
    await this.app.button('Fortunes Wheel sample').click();
    await expect(this.tile('Odile Marsh')).toBeVisible();
  }

  async cancel() {
    await this.dialog.getByRole('button', { name: 'Cancel' }).click();
    await expect(this.dialog).toBeHidden();
  }

  tile(name: string) {
    return this.app.cast.getByRole('group', { name, exact: true });
  }

  async pick(menu: string, item: string | RegExp, within = this.app.cast) {
    await within.getByRole('button', { name: menu, exact: true }).click();
    await this.app.page.getByRole('menuitem', { name: item }).click();
  }

  /** Fills the open dialog's text, numbers, lists and ticks, each by its label. */
  async fill(fields: Record<string, string | number | boolean | { choose: string }>) {
    for (const [name, value] of Object.entries(fields)) {
      const field = (role: 'textbox' | 'spinbutton' | 'checkbox' | 'combobox') =>
        this.dialog.getByRole(role, { name, exact: role !== 'checkbox' });
      if (typeof value === 'string') await field('textbox').fill(value);
      else if (typeof value === 'number') await field('spinbutton').fill(String(value));
      else if (typeof value === 'boolean') await field('checkbox').setChecked(value);
      else await field('combobox').selectOption({ label: value.choose });
    }
  }

  async submit(verb: string, fields: Parameters<Player['fill']>[0] = {}) {
    await this.fill(fields);
    await this.dialog.getByRole('button', { name: verb, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }

  async typeIn(name: string, fields: Parameters<Player['fill']>[0]) {
    await this.pick('Add someone', 'Type in a character');
    await this.submit('Add to the cast', { Name: name, ...fields });
  }

  async learn(name: string, skill: string, element = 'Earth') {
    await this.pick(`More for ${name}`, 'Open the sheet');
    const field = this.app.page.getByRole('group', { name: `${element} skills` }).getByRole('textbox');
    await field.fill(skill);
    await field.press('Enter');
    await expect(this.app.button(`Lower ${skill}`)).toBeVisible();
    await this.app.button('Table').click();
  }

  async fortune(name: string) {
    return parseInt(
      (await this.tile(name)
        .getByText(/^\d+ \/ \d+$/)
        .textContent())!,
    );
  }

  /** A one-off modifier large enough settles the outcome, whichever cards fall. */
  async tilt(by: number) {
    await this.form.getByRole('group', { name: 'Using' }).getByRole('spinbutton').fill(String(by));
  }

  async accept() {
    await this.result.getByRole('button', { name: /^(Accept|Take|Deal)/ }).click();
    await expect(this.result).toBeHidden();
  }
}

/** A player's character who has skills, and so can play from their hand. */
export async function hero(
  app: App,
  name: string,
  scores: Parameters<Player['fill']>[0],
  skills = { Earth: 'Brawling' } as object,
) {
  const player = new Player(app);
  await player.typeIn(name, scores);
  await player.pick(`More for ${name}`, 'Open the sheet');
  for (const [element, skill] of Object.entries(skills)) {
    const field = app.page.getByRole('group', { name: `${element} skills` }).getByRole('textbox');
    await field.fill(skill);
    await field.press('Enter');
    await expect(app.button(`Lower ${skill}`)).toBeVisible();
  }
  await app.button('Table').click();
}
