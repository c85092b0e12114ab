import { namesakesOf, type Subject } from '@shared/subjects';
import { toasts } from '../ui/toasts.svelte';

/** However a name was given, by a form, a file, a mention or an adventure, the player is told if it repeats one. */
export function warnOfNamesake(
  before: ReadonlyMap<string, Subject>,
  now: Subject[],
  open: (id: string) => void,
): void {
  const repeated = now.find(
    ({ id, name }) => before.get(id)?.name !== name && namesakesOf(name, now).length > 1,
  );
  if (!repeated) return;
  const remedy = { label: 'Look, or merge them', run: () => open(repeated.id), untilNextMove: true as const };
  toasts.tell(`The story now has more than one called ${repeated.name}.`, remedy);
}
