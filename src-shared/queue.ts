/** Does work one piece at a time, in the order asked. A piece that fails does not stop the next. */
export class Queue {
  /** Settles once all that has been asked so far is done. */
  idle: Promise<unknown> = Promise.resolve();

  run<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.idle.then(work);
    this.idle = done.catch(() => undefined);
    return done;
  }
}
