import { ELEMENT_NAMES, elementOf, type Card, type Element } from '@shared/cards';
import { plainText, type Line, type Span } from '@shared/journal';
import { isLoss, isTangible, type Subject } from '@shared/subjects';
import type { Verdict } from '@shared/table';
import { isCourt } from './answers';
import { outcome, say, strong, who } from './lines';
import { lay } from './oracle';
import type { Play } from './play';
import { nameable } from './significators';

const MANNERS: Record<Element, string> = {
  fire: 'There is more haste, anger or daring in it than you looked for.',
  earth: 'Something solid has changed: the place, the money, a body or a thing.',
  water: 'A feeling has turned: a mood, a loyalty, a love or a grief.',
  air: 'What is known has shifted: there is news, a lie, a plan or a quarrel.',
};

/** House rule: say what you expect, and draw. */
export function testScene(play: Play, expected: string): void {
  const title = `Testing the scene${expected && `: ${expected}`}`;
  const positions = [{ id: 'answer', label: 'The scene' }];
  lay(play, { kind: 'scene', title, positions }, ([card]) => {
    const { line, says } = sceneBy(play, card as Card);
    return { kind: 'question', title: [title], lines: [line], says };
  });
}

export function sceneBy(play: Play, card: Card): { line: Line; says: Verdict } {
  const element = elementOf(card.id);
  if (card.orientation === 'day') return turn('As you expect', 'good');
  if (element && !isCourt(card.id))
    return turn(`It differs, in the manner of ${ELEMENT_NAMES[element]}`, 'plain', MANNERS[element]);
  const subject = intruder(play, card, nameable(play).filter(element ? canIntrude : canBreakIn));
  const comes = element ? 'intrudes' : 'breaks in';
  // A thread is often a whole sentence or a question.
  if (subject && !element && /[.!?…]$/.test(subject.name))
    return turn(say`This ${comes}: ${who(subject)}`, 'bad');
  if (subject) return turn(say`${who(subject)} ${comes}`, 'bad');
  return element
    ? turn('A stranger intrudes', 'bad', 'The story has nobody else to send, so the card says who.')
    : turn('A new trouble breaks in', 'bad', 'No thread or clock is open, so the card says what.');
}

function turn(what: string | Span[], tone: Verdict['tone'], detail?: string): { line: Line; says: Verdict } {
  const text = typeof what === 'string' ? what : plainText(what);
  const stop = /[.!?…]$/.test(text) ? '' : '.';
  return {
    line: outcome`${typeof what === 'string' ? strong(what + stop) : say`${what}${stop}`}${detail ? ` ${detail}` : ''}`,
    says: { text, tone, detail },
  };
}

/** Whoever has this very card comes first, and then whoever is not in the scene already. */
function intruder(play: Play, card: Card, among: Subject[]): Subject | undefined {
  const likeliest = [
    among.filter((subject) => subject.card === card.id),
    among.filter(({ presence }) => presence !== 'here'),
    among,
  ].find(({ length }) => length > 0);
  return likeliest && play.pick(likeliest);
}

function canIntrude({ kind, player, presence }: Subject): boolean {
  return kind === 'person' && !player && !isLoss(presence);
}

function canBreakIn({ kind, status }: Subject): boolean {
  return !isTangible(kind) && kind !== 'feature' && status === 'open';
}
