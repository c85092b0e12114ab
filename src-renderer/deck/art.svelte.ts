import type { CardId } from '@shared/cards';

export function artOf(id: CardId): string {
  return `cards/${id}.webp`;
}

export function thumbnailOf(id: CardId): string {
  return `cards/thumbs/${id}.webp`;
}
