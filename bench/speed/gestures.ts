import type { App } from '../../e2e/app';

type Gesture = 'draw' | 'undo' | 'keystroke';

/** How long each of a run of gestures took, until the frame that shows it was painted. */
export function gestures(app: App, gesture: Gesture, count: number): Promise<number[]> {
  return app.page.evaluate(
    async ([kind, times]) => {
      const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
      const composer = find('[aria-label="Write or ask"]');
      const shown = (): unknown =>
        kind === 'keystroke' ? composer.textContent : find('[aria-label^="Deck, "]').ariaLabel;
      const took: number[] = [];
      if (kind === 'keystroke') composer.focus();
      for (let done = 0; done < times; done++) {
        // Not in step with the frames, as a hand is not.
        await new Promise((resolve) => setTimeout(resolve, 40 + ((done * 7) % 17)));
        const [before, began] = [shown(), performance.now()];
        if (kind === 'keystroke') document.execCommand('insertText', false, done % 5 === 4 ? ' ' : 'a');
        else find(kind === 'draw' ? '[aria-label^="Deck, "]' : 'button[title^="Undo"]').click();
        do {
          if (performance.now() - began > 30_000) throw new Error(`A ${kind} changed nothing.`);
          await new Promise(requestAnimationFrame);
        } while (shown() === before);
        await new Promise((resolve) => setTimeout(resolve));
        took.push(performance.now() - began);
      }
      return took;
    },
    [gesture, count] as const,
  );
}

/** The resident set, shared libraries included, with no garbage collection forced. */
export async function megabytes(app: App, process: 'Browser' | 'Tab'): Promise<number> {
  const metrics = await app.electron.evaluate((electron) => electron.app.getAppMetrics());
  return ((metrics.find(({ type }) => type === process)?.memory.workingSetSize ?? NaN) * 1024) / 1e6;
}
