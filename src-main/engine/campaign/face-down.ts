import { refuse } from '@shared/outcome';
import type { SeatingView } from '@shared/seats';
import { cardsAt, handOf } from '../chance/deck';
import { say } from './lines';
import { turnUp } from './oracle';
import type { Play } from './play';
import type { Seat } from './seats';
import type { CampaignState } from './state';

/** It is held like a hand of one, so it outlasts the scene and counts as unseen in the odds. */
export interface FaceDown {
  id: string;
  about: string;
  /** Who may look at it. Nobody may, where one person plays alone or the whole table lays it. */
  keeper: string | null;
}

const MOST_FACE_DOWN = 8;

export function layFaceDown(play: Play, about: string): void {
  const { faceDown, style } = play.campaign;
  if (faceDown.length >= MOST_FACE_DOWN)
    refuse('too-many', `At most ${MOST_FACE_DOWN} cards can lie face down. Turn one over first.`);
  const nobody = style === 'solo' || (style === 'gm-less' && play.seat.role === 'host');
  const id = play.newId();
  play.draw(handOf(id), { purpose: 'To lie face down. Let Wheelhouse draw it if you are not to see it.' });
  const laid = { id, about, keeper: nobody ? null : play.seat.id };
  play.emitForCampaign({ type: 'face-down-set', cards: [...faceDown, laid] });
  play.record({ kind: 'change', title: say`A card is laid face down${about && `: ${about}`}` });
}

export function turnOver(play: Play, id: string): void {
  const { faceDown } = play.campaign;
  const laid = faceDown.find((each) => each.id === id);
  const [card] = play.cardsAt(handOf(id));
  if (!laid || !card) refuse('gone', 'That card is no longer face down.');
  if (keptFrom(play.seat, laid))
    refuse('not-your-seat', 'That card is turned over from the seat that laid it.');
  play.emitForCampaign({ type: 'face-down-set', cards: faceDown.filter((each) => each !== laid) });
  turnUp(play, card, laid.about);
}

function keptFrom(seat: Seat, { id, keeper }: FaceDown): boolean {
  return keeper !== null && !seat.hands.includes(id) && seat.others.includes(keeper);
}

export function faceDownView(campaign: CampaignState, seat: Seat): SeatingView['faceDown'] {
  return campaign.faceDown.map(({ id, about, keeper }) => ({
    id,
    about,
    keptBy: keptFrom(seat, { id, about, keeper }) ? keeper : null,
    card: (seat.hands.includes(id) && cardsAt(campaign.deck, handOf(id))[0]) || null,
  }));
}
