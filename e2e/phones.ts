import { chromium, type Browser, type Page } from '@playwright/test';
import { expect, test as base, type App } from './app';
import { Group } from './group';
import { needs } from './needs';

export { expect };

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const TV = { viewport: { width: 1280, height: 720 } };

export const button = (phone: Page, name: string | RegExp) =>
  phone.getByRole('button', { name, exact: true });
export const tab = (phone: Page, name: string) =>
  phone.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name }).tap();

export async function fromMenu(phone: Page, name: string) {
  await button(phone, 'More').tap();
  await phone.getByRole('menuitem', { name }).tap();
}

/** Loopback counts as secure, and a laptop's address on Wi-Fi does not. Safari has no idle callbacks either. */
function asOverWiFi() {
  for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ['clipboard', 'locks', 'storage', 'wakeLock'])
    Reflect.deleteProperty(Navigator.prototype, name);
  Reflect.deleteProperty(window, 'requestIdleCallback');
}

/** Chromium pages that join the app over loopback, each with cookies of its own. What they log as errors fails the test. */
export class Phones {
  private browser: Browser | undefined;

  constructor(private readonly app: App) {}

  get dialog() {
    return this.app.page.getByRole('dialog', { name: 'Invite phones' });
  }

  /** Opens the dialog, and gives what its QR code holds. */
  async invite() {
    if (!(await this.dialog.isVisible())) await new Group(this.app).run('Invite phones');
    const shown = (name: string) => this.dialog.getByLabel(name, { exact: true }).innerText();
    return `${await shown('Address')}/#${await shown('Code')}`;
  }

  async done() {
    await this.dialog.getByRole('button', { name: 'Done' }).click();
    await expect(this.dialog).toBeHidden();
  }

  async open(url: string, device: typeof TV = PHONE) {
    this.browser ??= await chromium.launch({ executablePath: process.env.WHEELHOUSE_CHROMIUM });
    const page = await (await this.browser.newContext(device)).newPage();
    await page.context().addInitScript(asOverWiFi);
    page.on('pageerror', (error) => this.app.errors.push(`Phone: ${error.stack ?? error}`));
    page.on('console', (message) => {
      // A socket that cannot connect is logged, and is tried again.
      if (message.type() === 'error' && !message.text().startsWith('WebSocket connection to'))
        this.app.errors.push(`Phone: ${message.text()}`);
    });
    await page.goto(url);
    return page;
  }

  /** Seats a phone at each of these, by its label, and closes the dialog. */
  async join<const Seats extends string[]>(...seats: Seats) {
    const url = await this.invite();
    const pages: Page[] = [];
    for (const seat of seats) pages.push(await this.letIn(await this.open(url), seat));
    await this.done();
    return pages as { [Index in keyof Seats]: Page };
  }

  async joinAsDisplay() {
    const page = await this.letIn(await this.open(await this.invite(), TV), 'Be the display');
    await this.done();
    return page;
  }

  async letIn(page: Page, choice: string) {
    await page.getByRole('button', { name: choice }).click();
    const waiting = page.getByText('Waiting for a yes');
    await expect(waiting).toBeVisible();
    await this.app.button('Let in').click();
    await expect(waiting).toBeHidden();
    return page;
  }

  async close() {
    await this.browser?.close();
  }
}

export const test = base.extend<{ phones: Phones }>({
  phones: async ({ app }, use) => {
    needs('a browser');
    const phones = new Phones(app);
    await use(phones);
    await phones.close();
  },
});
