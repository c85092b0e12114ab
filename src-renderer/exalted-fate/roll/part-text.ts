import type { SidePlan } from '@shared/exalted-fate/views';

/** "Soldier (2 bonus)" */
export function partText({ name, adds }: SidePlan['parts'][number]): string {
  return adds ? `${name} (${adds})` : name;
}
