import {
  arrivalsOf,
  blockOf,
  isStep,
  openingOf,
  PART_NAMES,
  type Adventure,
  type Part,
} from '@shared/adventure/model';
import type { Flaw } from '@shared/adventure/views';
import type { Game } from '../game';
import { keyOf, readStatBlock } from './stat-blocks';

/** In a file, these would be taken for the rest of a choice, or the end of a heading. */
const RESERVED = /[-–—=]>|→|\((if|unless) |#$|^[*_].*[*_]$/i;

/** What would stop an adventure being played, or being read back from its file. */
export function flawsIn(adventure: Adventure, game: Game | null): Flaw[] {
  const byId = new Map(adventure.parts.map((part) => [part.id, part]));
  const byName = new Map(adventure.parts.toReversed().map((part) => [keyOf(part.name), part]));
  const opening = openingOf(adventure);
  return [
    ...(opening && isStep(opening)
      ? []
      : [
          {
            part: null,
            at: 'start' as const,
            message: 'The adventure needs a location or a passage to start at.',
          },
        ]),
    ...adventure.parts.flatMap((part) => {
      const block = blockOf(part);
      const misnamed = flawInName(part, byName.get(keyOf(part.name)));
      return [
        ...(misnamed ? [{ part: part.id, message: misnamed }] : []),
        ...flawsInLinks(part, byId),
        ...(game && block && !misnamed ? readStatBlock<unknown>(game.statBlocks[block], part).flaws : []),
      ];
    }),
  ];
}

function flawInName(part: Part, first: Part | undefined): string | null {
  if (!part.name) return `This ${PART_NAMES[part.kind].one} needs a name.`;
  if (first !== part)
    return `Something else is already called ${part.name}. Give each part a name of its own.`;
  return RESERVED.test(part.name)
    ? 'A name cannot hold an arrow, “(if” or “(unless”, end in #, or be wrapped in * or _.'
    : null;
}

function flawsInLinks(part: Part, byId: Map<string, Part>): Flaw[] {
  const flaws: Flaw[] = [];
  const check = (at: Flaw['at'], id: string, fits: (target: Part) => boolean, wanted: string): void => {
    const target = byId.get(id);
    if (target && fits(target)) return;
    const but = target
      ? `, and ${target.name} is among the ${PART_NAMES[target.kind].many.toLowerCase()}`
      : '';
    flaws.push({ part: part.id, at, message: `${wanted}${but}.` });
  };
  const isClock = ({ kind }: Part): boolean => kind === 'clock';
  part.choices.forEach((choice, index) => {
    const at = `choices:${index}` as const;
    if (!choice.label) flaws.push({ part: part.id, at, message: 'A choice needs some words.' });
    check(at, choice.to, isStep, 'A choice must lead to a location, a passage or an event');
    for (const id of [choice.if, choice.unless].filter(Boolean))
      check(at, id, () => true, 'A condition must name a part of the adventure');
  });
  part.brings.forEach((id, index) =>
    check(
      `brings:${index}`,
      id,
      ({ kind }) => kind !== 'location' && kind !== 'hero',
      'Bring in a character, an item, a clock, a handout, a map, a passage or an event',
    ),
  );
  part.advances.forEach(({ clock }, index) =>
    check(`advances:${index}`, clock, isClock, 'Choose a clock to advance'),
  );
  if (part.when.type === 'clock') {
    check('when', part.when.clock, isClock, 'Choose the clock that sets this event off');
    const clock = byId.get(part.when.clock);
    if (clock && isClock(clock) && (part.when.filled ?? 0) > clock.segments)
      flaws.push({
        part: part.id,
        at: 'when',
        message: `${clock.name} has only ${clock.segments} segments.`,
      });
  }
  return flaws;
}

/** The parts that nothing leads to. A GM reveals them by hand, and other tables reach them with Read on. */
export function looseParts(adventure: Adventure): Part[] {
  const led = new Set([
    openingOf(adventure)?.id,
    ...adventure.parts.flatMap(({ id, choices, brings, advances }) =>
      [...choices.map(({ to }) => to), ...brings, ...advances.map(({ clock }) => clock)].filter(
        (to) => to !== id,
      ),
    ),
  ]);
  return adventure.parts.filter(
    ({ id, kind, when }) => !led.has(id) && kind !== 'hero' && when.type === 'hand',
  );
}

/** What is allowed, but may not be meant. */
export function adviceOn(adventure: Adventure): Flaw[] {
  const loose = new Set(looseParts(adventure));
  const kinds = new Map(adventure.parts.map(({ id, kind }) => [id, kind]));
  return adventure.parts.flatMap((part) =>
    [
      arrivalsOf(part).some(({ id, count }) => count > 1 && kinds.get(id) !== 'character') &&
        `${part.name} brings in several of something that is not a character. Only one will come.`,
      isStep(part) &&
        !part.text &&
        `${part.name} has nothing to read aloud, so the players will see only its name.`,
      loose.has(part) &&
        `Nothing leads to ${part.name}. A GM reveals it by hand, and other tables with Read on.`,
    ].flatMap((message) => (message && part.name ? { part: part.id, message } : [])),
  );
}
