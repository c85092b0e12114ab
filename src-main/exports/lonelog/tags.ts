import { isLoss, type SubjectKind } from '@shared/subjects';
import type { Subject } from '../subjects';
import { alsoCalled, printable } from '../wording';

const TAGS: Record<SubjectKind, string> = {
  person: 'N',
  place: 'L',
  item: 'Inv',
  faction: 'N',
  thread: 'Thread',
  goal: 'Thread',
  clock: 'Clock',
  feature: 'E',
};

export const STATES = { open: 'Open', achieved: 'Closed', failed: 'Abandoned' } as const;

/** The notation has no escape of its own, so a backslash keeps a typed arrow or tag from being read as one. */
export function escape(text: string): string {
  return printable(text).replace(/(?<=[-=])>|(?<=\[#?\w{1,20}):/g, '\\$&');
}

const field = (text: string): string => escape(text).replace(/[[\]|]/g, '\\$&');

function tag(type: string, parts: string[], escaped = field): string {
  return `[${type}:${parts.filter(Boolean).map(escaped).join('|')}]`;
}

const typeOf = ({ standing, player }: Subject): string => (player ? 'PC' : TAGS[standing.kind]);

/** A thread or a clock with no state would read as a new one, so in prose it is a reference. */
export function mentionTag(subject: Subject, escaped = field): string {
  const type = typeOf(subject);
  return tag(type === 'Thread' || type === 'Clock' ? `#${type}` : type, [subject.name], escaped);
}

/** `[Clock:The tide 5/6]`. A thread's or a goal's segments are a track. */
export function progressTag({ kind, name }: Subject, filled: number, segments: number): string {
  return tag(kind === 'clock' ? 'Clock' : 'Track', [`${name} ${filled}/${segments}`]);
}

export function threadTag({ name }: Subject, state: string): string {
  return tag('Thread', [name, state]);
}

/** As it stands now. */
export function standingTags(subject: Subject): string {
  const { about, aliases, presence, status, filled, segments } = subject.standing;
  const type = typeOf(subject);
  const progress = segments > 0 ? progressTag(subject, filled, segments) : '';
  if (type === 'Clock') return progress;
  // All that follows a thread's name is read as its state.
  if (type === 'Thread') {
    const note = [about, alsoCalled(aliases)].filter(Boolean).join(', ');
    return [threadTag(subject, STATES[status]), progress, note && `(note: ${escape(note)})`]
      .filter(Boolean)
      .join(' ');
  }
  const facts = [
    // An item's first field is how many there are.
    type === 'Inv' ? '1' : '',
    about,
    aliases.length > 0 ? `alias:${aliases.join(',')}` : '',
    isLoss(presence) ? presence : '',
  ];
  return `${tag(type, [subject.name, ...facts])} ${progress}`.trim();
}
