import { captionsOf, tableCardTitle, type Caption } from '@shared/captions';
import { ELEMENTS, type Element } from '@shared/cards';
import { DIE_NAMES, dieTitle } from '@shared/dice';
import type { ResultCard, ResultDice, ShownResult, Span } from '@shared/journal';
import type { Block, Inline, Mark, Prose } from '@shared/prose';
import type { Score, SheetRow } from '../engine/campaign/printed-sheet';
import type { Sheet } from './book';
import type { Subject } from './subjects';

// Results and sheets in words, as prose, so that a writer that can set prose can set them too.

export function words(text: string, mark?: Mark['type']): Inline {
  return { type: 'text', text, marks: mark && [{ type: mark }] };
}

function paragraph(...content: Inline[]): Block {
  return { type: 'paragraph', content };
}

function bullets(lines: Inline[][]): Prose {
  const content = lines.map((line) => ({ type: 'listItem' as const, content: [paragraph(...line)] }));
  return lines.length > 0 ? [{ type: 'bulletList', content }] : [];
}

export function hasMark(inline: Inline, mark: Mark['type']): boolean {
  return inline.type !== 'hardBreak' && (inline.marks ?? []).some(({ type }) => type === mark);
}

export function inlinesOf(spans: Span[], mark?: Mark['type']): Inline[] {
  return spans.map((span) => {
    if (typeof span === 'string') return words(span, mark);
    if ('emphasis' in span) return words(span.emphasis, 'italic');
    if ('strong' in span) return words(span.strong, 'bold');
    return { type: 'mention', attrs: { id: span.who, label: span.name }, marks: mark && [{ type: mark }] };
  });
}

export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Without the characters that XML forbids, which pasted text can bring. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '');
}

export function captionLine({ label, name, keywords }: Caption): Inline[] {
  const card = words(label ? `${label}: ${name}` : name);
  return keywords ? [card, words(' ('), words(keywords, 'italic'), words(')')] : [card];
}

export function diceText({ label, dice }: ResultDice): string {
  return `${label || 'Dice'}: ${dice.map(dieTitle).join(', ')}`;
}

/** Shorter, for under a picture of the dice: "Sumi: Scarlet 5, 2 (set aside), 6+3; Ebon 4" */
export function diceCaption({ label, dice }: ResultDice): string {
  const faces = dice.map((die, index) =>
    die.colour === dice[index - 1]?.colour
      ? `,${dieTitle(die).slice(DIE_NAMES[die.colour].length)}`
      : `${index > 0 ? ';' : ''} ${dieTitle(die)}`,
  );
  return `${label || 'Dice'}:${faces.join('')}`;
}

export function noteLines(notes: ShownResult['notes']): Inline[][] {
  return notes.flatMap(({ label, text }) =>
    linesOf(text).map((line, index) => [words(index === 0 ? `${label}: ${line}` : line)]),
  );
}

/** Who, what for, against what, each card and die, and the outcome. */
export function resultLines(result: ShownResult): Inline[][] {
  return [
    inlinesOf(result.title, 'bold'),
    ...captionsOf(result).map(captionLine),
    ...result.dice.map((dice) => [words(diceText(dice))]),
    ...result.lines.map((line) => inlinesOf(line.text)),
    ...noteLines(result.notes),
  ];
}

/** An adventure's text is part of the story, so it is set as prose and not in a result's box. */
export function narrationProse({ title, lines, picture }: ShownResult): Prose {
  return [
    { type: 'heading', attrs: { level: 2 }, content: inlinesOf(title) },
    ...(picture ? [{ type: 'picture', attrs: { picture, alt: '' } } as const] : []),
    ...lines.map((line) => paragraph(...inlinesOf(line.text))),
  ];
}

/** The cards at each point of a spread that was laid as a compass, and any beside it. */
export function compassOf({
  kind,
  cards,
}: ShownResult): { points: Record<Element, ResultCard[]>; others: ResultCard[] } | null {
  const at = (element?: Element): ResultCard[] => cards.filter((card) => card.element === element);
  if (kind === 'action' || ELEMENTS.some((element) => at(element).length === 0)) return null;
  return {
    points: { fire: at('fire'), earth: at('earth'), water: at('water'), air: at('air') },
    others: at(),
  };
}

function scoreLine({ label, value, detail, card }: Score): Inline[] {
  const rest = [detail && ` (${detail})`, card && `: ${tableCardTitle(card)}`];
  return [words(label, 'bold'), words(` ${value || 'not yet known'}${rest.filter(Boolean).join('')}`)];
}

function rowLine({ name, value, detail }: SheetRow): Inline[] {
  return [
    words(value ? `${name}: ${value}` : name),
    ...(detail ? [words(' — '), words(detail, 'italic')] : []),
  ];
}

/** All of a sheet below its name and scores. */
function sheetSections({ sections, notes }: Sheet): Prose {
  return [
    ...sections.flatMap(({ heading, rows }) => [
      paragraph(words(heading, 'bold')),
      ...bullets(rows.map(rowLine)),
    ]),
    ...noteLines(notes).map((line) => paragraph(...line)),
  ];
}

export function portraitOf(name: string, picture?: string | null): Prose {
  return picture ? [{ type: 'picture', attrs: { picture, alt: name } }] : [];
}

export function aside(text: string): Prose {
  return text ? [paragraph(words(text, 'italic'))] : [];
}

/** "Scenes: 1.2, 3.1" */
export function scenesLine({ chapters }: Subject): Prose {
  const scenes = chapters.map(({ session, scene }) => `${session}.${scene}`).join(', ');
  return scenes ? [paragraph(words(`Scenes: ${scenes}`))] : [];
}

/** All of a sheet below its name. */
export function sheetProse(sheet: Sheet): Prose {
  return [
    ...aside(sheet.about),
    ...portraitOf(sheet.name, sheet.portrait),
    ...bullets(sheet.scores.map(scoreLine)),
    ...sheetSections(sheet),
  ];
}

/** Empty if there are none. */
export function alsoCalled(aliases: string[]): string {
  return aliases.length > 0 ? `also called ${aliases.join(' or ')}` : '';
}
