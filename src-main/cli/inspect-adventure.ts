import { arrivalsText, PART_KINDS, PART_NAMES, relinked, whenText, type Part } from '@shared/adventure/model';
import { GAMES } from '@shared/games';
import { refuse } from '@shared/outcome';
import { counted } from '@shared/words';
import type { AdventureFile } from '../imports/adventures/adventure-file';
import { readCharacter } from '../imports/adventures/character-file';
import { readAdventure } from '../imports/adventures/read-adventure';
import { RULES } from '../engine/games';

/** What `--json` prints, and the same for a person. */
export interface Inspection {
  value: unknown;
  lines: string[];
}

export function inspectAdventure({ text, pictureAt }: AdventureFile): Inspection {
  const reading = readAdventure(text, { pictureAt });
  if (!reading.adventure) {
    const lines = reading.mistakes.map(({ line, message }) => `Line ${line}: ${message}`);
    return refuse(
      'mistakes',
      [`The adventure has ${counted(lines.length, 'mistake')}.`, ...lines].join('\n'),
    );
  }
  const names = new Map(reading.adventure.parts.map(({ id, name }) => [id, name]));
  const pictured = reading.adventure.parts.map((part) => ({
    ...part,
    picture: reading.pictures.get(part.id)?.name,
  }));
  const adventure = relinked({ ...reading.adventure, parts: pictured }, (id) => names.get(id) ?? '');
  const { title, game, author, goal, parts } = adventure;
  return {
    value: { kind: 'adventure', adventure, notes: reading.notes },
    lines: [
      `${title}: an adventure for ${game ? GAMES[game].name : 'either game'}${author && `, by ${author}`}`,
      ...(goal ? [`Goal: ${goal}`] : []),
      ...PART_KINDS.flatMap((kind) => {
        const each = parts.filter((part) => part.kind === kind);
        return each.length > 0
          ? [`${PART_NAMES[kind].many} (${each.length})`, ...each.flatMap(partLines)]
          : [];
      }),
      ...reading.notes,
    ],
  };
}

function partLines(part: Part): string[] {
  const facts = [
    part.role,
    part.picture,
    part.fogged && 'under fog',
    part.kind === 'event' && whenText(part, (name) => name),
    part.kind === 'clock' && counted(part.segments, 'segment'),
    part.ending && `an ending, with the goal ${part.ending}`,
    part.brings.length > 0 && `brings in ${arrivalsText(part, (name) => name).join(', ')}`,
    ...part.advances.map(({ clock, by }) => `advances ${clock} by ${by}`),
    part.statistics.length > 0 && counted(part.statistics.length, 'statistic'),
  ].filter(Boolean);
  return [
    `  ${part.name}${facts.length > 0 ? ` (${facts.join('; ')})` : ''}`,
    ...part.choices.map(({ label, to }) => `    ${label} -> ${to}`),
  ];
}

export function inspectCharacter(bytes: Uint8Array): Inspection {
  const { game, character, notes, portrait } = readCharacter(bytes);
  const { name, lines } = RULES[game].characterFile.describe(character);
  return {
    value: { kind: 'character', game, name, character, notes, portrait: portrait !== null },
    lines: [
      `${name}: a character for ${GAMES[game].name}`,
      ...lines.filter(Boolean),
      `${counted(Object.keys(notes).length, 'note')}, and ${portrait ? 'a' : 'no'} portrait`,
    ],
  };
}
