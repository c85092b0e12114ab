export interface Toast {
  id: number;
  kind: 'refusal' | 'warning' | 'news';
  message: string;
  /** One that is `untilNextMove` would do the wrong thing once play has gone on, and so for writing. */
  remedy?: { label: string; run: () => unknown; untilNextMove?: true; untilNextWriting?: true };
}

const SHOWN_FOR_MS = 9_000;

class Toasts {
  list: Toast[] = $state.raw([]);
  private count = 0;

  /** Why something was not done. It stays until it is dismissed or something succeeds. */
  refuse(message: string): void {
    this.clearRefusals();
    this.list = [...this.list, { id: ++this.count, kind: 'refusal', message }];
  }

  /** Trouble that the player did not cause just now. It stays until it is dismissed. */
  warn(message: string, remedy?: Toast['remedy']): void {
    const others = this.list.filter((toast) => toast.message !== message);
    this.list = [...others, { id: ++this.count, kind: 'warning', message, remedy }];
  }

  /** Only other news gives way to it. */
  tell(message: string, remedy?: Toast['remedy']): void {
    const id = ++this.count;
    const stale = this.list.filter(({ kind }) => kind === 'news').slice(0, -2);
    this.list = [
      ...this.list.filter((toast) => !stale.includes(toast)),
      { id, kind: 'news', message, remedy },
    ];
    setTimeout(() => this.dismiss(id), SHOWN_FOR_MS);
  }

  dismiss(id: number): void {
    this.list = this.list.filter((toast) => toast.id !== id);
  }

  clearRefusals(): void {
    this.list = this.list.filter((toast) => toast.kind !== 'refusal');
  }

  afterMove(): void {
    this.list = this.list.filter(({ kind, remedy }) => kind !== 'refusal' && !remedy?.untilNextMove);
  }

  afterWriting(): void {
    if (this.list.some(({ remedy }) => remedy?.untilNextWriting))
      this.list = this.list.filter(({ remedy }) => !remedy?.untilNextWriting);
  }

  clear(): void {
    this.list = [];
  }
}

export const toasts = new Toasts();
