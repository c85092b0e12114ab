/** The last characters of a line, as they were typed and as they should be set. */
export interface Smartened {
  typed: string;
  set: string;
}

const CLIPPED =
  /(?<![\p{L}\p{N}])‘(?:[Tt](?:is|was|were|will|would|wixt|ween|ain)|[Ee](?:m|re|r|llo|ad|alf)|[Cc](?:ause|os)|[Tt]il|[Bb]out|[Nn]|[Ii]m|[Aa]ve|[Aa]lf|[Ff]ore|[Nn]eath|[Nn]uff|[Gg]ainst|[Ss]cuse|[Kk]ay)[^\p{L}\p{N}*_~]$/u;
/** ’90s, and ’47 where it cannot be speech that begins with a number. */
const YEAR = /‘\d0s$|(?<=\b(?:of|in|since|by|until|from|before|after) )‘\d\d[^\p{L}\p{N}’']$/iu;

/** What to make of a line whose last character has just been typed. A mention counts as a letter. */
export function smarten(line: string): Smartened | null {
  const last = line.slice(-1);
  const sign = last === '"' || last === "'" ? quoteAfter(line.slice(0, -1), last) : last;
  const clipped = CLIPPED.exec(line)?.[0] ?? YEAR.exec(line)?.[0];
  // A word with a quote on either side is quoted, and not clipped: all but rock ’n’ roll.
  if (clipped && (last !== "'" || /^‘(n|tain)'$/i.test(clipped)))
    return { typed: clipped, set: `’${clipped.slice(1, -1)}${sign}` };
  if (sign !== last) return { typed: last, set: sign };
  if (line.endsWith('...') && !line.endsWith('....')) return { typed: '...', set: '…' };
  if (/(?<![-|<!])--$/.test(line.slice(-3))) return { typed: '--', set: '—' };
  // Three hyphens alone on a line are a divider.
  if (line.endsWith('—-') && line.length > 2) return { typed: '—-', set: '—' };
  if (/\d—\d$/.test(line.slice(-3))) return { typed: `—${last}`, set: `–${last}` };
  return null;
}

function quoteAfter(line: string, straight: '"' | "'"): string {
  const [opening, closing] = straight === '"' ? ['“', '”'] : ['‘', '’'];
  // These may be about to turn into emphasis.
  const before = line.replace(/[*_~]{1,3}$/, '').slice(-1);
  if (before === opening) return closing;
  if (/^[\s([{“‘«]?$/.test(before)) return opening;
  const speech = line.slice(line.lastIndexOf(opening) + 1 || Infinity);
  const isOpen = line.includes(opening) && !new RegExp(`(?<!\\s)${closing}(?!\\p{L})`, 'u').test(speech);
  // “But I—” breaks off, and he turned—“No” begins.
  if (/[—–\-…:/]/.test(before)) return isOpen ? closing : opening;
  return closing;
}
