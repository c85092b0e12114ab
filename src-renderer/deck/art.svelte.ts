import type { CardId } from '@shared/cards';
import { pictureUrl } from '@shared/pictures';
import { navigation } from '../campaign/navigation.svelte';

export function artOf(id: CardId): string {
  return ownArtOf(id) ?? `cards/${id}.webp`;
}

export function thumbnailOf(id: CardId): string {
  return ownArtOf(id) ?? standardThumbnailOf(id);
}

export function standardThumbnailOf(id: CardId): string {
  return `cards/thumbs/${id}.webp`;
}

function ownArtOf(id: CardId): string | undefined {
  const view = navigation.campaign?.view;
  const picture = view?.art[id];
  return view && picture && pictureUrl(view.id, picture);
}
