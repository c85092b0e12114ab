import { z } from 'zod';

/** A picture is named by its contents, so the name can never be a path. */
export const pictureField = z.string().regex(/^[0-9a-f]{32}\.webp$/);

/** A block of a map's picture. It has no address, because a seat may see only the tiles that are clear of fog. */
export const tilesField = z.string().regex(/^[0-9a-f]{32}\.tiles$/);

export function pictureUrl(campaign: string, picture: string): string {
  return `wheelhouse://pictures/${encodeURIComponent(campaign)}/${picture}`;
}
