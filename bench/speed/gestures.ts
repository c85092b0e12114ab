import type { Command } from '@shared/commands';
import type { App } from '../../e2e/app';
import { ID } from './campaigns';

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

/** Where the page's own copy of the game stood, for commands that are sent past it. */
export interface Standing {
  revision: number;
  held: number;
  hero: string;
}

/** Sends commands over the bridge as the window does, and gives each round trip. The screen is left stale. */
export async function roundTrips(
  app: App,
  standing: Standing,
  command: Command | 'undo',
  count: number,
): Promise<number[]> {
  const { took, ...after } = await app.page.evaluate(
    async ([campaign, given, times, { revision, held }]) => {
      const took: number[] = [];
      for (let done = 0; done < times; done++) {
        const move = { campaign, id: crypto.randomUUID(), expect: revision, held, command: given as Command };
        const channel = given === 'undo' ? 'campaign:undo' : 'campaign:command';
        const began = performance.now();
        const reply = (await window.wheelhouse.invoke(channel, move)) as unknown as string;
        const outcome = JSON.parse(reply) as { ok: boolean; value: { serial: number } };
        took.push(performance.now() - began);
        if (!outcome.ok) throw new Error(reply);
        [revision, held] = [revision + 1, outcome.value.serial];
      }
      return { took, revision, held };
    },
    [ID, command, count, standing] as const,
  );
  Object.assign(standing, after);
  return took;
}

export function standingOf(app: App): Promise<Standing> {
  return app.page.evaluate(async (campaign) => {
    const view = await window.wheelhouse.invoke('campaign:sit', { campaign, seat: 'host' });
    if (!view.ok) throw new Error(view.refusal.message);
    return { revision: view.value.revision, held: 0, hero: view.value.notebook.cast[0]?.id ?? '' };
  }, ID);
}
