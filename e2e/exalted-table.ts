import type { Locator } from '@playwright/test';
import { expect, type App } from './app';

interface Hero {
  name: string;
  element?: string;
  school?: string;
  /** By the label of each stepper on the Dice step. */
  dice: Record<string, number>;
}

/** What a player of Wheel of Exalted Fate does with the window. */
export class ExaltedTable {
  constructor(private readonly app: App) {}

  get editor() {
    return this.app.page.getByRole('region', { name: 'Character sheet' });
  }

  get builder() {
    return this.app.page.getByRole('form', { name: 'The roll' });
  }

  get dialog() {
    return this.app.page.getByRole('dialog');
  }

  get entry() {
    return this.app.results.last();
  }

  sheet(name: string) {
    return this.app.cast.getByRole('region', { name, exact: true });
  }

  get order() {
    return this.app.cast.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
  }

  fighter(name: string) {
    return this.order.filter({ hasText: name });
  }

  /** A line of the open sheet or of the scene, by the words that it starts with. */
  line(name: string) {
    return this.app.cast.getByRole('button', { name: new RegExp(`^${name}( |$)`) });
  }

  async begin(hero: Hero) {
    await this.app.newCampaign('Knives', 'exalted-fate');
    await this.write(hero);
  }

  /** Leaves the editor open on the Dice step. */
  async write({ name, element, school, dice }: Hero) {
    await this.app.button('New character').click();
    await this.editor.getByRole('textbox', { name: 'Name' }).fill(name);
    for (const choice of [element, school]) {
      if (choice) await this.editor.getByRole('button', { name: new RegExp(`^${choice} `) }).click();
    }
    await this.app.button('Next').click();
    await this.setNumbers(this.editor, dice);
  }

  async setNumbers(within: Locator, numbers: Record<string, number>) {
    for (const [name, value] of Object.entries(numbers)) {
      await within.getByRole('spinbutton', { name, exact: true }).fill(String(value));
    }
  }

  async step(name: string) {
    await this.editor.getByRole('radio', { name }).check();
  }

  async list(what: string, name: string) {
    const field = this.editor.getByRole('textbox', { name: `New ${what}` });
    await field.fill(name);
    await field.press('Enter');
  }

  async save() {
    await this.app.button('Save').click();
    await expect(this.editor).toBeHidden();
  }

  async addOpponent(name: string, dice: Record<string, number> = {}) {
    await this.app.button('Quick opponent').click();
    await this.dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.setNumbers(this.dialog, dice);
    await this.submit('Add');
  }

  /** With the sides that are suggested. */
  async beginConflict() {
    await this.app.button('Conflict').click();
    await this.submit('Begin');
  }

  async submit(verb: string) {
    await this.dialog.getByRole('button', { name: verb, exact: true }).click();
    await expect(this.dialog).toBeHidden();
  }

  async choose(menu: string, item: string) {
    await this.app.button(menu).click();
    await this.app.page.getByRole('menuitem', { name: item }).click();
    await expect(this.app.page.getByRole('menu')).toBeHidden();
  }

  async correct(name: string, numbers: Record<string, number>) {
    await this.choose(`More for ${name}`, 'Correct a number');
    const fields = this.dialog.getByRole('spinbutton');
    const figures = () =>
      fields.evaluateAll((each) => each.map((field) => (field as HTMLInputElement).value).join());
    await expect(fields.first()).toBeVisible();
    const before = await figures();
    await this.setNumbers(this.dialog, numbers);
    // Essence is rolled, so it may be the wanted figure already, and a correction that changes nothing is refused.
    await this.submit((await figures()) === before ? 'Cancel' : 'Correct');
  }

  async roll() {
    await this.app.button('Roll the dice').click();
    await expect(this.builder).toBeHidden();
  }

  /** "Scarlet 6+2", "Ebon 1 (set aside)" */
  diceIn(where: Locator, label: string) {
    const dice = where.getByRole('list', { name: label, exact: true }).getByRole('listitem');
    return dice.evaluateAll((each) => each.map((die) => die.getAttribute('aria-label')!));
  }
}
