import { IMPORT_BYTES, TOO_LONG, type Source } from '@shared/imports';
import { refuse } from '@shared/outcome';

/** Windows-1252 from 0x80. Some releases of Node 20 decode that encoding as Latin-1, which has none of these. */
const WINDOWS_SIGNS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const MOST_LINES = 50_000;

/** The text of a file or a paste, with one kind of line end, one kind of space and no invisible marks. */
export function textOf(source: Source): string {
  if (source.length > IMPORT_BYTES) refuse('too-large', TOO_LONG);
  const decoded = typeof source === 'string' ? source : decode(source);
  // Zeros at the very end are only padding.
  if (/\0[^\0]/.test(decoded)) refuse('not-text', 'That is not a text file. Save it as CSV or plain text.');
  const text = decoded
    .replace(/\r\r?\n|[\r\u2028\u2029\u0085]/g, '\n')
    .replace(/[\ufeff\u200b\u2060\u00ad]|[^\P{Cc}\n\t]/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    // A fence from a note or a chat is blanked, not cut, so that lines keep their numbers.
    .replace(/^```\w*$/gm, '')
    .normalize('NFC');
  if (text.trim() === '') refuse('empty', 'There is nothing in it to read.');
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES)
    refuse('too-large', 'That has over 50,000 lines, which is more than Wheelhouse reads.');
  if (/^(\{\s*"|\[\s*[{["]|<[?!]?\w+[\s>])/.test(text.trimStart()))
    refuse('not-a-list', 'That looks like JSON, XML or a web page. Save it as CSV or plain text.');
  return text;
}

export function decode(source: Uint8Array): string {
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  const start = bytes.toString('latin1', 0, 8);
  if (['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF', '{\\rtf'].some((mark) => start.startsWith(mark))) {
    refuse(
      'not-text',
      'That is a workbook or a document. Save it as CSV or plain text, or copy the rows and paste them.',
    );
  }
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Line by line, because a file that two programs have added to can hold both.
    return bytes.toString('latin1').split('\n').map(decodeLine).join('\n');
  }
}

function decodeLine(latin1: string): string {
  const utf8 = Buffer.from(latin1, 'latin1').toString('utf8');
  if (!utf8.includes('\ufffd')) return utf8;
  return latin1
    .replace(/^\xef\xbb\xbf/, '')
    .replace(/[\x80-\x9f]/g, (sign) => WINDOWS_SIGNS[sign.charCodeAt(0) - 0x80] ?? ' ');
}

/** Without a byte-order mark, UTF-16 shows by the zero in every other byte. */
function utf16Of(bytes: Buffer): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const [even = 0, odd = 0] = [0, 1].map(
    (side) => start.filter((byte, at) => !byte && at % 2 === side).length,
  );
  if (Math.max(even, odd) < start.length / 8 || Math.min(even, odd) > start.length / 16) return null;
  return odd > even ? 'utf-16le' : even > odd ? 'utf-16be' : null;
}
