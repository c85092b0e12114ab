import { invoke } from '../campaign/ipc';

/** One that repeats at every frame must not flood the log. */
const MOST = 50;

/** Sends the page's uncaught errors to the local error log. */
export function reportErrors(): void {
  let count = 0;
  const report = (thrown: unknown): void => {
    if (!(thrown instanceof Error) || ++count > MOST) return;
    const { name, message, stack = '' } = thrown;
    void invoke('window:error', {
      name: name.slice(0, 100),
      message: message.slice(0, 1_000),
      stack: stack.slice(0, 10_000),
    });
  };
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
