import { expect, type App } from './app';

/** What a table does with a prepared adventure. */
export class Adventurer {
  constructor(private readonly app: App) {}

  get guide() {
    return this.app.page.getByRole('region', { name: 'Adventure guide' });
  }

  get leaf() {
    return this.app.page.getByRole('region', { name: 'Read aloud' });
  }

  get editor() {
    return this.app.page.getByRole('region', { name: 'Adventure editor' });
  }

  get main() {
    return this.app.page.getByRole('main');
  }

  async open(page: string) {
    await this.app.page
      .getByRole('navigation', { name: 'Pages' })
      .getByRole('button', { name: page, exact: true })
      .click();
  }

  /** Takes the choice that starts with these words, and waits for the step that it leads to. */
  async choose(words: string, step: string) {
    await this.guide.getByRole('button', { name: new RegExp(`^${words}`) }).click();
    await expect(this.app.journal.getByRole('article', { name: step, exact: true })).toBeAttached();
  }

  /** The tip on show names each of these, which the test then goes on to use. */
  async told(...controls: string[]) {
    for (const control of controls) await expect(this.guide.getByRole('note')).toContainText(control);
  }

  async ask(question: string) {
    await this.told('Ask', question);
    await this.app.button('Ask').click();
    await this.app.page.keyboard.type(`${question}\n`);
    await expect(this.app.results.last()).toContainText(question);
  }

  async pick(menu: string, item: string) {
    await this.app.button(menu).click();
    await this.app.page.getByRole('menuitem', { name: item }).click();
  }

  /** Answers the system's open dialog, which Playwright cannot drive. */
  async openFrom(path: string) {
    await this.app.electron.evaluate(({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
    }, path);
  }
}
