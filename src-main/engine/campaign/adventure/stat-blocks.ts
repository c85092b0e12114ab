import type { Block, Part, Statistic } from '@shared/adventure/model';
import type { Flaw, StatisticHelp } from '@shared/adventure/views';
import { attempt, refuse } from '@shared/outcome';
import { abridged, folded } from '@shared/words';

/** One line of an adventure's statistics, such as "Fire: 7". `read` refuses a value that it cannot use. */
export interface Field<Draft> extends StatisticHelp {
  repeats?: boolean;
  read(value: string, draft: Draft): void;
}

/** The statistics of one sort of part. `finish` refuses what is wrong only when the lines are taken together. */
export interface StatBlock<Draft, Made> {
  fields: Field<Draft>[];
  start(part: Part): Draft;
  finish(draft: Draft): Made;
}

/** What a game makes of an adventure's statistics: a packed character, or the commands that set a thing out. */
export interface StatBlocks<Packed = unknown, Command = unknown> extends Record<
  Block,
  StatBlock<unknown, unknown>
> {
  character: StatBlock<unknown, Packed>;
  item: StatBlock<unknown, Command[]>;
  scene: StatBlock<unknown, Command[]>;
}

export const keyOf = (words: string): string => folded(words).replace(/\s+/g, ' ').trim();

export function readStatBlock<Made>(
  block: StatBlock<unknown, Made>,
  part: Part,
): { made?: Made; flaws: Flaw[] } {
  const draft = block.start(part);
  const flaws = part.statistics.flatMap((statistic, index): Flaw[] => {
    const read = attempt(() =>
      fieldFor(block, statistic, part.statistics.slice(0, index)).read(statistic.value, draft),
    );
    return read.ok ? [] : [{ part: part.id, at: `statistics:${index}`, message: read.refusal.message }];
  });
  if (flaws.length > 0) return { flaws };
  const made = attempt(() => block.finish(draft));
  return made.ok
    ? { made: made.value, flaws }
    : { flaws: [{ part: part.id, message: made.refusal.message }] };
}

function fieldFor(
  { fields }: StatBlock<unknown, unknown>,
  { label, value }: Statistic,
  before: Statistic[],
): Field<unknown> {
  const field =
    fields.find((each) => each.label === label) ?? refuse('statistic', `“${label}” does not belong here.`);
  if (!value) refuse('statistic', `${label} is empty. Write something like “${field.example}”.`);
  if (!field.repeats && before.some((each) => each.label === label))
    refuse('statistic', `${label} is given twice.`);
  return field;
}

export function misread(text: string, wanted: string): never {
  return refuse('statistic', `“${abridged(text, 60)}” should be ${wanted}.`);
}

/** Semicolons part the clauses of a line, and commas the entries of a list. */
export function split(value: string, by: ';' | ','): string[] {
  return value
    .split(by === ';' ? by : /[,;]/)
    .map((each) => each.trim())
    .filter(Boolean);
}

export function whole(text: string, least: number, most: number): number {
  const digits = text.normalize('NFKC').trim().replace(/^[−–]/, '-');
  const number = /^[+-]?\d+(\.0+)?d?$/.test(digits) ? parseInt(digits) : NaN;
  return number >= least && number <= most
    ? number
    : misread(text, `a whole number from ${least} to ${most}`);
}

/** "Grit 2" */
export function rated(entry: string, least: number, most: number): { name: string; value: number } {
  const at = entry.lastIndexOf(' ');
  if (at < 1 || !/\d/.test(entry.slice(at))) misread(entry, 'a name and then a number');
  return { name: entry.slice(0, at).replace(/:$/, ''), value: whole(entry.slice(at + 1), least, most) };
}

/** The key whose name this is. */
export function among<Key extends string>(text: string, names: Partial<Record<Key, string>>): Key {
  const entries = Object.entries(names) as [Key, string][];
  const typed = keyOf(text).replace(/^the /, '');
  const found = entries.find(([, name]) => keyOf(name) === typed) ?? entries.find(([key]) => key === typed);
  return found?.[0] ?? misread(text, `one of ${entries.map(([, name]) => name).join(', ')}`);
}

/** "Body 3, Mind 4" */
export function ratings<Key extends string>(
  list: string,
  names: Record<Key, string>,
  least: number,
  most: number,
): Partial<Record<Key, number>> {
  const found: Partial<Record<Key, number>> = {};
  for (const entry of split(list, ',')) {
    const { name, value } = rated(entry, least, most);
    const key = among(name, names);
    if (key in found) refuse('statistic', `${names[key]} is given twice.`);
    found[key] = value;
  }
  return found;
}
