import type { RefusalCode } from './refusal-codes';

/** Why something was not done: a code for programs, and a sentence for the player. */
export interface Refusal {
  code: RefusalCode;
  message: string;
}

export type Outcome<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

/** Carries a refusal out of nested rules. `attempt` turns it back into a value at the boundary. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(code: RefusalCode, message: string): never {
  throw new Refused(code, message);
}

export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: { code: error.code, message: error.message } };
    throw error;
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  return outcome.ok ? outcome.value : refuse(outcome.refusal.code, outcome.refusal.message);
}

/** The sentence with which a rule would refuse, for a disabled control to show. */
export function whyNot(check: () => unknown): string | null {
  const checked = attempt(check);
  return checked.ok ? null : checked.refusal.message;
}
