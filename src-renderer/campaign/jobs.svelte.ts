/** Slow work on its way to being saved, such as a picture. Quitting, exporting and changing seat wait for it. */
export class Jobs {
  private running: Promise<unknown>[] = $state.raw([]);

  get busy(): boolean {
    return this.running.length > 0;
  }

  track<T>(job: Promise<T>): Promise<T> {
    const done: Promise<T> = job.finally(() => (this.running = this.running.filter((each) => each !== done)));
    this.running = [...this.running, done];
    return done;
  }

  async settle(): Promise<void> {
    while (this.busy) await Promise.allSettled(this.running);
  }
}
