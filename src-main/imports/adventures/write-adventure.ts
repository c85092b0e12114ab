import {
  arrivalsText,
  PART_KINDS,
  PART_NAMES,
  whenText,
  type Adventure,
  type Part,
} from '@shared/adventure/model';
import type { Flaw } from '@shared/adventure/views';
import { GAMES } from '@shared/games';
import { attempt } from '@shared/outcome';
import { PICTURES } from '../../saves/pictures';
import { adventureText } from './adventure-text';
import { bare, markupOf } from './markup';

/** `readAdventure` gives back exactly what this was given, but for the ids and the pictures, which it only names. */
export function writeAdventure(adventure: Adventure): string {
  const { title, game, author, start, blurb, backstory, truth, goal, notes, parts } = adventure;
  const nameOf = (id: string): string => parts.find((part) => part.id === id)?.name ?? '';
  const section = (heading: string, ...blocks: string[]): string[] =>
    blocks.some(Boolean) ? [`## ${heading}`, ...blocks] : [];
  const blocks = [
    `# ${(bare(title) === title ? title : `**${title}**`).replaceAll('#', '\\#')}`,
    fields([
      ['Game', game ? GAMES[game].name : ''],
      ['Author', author],
      ['Start', nameOf(start)],
    ]),
    plain(blurb),
    ...section('Backstory', quoted(backstory), plain(truth)),
    ...section('Goal', plain(goal)),
    ...section('GM notes', plain(notes)),
    ...PART_KINDS.flatMap((kind) =>
      section(
        PART_NAMES[kind].many,
        ...parts.filter((part) => part.kind === kind).flatMap((part) => blocksOf(part, nameOf)),
      ),
    ),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The editor says so before an adventure outgrows what can be imported again. */
export function flawsInSize(adventure: Adventure): Flaw[] {
  const tried = attempt(() => adventureText(writeAdventure(adventure)));
  return tried.ok
    ? []
    : [{ part: null, message: `Its file could not be imported again. ${tried.refusal.message}` }];
}

function blocksOf(part: Part, nameOf: (id: string) => string): string[] {
  const choices = part.choices.map((choice) => {
    const conditions = (['if', 'unless'] as const).map(
      (word) => choice[word] && ` (${word} ${nameOf(choice[word])})`,
    );
    const line = (label: string): string => `- ${label} -> ${nameOf(choice.to)}${conditions.join('')}`;
    const read = markupOf(line(choice.label));
    return line(read.type === 'choice' && read.label === choice.label ? choice.label : `\\${choice.label}`);
  });
  return [
    `### ${part.name.replaceAll('\\#', '\\\\#')}`,
    fields([
      ['Role', part.role],
      ['Statistics', part.privateSheet ? 'private' : ''],
      ['When', part.kind === 'event' ? whenText(part, nameOf) : ''],
      ['Segments', part.kind === 'clock' ? String(part.segments) : ''],
      [
        'Pin',
        part.pin && nameOf(part.pin.map)
          ? `${nameOf(part.pin.map)} at ${part.pin.across}, ${part.pin.down}`
          : '',
      ],
      ['Fog', part.fogged ? 'yes' : ''],
      ['New scene', part.newScene ? 'yes' : ''],
      ['Ending', part.ending ? { achieved: 'success', failed: 'failure' }[part.ending] : ''],
      ...arrivalsText(part, nameOf).map((text) => ['Brings in', text]),
      ...part.advances.map(({ clock, by }) => ['Advances', `${nameOf(clock)} by ${by}`]),
      ...part.statistics.map(({ label, value }) => [label, value]),
    ]),
    part.picture ? `![](${PICTURES}/${part.picture})` : '',
    quoted(part.text),
    plain(part.notes),
    part.tip && `> [!TIP]\n${quoted(part.tip)}`,
    choices.join('\n'),
  ];
}

function fields(pairs: string[][]): string {
  return pairs.flatMap(([label, value]) => (value ? `- ${label}: ${value}` : [])).join('\n');
}

function quoted(text: string): string {
  const lines = text.split('\n').map((line) => `> ${line.replace(/^(?=\\*\[!tip\])/i, '\\')}`.trimEnd());
  return text && lines.join('\n');
}

/** A backslash keeps a line from being read as anything but text. */
function plain(text: string): string {
  const lines = text.split('\n').map((line, index) => {
    const read = markupOf(line);
    const safe =
      read.type === 'blank' ||
      (read.type === 'text' &&
        read.text === line &&
        !read.unbulleted &&
        !read.picture &&
        !(read.stray && index === 0));
    return safe ? line : `\\${line}`;
  });
  return lines.join('\n');
}
