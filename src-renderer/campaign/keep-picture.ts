import { Refused } from '@shared/outcome';
import { request } from './ipc';
import { shrinkPicture, type PictureSize } from '../ui/shrink-picture';
import { toasts } from '../ui/toasts.svelte';

export const PORTRAIT_SIZE: PictureSize = { longest: 768, narrowest: 0 };

/** Stores a picture in the campaign and gives its name, or tells the player why not. */
export async function keepPicture(
  campaign: string,
  file: File,
  size: PictureSize,
): Promise<string | undefined> {
  try {
    const bytes = await shrinkPicture(file, file.name, size);
    return (await request('campaign:add-picture', { campaign, bytes }))?.picture;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toasts.refuse(error.message);
    return undefined;
  }
}
