import { z } from 'zod';

/** A picture is named by its contents, so the name can never be a path. */
export const pictureField = z.string().regex(/^[0-9a-f]{32}\.webp$/);

/** A block of a map's picture. It has no address, because a seat may see only the tiles that are clear of fog. */
export const tilesField = z.string().regex(/^[0-9a-f]{32}\.tiles$/);

let root = 'wheelhouse://pictures';

/** For a page that is not in one of the app's own windows. */
export function servePicturesFrom(url: string): void {
  root = url;
}

export function pictureUrl(campaign: string, picture: string): string {
  return `${root}/${encodeURIComponent(campaign)}/${picture}`;
}

/** Version 0.1.0 kept every file's name, with no way to see or change it. Only what nobody would write is dropped. */
export function shownCaption(alt: string): string {
  return /^(image|img|dsc[nf]?|pxl|photo|screen ?shot|pasted image|untitled|download)([\d\s_.:()-]|at|[ap]m)*$/i.test(
    alt,
  )
    ? ''
    : alt;
}
