import type { PlayStyle } from '@shared/games';
import { HOST } from '@shared/seats';
import type { CampaignView } from '@shared/views';

const IN_A_GROUP = {
  secret: 'The players know nothing of it.',
  fogged: 'The players see only what you lift.',
  cover: 'Drag to hide part of the map from the players.',
  lift: 'Drag to show the players what is there.',
  look: 'See it as the players do',
  looking: 'This is the players’ view. Leave it to make changes.',
  leave: 'Leave the players’ view',
  noMap: 'The players see no map',
};

const ALONE: typeof IN_A_GROUP = {
  secret: 'It stays out of the book.',
  fogged: 'Lift it as you explore. The book shows only what you lift.',
  cover: 'Drag to cover what is unexplored. It stays out of the book.',
  lift: 'Drag to uncover what you have explored.',
  look: 'See it as the book shows it',
  looking: 'This is the book’s view. Leave it to make changes.',
  leave: 'Leave the book’s view',
  noMap: 'The book shows no map',
};

/** Whom secrets and fog are kept from. Someone who plays alone has only the book's readers. */
export function secrecyWords(style: PlayStyle): typeof IN_A_GROUP {
  return style === 'solo' ? ALONE : IN_A_GROUP;
}

/** Who can read a seat's private notes. The GM knows every secret, and Search finds these too. */
export function noteReaders({ style, seat }: Pick<CampaignView, 'style' | 'seat'>): string {
  return style === 'gm' && seat !== HOST ? 'for you and the GM' : 'for this seat only';
}
