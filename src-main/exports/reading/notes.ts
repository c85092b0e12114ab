import { tableCardTitle } from '@shared/captions';
import { ELEMENTS } from '@shared/cards';
import type { Die } from '@shared/dice';
import {
  isName,
  plainText,
  SET_ASIDE,
  type Line,
  type ResultCard,
  type ShownResult,
  type Span,
} from '@shared/journal';
import type { TableCard } from '@shared/table';
import { compassOf } from '../wording';
import type { Figure, FigureCard, Note } from './model';
import { typeset } from './typography';

const MOST_DICE = 12;
/** In characters. A longer outcome is a sentence, and is not set as a verdict. */
const LONGEST_VERDICT = 44;
const LONGEST_TEXT = 220;

type Wording = Pick<Note, 'facts' | 'verdict'>;

export function linesIn({ lines }: ShownResult, role: Line['role']): Span[][] {
  return lines.filter((line) => line.role === role).map(({ text }) => text);
}

export function namedIn(spans: Span[]): Extract<Span, { who: string }>[] {
  return spans.filter(isName);
}

function strongIn(spans: Span[]): string[] {
  return spans.flatMap((span) => (typeof span === 'object' && 'strong' in span ? span.strong : []));
}

/** The two totals of a contest, as they stood after any enchantment or reroll. */
export function totalsOf(result: ShownResult): [string, string] | null {
  const sums = linesIn(result, 'working').filter((line) => strongIn(line).length > 0);
  const at = sums.findLastIndex((line) => /(?:^|\d )against /.test(plainText(line)));
  if (at < 0) return null;
  const totals = sums.slice(Math.max(0, at - 1), at + 1).flatMap(strongIn);
  const [own, other] = totals.slice(-2);
  return own && other ? [own, other] : null;
}

/** Null for bookkeeping, and for a spread, which is a figure. */
export function noteOf(result: ShownResult, anchor: string): Note | null {
  const { kind } = result;
  if (kind !== 'question' && kind !== 'draw' && kind !== 'action' && kind !== 'roll') return null;
  if (plainText(result.title.slice(1)) === ' refreshes Essence') return null;
  const totals = totalsOf(result);
  const card = kind === 'action' ? playedIn(result) : result.cards.find(({ label }) => label !== SET_ASIDE);
  const { facts, verdict } = totals ? contest(result, totals) : answer(result, card);
  return {
    anchor,
    kind,
    names: [...new Set(namedIn(result.title).map(({ who }) => who))],
    title: shortened(plainText(result.title)) || 'A card is drawn',
    facts: shortened(facts),
    verdict: typeset(verdict),
    cards: card ? [bare(card)] : [],
    dice: countedIn(result),
  };
}

export function figureOf(result: ShownResult, anchor: string): Figure {
  const shown = (card: ResultCard): FigureCard => ({
    card: bare(card),
    label: typeset(card.label ?? ''),
    name: tableCardTitle(card),
  });
  const laid = compassOf(result);
  const points = laid && ELEMENTS.map((element) => laid.points[element].at(-1) as ResultCard);
  const gist = result.cards.flatMap(({ keywords }) => keywords?.split(' · ')[0] || []).join(', ');
  return {
    type: 'figure',
    anchor,
    names: namedIn(result.title).map(({ who }) => who),
    caption: typeset([plainText(result.title), gist].filter(Boolean).join(': ')),
    compass:
      points && (Object.fromEntries(points.map((card) => [card.element, shown(card)])) as Figure['compass']),
    cards: result.cards.filter((card) => !points?.includes(card)).map(shown),
  };
}

function bare({ id, orientation, readAs }: ResultCard): TableCard {
  return { id, orientation, ...(readAs && { readAs }) };
}

/** The actor's own card, and not one that was drawn to learn a score. */
function playedIn({ cards, title }: ShownResult): ResultCard | undefined {
  const actor = namedIn(title)[0]?.name;
  return cards.find(({ label }) => label === actor) ?? cards.find(({ label }) => !label?.includes('’s '));
}

/** The actor's dice, as they were last thrown. */
function countedIn({ dice }: ShownResult): Die[] {
  const actor = dice[0]?.label;
  const last = dice.findLast(({ label }) => label === actor || label?.startsWith(`${actor}, `));
  return (last?.dice ?? []).filter(({ setAside }) => !setAside).slice(0, MOST_DICE);
}

function contest(result: ShownResult, [own, other]: [string, string]): Wording {
  const headline = linesIn(result, 'outcome')
    .filter((line) => namedIn(line).length === 0)
    .map((line) => strongIn(line)[0] ?? '')
    .findLast((words) => words && !words.startsWith('Recaptures '));
  const [, verdict = '', whammies] =
    /^(.*?)(?: by \d+)?(, \w+ Whamm(?:y|ies))?\.?$/s.exec(headline ?? '') ?? [];
  const prices = linesIn(result, 'working').map((line) => /^Price: .*?(\d+) Fortune$/.exec(plainText(line)));
  const paid = prices.reduce((sum, price) => sum + Number(price?.[1] ?? 0), 0);
  const fallen = fallenIn(result).map(({ name }) => ` ${name} is taken out.`);
  return {
    facts: `${own} against ${other}${paid > 0 ? `, for ${paid} Fortune` : ''}${whammies ?? ''}.${fallen.join('')}`,
    verdict,
  };
}

export function fallenIn(result: ShownResult): { id: string; name: string }[] {
  return linesIn(result, 'outcome')
    .filter((line) => plainText(line.slice(1)).startsWith(' is taken out'))
    .map((line) => {
      const name = plainText(line.slice(0, 1));
      return { id: namedIn(line)[0]?.who ?? name, name };
    });
}

function answer(result: ShownResult, card: ResultCard | undefined): Wording {
  const outcome = linesIn(result, 'outcome').at(-1) ?? [];
  const said = plainText(outcome).trim();
  const isVerdict = outcome.length > 0 && said === strongIn(outcome)[0] && said.length <= LONGEST_VERDICT;
  const gist = card?.keywords && !said ? `: ${card.keywords.replaceAll(' · ', ', ')}` : '';
  const facts = [card && `${tableCardTitle(card)}${gist}.`, !isVerdict && said];
  return { facts: facts.filter(Boolean).join(' '), verdict: isVerdict ? said.replace(/\.$/, '') : '' };
}

/** A margin has only so much room. The whole of it is in the other details. */
export function shortened(text: string): string {
  const letters = [...typeset(text.replace(/\s+/g, ' ').trim())];
  if (letters.length <= LONGEST_TEXT) return letters.join('');
  return `${letters
    .slice(0, LONGEST_TEXT)
    .join('')
    .replace(/[\s,;:]+\S{0,20}$/, '')}…`;
}
