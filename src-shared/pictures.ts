import { z } from 'zod';

/** A picture is named by its contents, so the name can never be a path. */
export const pictureField = z.string().regex(/^[0-9a-f]{32}\.webp$/);

export function pictureUrl(campaign: string, picture: string): string {
  return `wheelhouse://pictures/${encodeURIComponent(campaign)}/${picture}`;
}
