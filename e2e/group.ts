import type { Page } from '@playwright/test';
import { expect, type App } from './app';

/** Several people round the laptop. */
export class Group {
  constructor(private readonly app: App) {}

  get bar() {
    return this.app.page.getByRole('region', { name: 'Seats' });
  }

  get curtain() {
    return this.app.page.getByRole('main', { name: 'Curtain' });
  }

  async drawCurtain() {
    await this.app.page.keyboard.press('v');
    await expect(this.curtain).toBeVisible();
  }

  async sit(seat: string) {
    await this.drawCurtain();
    await this.curtain.getByRole('button', { name: new RegExp(`^${seat}\\b`) }).click();
    await expect(this.bar.getByRole('button', { name: `Change seat from ${seat}` })).toBeVisible();
  }

  async toggleScreen(up: boolean) {
    await this.app.page.keyboard.press('h');
    await expect(this.app.page.getByText('Behind the screen.')).toBeVisible({ visible: up });
    await expect(this.app.table).toBeVisible();
  }

  /** Runs a command from the palette. */
  async run(command: string) {
    await this.app.page.keyboard.press('ControlOrMeta+k');
    await this.app.page.getByRole('dialog').getByRole('combobox').fill(command);
    await this.app.page.keyboard.press('Enter');
  }

  /** `change` works in the dialog of seats, real cards and dice. */
  async arrange(change: (dialog: ReturnType<Page['getByRole']>) => Promise<unknown>) {
    await this.run('Seats, real cards');
    const dialog = this.app.page.getByRole('dialog', { name: 'Seats, real cards and dice' });
    await change(dialog);
    await dialog.getByRole('button', { name: 'Close', exact: true }).click();
  }

  async useReal(what: 'cards' | 'dice') {
    await this.arrange((dialog) => dialog.getByRole('radio', { name: `Real ${what}` }).click());
    await expect(this.app.results.last()).toContainText(`now uses real ${what}`);
  }

  async openDisplay(showing = 'Session') {
    const opened = this.app.electron.waitForEvent('window');
    await this.run('Open the player display');
    const display = await opened;
    display.on('pageerror', (error) => this.app.errors.push(String(error)));
    display.on('console', (message) => message.type() === 'error' && this.app.errors.push(message.text()));
    await expect(display.locator('body')).toContainText(showing, { timeout: 30_000 });
    return display;
  }

  /** Types each card once Wheelhouse has asked for it by these words. */
  async enterCards(...cards: [purpose: string | RegExp, typed: string][]) {
    const dialog = this.app.page.getByRole('dialog', { name: 'Draw a card' });
    for (const [purpose, typed] of cards) {
      await expect(dialog.getByRole('status')).toHaveText(purpose);
      await expect(dialog.getByRole('textbox')).toBeFocused();
      await this.app.page.keyboard.type(typed);
      await this.app.page.keyboard.press('Enter');
    }
  }

  async enterDice(whose: string, digits: string) {
    const dialog = this.app.page.getByRole('dialog', { name: 'Roll the dice' });
    await expect(dialog.getByRole('status')).toHaveText(whose);
    await expect(dialog.getByRole('textbox').first()).toBeFocused();
    await this.app.page.keyboard.type(digits);
    await this.app.page.keyboard.press('Enter');
  }
}
