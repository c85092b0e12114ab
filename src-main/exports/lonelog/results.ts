import { captionsOf } from '@shared/captions';
import { cardCode } from '@shared/card-names';
import { isReading, plainText, type Line, type ShownResult } from '@shared/journal';
import { inlineText, type Inline } from '@shared/prose';
import type { Book } from '../book';
import { namedIn } from '../reading/notes';
import { captionLine, diceText, noteLines } from '../wording';
import { escape, progressTag, STATES, threadTag } from './tags';

const oneLine = (text: string): string =>
  escape(text)
    .replace(/\s*\n\s*/g, ' ')
    .trim();
const plain = (line: Inline[]): string => oneLine(line.map(inlineText).join(''));

/** What the notebook writes before a thread's or a goal's name. */
const THREAD_NEWS: [RegExp, string][] = [
  [/^(?:New (?:thread|goal)|(?:Thread|Goal) reopened): $/, STATES.open],
  [/^(?:Thread finished|Goal achieved): $/, STATES.achieved],
  [/^(?:Thread|Goal) failed: $/, STATES.failed],
];

/** A change to a clock or a thread, as its tag. Null for any other result. */
export function trackingLines({ kind, title, lines }: ShownResult, { subjects }: Book): string[] | null {
  const subject = kind === 'change' && subjects.get(namedIn(title.slice(-1))[0]?.who ?? '');
  if (!subject) return null;
  const lead = plainText(title.slice(0, -1));
  const [, filled, segments] = /^\d+ → (\d+) of (\d+)$/.exec(plainText(lines[0]?.text ?? [])) ?? [];
  if (!lead && segments) return [`=> ${progressTag(subject, Number(filled), Number(segments))}`];
  if (lead === 'New clock: ' && subject.kind === 'clock')
    return [`=> ${progressTag(subject, 0, subject.standing.segments)}`];
  const [, state] = THREAD_NEWS.find(([words]) => words.test(lead)) ?? [];
  return state ? [`=> ${threadTag(subject, state)}`] : null;
}

export function resultLines(result: ShownResult): string[] {
  const said = (role: Line['role']): string[] =>
    result.lines.filter((line) => line.role === role).map((line) => oneLine(plainText(line.text)));
  const title = oneLine(plainText(result.title));
  const after = [
    ...(isReading(result) ? captionsOf(result).map((caption) => `-> ${plain(captionLine(caption))}`) : []),
    ...said('consequence').map((line) => `=> ${line}`),
    ...[...said('remark'), ...noteLines(result.notes).map(plain)].map((line) => `(note: ${line})`),
  ];
  const [sums, outcomes] = [said('working'), said('outcome')];
  const [, die, face] = /^(\d*d\d+): (\d+)$/.exec(sums.join()) ?? [];
  if (result.kind === 'roll' && die && outcomes.join() !== face)
    return [`tbl: ${title} ${die}=${face} -> ${outcomes.join(' ')}`, ...after];

  const sign = isReading(result) ? '?' : result.kind === 'action' || result.kind === 'roll' ? '@' : '=>';
  const lines = [
    sign === '@' ? actionLine(result) : `${sign} ${title}`,
    ...(result.cards.length > 0 ? [`d: ${cardsText(result)}`] : []),
    ...result.dice.map((dice) => `d: ${oneLine(diceText(dice))}`),
  ];
  // In the order that they were written, so that each sum is followed by how it came out.
  for (const { role, text } of result.lines) {
    const [words, last] = [oneLine(plainText(text)), lines.at(-1) as string];
    const open = last.startsWith('d: ') && !last.includes(' -> ');
    if (role === 'working' && open && words.startsWith('against ')) lines[lines.length - 1] += ` ${words}`;
    else if (role === 'working') lines.push(`${sign === '=>' ? '=>' : 'd:'} ${words}`);
    else if (role === 'outcome' && open) lines[lines.length - 1] += ` -> ${words}`;
    else if (role === 'outcome') lines.push(`-> ${words}`);
  }
  return [...lines, ...after];
}

/** A bare `@` would give every deed to the main character, so the actor is named: "@(The Ringer) tries to…" */
function actionLine({ title }: ShownResult): string {
  const actor = oneLine(namedIn(title.slice(0, 1))[0]?.name ?? '');
  const [, deed] = /^:? (.+)/s.exec(plainText(title.slice(1))) ?? [];
  // These signs would end the name, or make two of it.
  return deed && /^[^()>+]+$/.test(actor) ? `@(${actor}) ${oneLine(deed)}` : `@ ${oneLine(plainText(title))}`;
}

/** "Past=5Sw, Future=ACu", or "draw=M16r" for a card with no position. */
function cardsText({ cards }: ShownResult): string {
  const drawn = cards.map(
    (card) => `${oneLine(card.label ?? '').replace(/\s*[,=]\s*/g, ' ') || 'draw'}=${cardCode(card)}`,
  );
  const changed = cards.flatMap((card) =>
    card.readAs ? `${cardCode(card)} read as ${cardCode(card.readAs)}` : [],
  );
  return drawn.join(', ') + (changed.length > 0 ? ` // ${changed.join(', ')}` : '');
}
