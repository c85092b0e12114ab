import type { Bound, ExportChoices } from '@shared/exports';
import type { Outline } from '@shared/journal';
import { refuse } from '@shared/outcome';

/** The first and last scene to export, as places in the outline. */
export function rangeIn(outline: Outline, { from, to }: ExportChoices): { first: number; last: number } {
  const first = from ? outline.findIndex(isAt(from)) : 0;
  const last = to ? outline.findLastIndex(isAt(to)) : outline.length - 1;
  if (from && first < 0) noSuchScene(from, outline);
  if (to && last < 0) noSuchScene(to, outline);
  if (first > last) refuse('backwards', 'The first scene to export comes after the last.');
  return { first, last };
}

function isAt({ session, scene }: Bound): (each: Outline[number]) => boolean {
  return (each) => each.session === session && (scene === undefined || each.scene === scene);
}

function noSuchScene(bound: Bound, outline: Outline): never {
  const name = ({ session, scene }: Bound): string => `session ${session}${scene ? `, scene ${scene}` : ''}`;
  const end = name(outline.at(-1) ?? { session: 1 });
  return refuse('no-such-scene', `This journal has no ${name(bound)}. It ends at ${end}.`);
}
