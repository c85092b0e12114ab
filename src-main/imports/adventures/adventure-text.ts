import { ADVENTURE_LIMITS } from '@shared/adventure/model';
import type { Source } from '@shared/imports';
import { attempt, refuse } from '@shared/outcome';
import { textOf } from '../text';

export const TOO_LARGE = `That is larger than ${ADVENTURE_LIMITS.bytes / 1_000_000} MB, the most for an adventure.`;

/** A title, and a section that only an adventure has. */
export function holdsAdventure(text: string): boolean {
  return (
    /^[ \t]*(#{1,3}[ \t]*\**)?(locations|passages|backstory)\**:?[ \t#]*$/im.test(text) &&
    /^[ \t]*#/m.test(text)
  );
}

export function adventureText(source: Source): string {
  if (Buffer.byteLength(source) > ADVENTURE_LIMITS.bytes) refuse('too-large', TOO_LARGE);
  const text = attempt(() => textOf(source));
  if (text.ok) return text.value;
  const { code, message } = text.refusal;
  const wrongSort = code === 'not-text' || code === 'not-a-list';
  return refuse(code, wrongSort ? 'That is not an adventure. Save it as Markdown or plain text.' : message);
}
