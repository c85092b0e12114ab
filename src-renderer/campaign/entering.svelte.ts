import { z } from 'zod';
import type { Command } from '@shared/commands';
import { enteredField, type Entered, type Wanted } from '@shared/entering';
import type { Reply } from '@shared/views';
import type { Drafts } from '../local/drafts.svelte';

const DRAFT = 'entering';

/** `back` takes away the entry before, and null gives the command up. */
type Answer = Entered[number] | Entered | 'back' | null;

/** Main checks the command when it is given again. */
const unfinishedSchema = z.object({ command: z.custom<Command>(), entered: enteredField, revision: z.int() });

/** Gives a command again and again, each time with one more real card or roll, until it has all that it needs. */
export class Entering {
  asked: { wanted: Wanted; entered: Entered; clashed: Entered[number] | undefined } | null = $state.raw(null);
  private settle: ((answer: Answer) => void) | null = null;

  constructor(
    private readonly drafts: Drafts,
    private readonly onGivenUp: () => void,
  ) {}

  /** What was half entered when the window closed, unless the game has moved on since. */
  unfinished(revision: number): z.infer<typeof unfinishedSchema> | undefined {
    const draft = this.drafts.get(DRAFT, unfinishedSchema);
    return draft?.revision === revision ? draft : undefined;
  }

  async run(
    command: Command,
    give: (entered: Entered) => Promise<Reply | undefined>,
    entered: Entered = [],
  ): Promise<Reply | undefined> {
    let reply = await give(entered);
    if (!reply?.wanted && entered.length === 0) return reply;
    while (reply?.wanted) {
      const { wanted, view } = reply;
      const standing = entered.slice(0, wanted.at);
      this.drafts.set(DRAFT, { command, entered: standing, revision: view.revision });
      this.asked = { wanted, entered: standing, clashed: entered[wanted.at] };
      const answer = await new Promise<Answer>((resolve) => (this.settle = resolve));
      entered = answer === 'back' || answer === null ? standing.slice(0, -1) : standing.concat(answer);
      reply = answer === null ? undefined : await give(entered);
    }
    if (!reply) this.onGivenUp();
    this.asked = null;
    this.drafts.set(DRAFT, undefined);
    return reply;
  }

  /** False while the last answer is still on its way. */
  answer(answer: Answer): boolean {
    const { settle } = this;
    this.settle = null;
    settle?.(answer);
    return settle !== null;
  }
}
