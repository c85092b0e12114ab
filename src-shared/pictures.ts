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

const MADE_UP = [
  /^((whatsapp|pasted|chatgpt) )?(image|img|dsc[nf]?|pxl|photo|pasted|screen ?shot|capture|untitled|unnamed|download)([\d\s_.:()-]|at|[ap]m|wa|copy|edited)*$/i,
  // A checksum or a UUID, anywhere.
  /[\da-f]{24}|[\da-f]{8}(-[\da-f]{4}){3}/i,
  // A camera's count or a timestamp. A year or a date may be meant.
  /^[\d_ -]*\d{6}[\d_ ()-]*$/,
];

/** Version 0.1.0 kept every file's name, with no way to see or change it. Only what nobody would write is dropped. */
export function shownCaption(alt: string): string {
  return MADE_UP.some((name) => name.test(alt)) ? '' : alt;
}
