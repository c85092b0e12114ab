import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { IMPORT_BYTES, TOO_LONG, type Source } from '@shared/imports';
import { refuse } from '@shared/outcome';
import { normalised } from '@shared/words';

const MOST_LINES = 50_000;
const NOT_TEXT = 'That is not a text file that Wheelhouse can read. Save it as CSV or plain text, in UTF-8.';

/** What editors and spreadsheets save. Among all that it knows, the detector often misjudges a short file. */
const ENCODINGS = 'utf-8 utf-16 utf-16-le utf-16-be cp1250 cp1251 cp1252 shift_jis_2004'.split(' ');

/** The text of a file or a paste. Refuses what cannot be a table or a list. */
export function textOf(source: Source): string {
  if (source.length > IMPORT_BYTES) refuse('too-large', TOO_LONG);
  const decoded = typeof source === 'string' ? mustBeText(source) : decode(source);
  // A fence from a note or a chat is blanked, not cut, so that lines keep their numbers.
  const text = normalised(decoded).replace(/^```\w*$/gm, '');
  if (text.trim() === '') refuse('empty', 'There is nothing in it to read.');
  if (text.split('\n', MOST_LINES + 1).length > MOST_LINES)
    refuse('too-large', 'That has over 50,000 lines, which is more than Wheelhouse reads.');
  if (/^(\{\s*"|\[\s*[{["]|<[?!]?\w+[\s>])/.test(text.trimStart()))
    refuse('not-a-list', 'That looks like JSON, XML or a web page. Save it as CSV or plain text.');
  return text;
}

export function decode(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  if (['PK\x03\x04', '\xd0\xcf\x11\xe0', '%PDF', '{\\rtf'].some((mark) => start.startsWith(mark))) {
    refuse(
      'not-text',
      'That is a workbook or a document. Save it as CSV or plain text, or copy the rows and paste them.',
    );
  }
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // It names none for what starts like a picture or a font, as a list that begins "BMX" or "OTTO" does.
  return mustBeText(iconv.decode(bytes, encoding ?? 'utf-8'));
}

/** Zeros at the very end are only padding. */
function mustBeText(text: string): string {
  return /\0[^\0]/.test(text) ? refuse('not-text', NOT_TEXT) : text;
}
