import type { Cue } from '@shared/table';
import { CARD_RATIO, type Pose } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import { cardPiece, type DiePiece, type Piece } from '../layout/pieces';
import { roll } from './roll';
import { shuffle, SHUFFLE_TIME } from './shuffle';
import { arc, glide, leg, orbit, slide, transform, type Script, type Track } from './track';

const DEAL = 560;
const CARRY = 440;
const GLIDE = 280;
const TURN = 800;
const CHANGE = 760;

interface Change {
  before: Layout;
  after: Layout;
  /** The deck is shuffled, or takes cards back as a draw is undone. */
  gathered: boolean;
}

/** Scripts whatever arrives, leaves or changes place. A piece that only shifts has no part, and glides. */
export function choreograph(before: Layout, after: Layout, cues: Cue[]): Script {
  const old = new Map(before.pieces.map((piece) => [piece.id, piece]));
  const now = new Map(after.pieces.map((piece) => [piece.id, piece]));
  const shuffled = cues.findLastIndex(({ type }) => type === 'shuffled');
  const change = { before, after, gathered: shuffled >= 0 || after.view.deck > before.view.deck };
  const tracks = new Map<string, Track>();
  const sounds: Script['sounds'] = [];
  const include = (script: Script): void => {
    for (const track of script.tracks) tracks.set(track.piece.id, track);
    sounds.push(...script.sounds);
  };

  for (const piece of before.pieces) if (!now.has(piece.id)) tracks.set(piece.id, leave(piece, change));
  for (const piece of after.pieces) {
    const was = old.get(piece.id);
    const track = was ? move(was, piece, change) : arrive(piece, change);
    if (track) tracks.set(piece.id, track);
    if (track?.was) sounds.push({ at: 0, name: 'enchant' });
  }
  const swept = [...tracks.values()].some(({ legs }) => legs[0]?.path === arc);
  if (swept) sounds.push({ at: 0, name: 'sweep' });

  const step = Math.min(190, 1500 / Math.max(1, cues.length));
  let time = swept ? 140 : 0;
  cues.forEach((cue, index) => {
    if (index === shuffled) {
      const start = time > 0 ? time + CARRY - 100 : 0;
      include(shuffle(after, start));
      time = start + SHUFFLE_TIME;
    } else if (cue.type === 'drawn') {
      const buried = after.view.discards.some(({ id }) => id === cue.card.id);
      const piece =
        now.get(cue.card.id) ?? (buried && cardPiece(cue.card, 'discards', after.discards.pose, 99));
      if (!piece) return;
      tracks.set(piece.id, deal(piece, old.get(piece.id), after, time));
      sounds.push({ at: time, name: 'deal' }, { at: time + DEAL - 60, name: 'land' });
      time += step;
    }
  });

  const thrown = after.pieces.filter(
    (piece): piece is DiePiece => piece.kind === 'die' && !looksAlike(old.get(piece.id), piece),
  );
  if (thrown.length > 0 && cues.some(({ type }) => type === 'rolled')) include(roll(thrown, after, time));
  return { tracks: [...tracks.values()], sounds };
}

/** A card that was on the table a moment ago went back to the deck before it was drawn again. */
function deal(piece: Piece, was: Piece | undefined, { deck }: Layout, start: number): Track {
  const hidden = { ...deck.pose, alpha: 0 };
  const legs = [leg(start, 0, glide, deck.pose), leg(start, DEAL, arc)];
  const lands = start + DEAL * 0.8;
  if (!was || start < CARRY) return { piece, from: hidden, legs, lands };
  const back = [leg(0, CARRY, arc, deck.pose), leg(CARRY, 0, glide, hidden)];
  return { piece, from: was.pose, legs: [...back, ...legs], lands, was: { piece: was, until: CARRY } };
}

function leave(piece: Piece, { before, after, gathered }: Change): Track {
  const from = piece.pose;
  const vanish = { piece, from, legs: [leg(0, 180, glide, { alpha: 0 })] };
  if (piece.kind !== 'card' || piece.place === 'deck') return vanish;
  const carry = (to: Pose, layer: number): Track => ({
    piece: { ...piece, layer },
    from,
    legs: [leg(0, CARRY, arc, to), leg(CARRY, 0, glide, { alpha: 0 })],
  });
  if (after.view.discards.some(({ id }) => id === piece.id)) {
    if (piece.place !== 'discards') return carry(after.discards.pose, 99);
    return { piece, from, legs: [leg(CARRY, 100, glide, { alpha: 0 })] };
  }
  const sameHand = before.hand?.hand.label === after.hand?.hand.label;
  if (gathered && (piece.place !== 'hand' || sameHand)) return carry(after.deck.pose, 50);
  if (piece.place !== 'hand') return vanish;
  return { piece, from, legs: [leg(0, GLIDE, slide, belowEdge(from, after))] };
}

function arrive(piece: Piece, { before, after }: Change): Track | null {
  const { pose, place } = piece;
  const discarded = before.view.discards.some(({ id }) => id === piece.id);
  if (place === 'deck' || (discarded && place === 'discards')) return null;
  if (discarded) return { piece, from: before.discards.pose, legs: [leg(0, CARRY, arc)], lands: CARRY * 0.8 };
  if (place === 'hand') {
    const legs = [leg((piece.layer % 100) * 35, GLIDE * 1.3, glide)];
    return { piece, from: belowEdge(pose, after), legs, lands: GLIDE };
  }
  return { piece, from: { ...pose, alpha: 0, lift: 0.3 }, legs: [leg(0, GLIDE, glide)] };
}

function move(was: Piece, piece: Piece, change: Change): Track | null {
  const from = was.pose;
  if (piece.kind === 'rose') {
    const turn = quarterTurns(change);
    return turn
      ? { piece, from: { ...from, angle: (-turn * Math.PI) / 2 }, legs: [leg(0, TURN, slide)] }
      : null;
  }
  if (piece.kind !== 'card') return null;
  if (was.place === piece.place) {
    if (looksAlike(was, piece)) return null;
    const legs = [leg(0, CHANGE, transform)];
    return { piece, from, legs, lands: CHANGE * 0.85, was: { piece: was, until: CHANGE / 2 } };
  }
  const round = pointOf(change.before, piece.id) >= 0 && pointOf(change.after, piece.id) >= 0;
  const way = round ? leg(0, TURN, orbit(change.after.centre.rose)) : leg(0, CARRY, arc);
  return { piece, from, legs: [way], lands: way.duration * 0.8 };
}

/** Which point of the compass holds a card, or -1. */
function pointOf({ view: { centre } }: Layout, id: string): number {
  if (centre.kind !== 'compass') return -1;
  return centre.slots.findIndex(({ cards }) => cards.some((card) => card.id === id));
}

/** 1 if the cards that moved on the compass all went one point clockwise, -1 if the other way, else 0. */
function quarterTurns({ before, after }: Change): number {
  const steps = new Set<number>();
  for (const { id } of after.centre.pieces) {
    const [from, to] = [pointOf(before, id), pointOf(after, id)];
    if (from >= 0 && to >= 0 && from !== to) steps.add((to - from + 4) % 4);
  }
  return steps.size === 1 ? Number(steps.has(1)) - Number(steps.has(3)) : 0;
}

function belowEdge(pose: Pose, { room }: Layout): Pose {
  return { ...pose, y: room.height + pose.size * CARD_RATIO * 0.6 };
}

function looksAlike(was: Piece | undefined, piece: Piece): boolean {
  if (was?.kind === 'die' && piece.kind === 'die')
    return was.face === piece.face && was.colour === piece.colour;
  if (was?.kind !== 'card' || piece.kind !== 'card') return false;
  return (
    was.shows?.id === piece.shows?.id &&
    was.shows?.orientation === piece.shows?.orientation &&
    was.enchanted === piece.enchanted
  );
}
