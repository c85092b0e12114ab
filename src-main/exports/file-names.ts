const RESERVED = /^(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³])(?= *\.|$)/i;

/** A title as a file name that Windows, macOS and Linux all accept. */
export function fileNameFor(title: string): string {
  const legal = title
    .normalize()
    .replace(/[<>:"/\\|?*\p{Cc}\p{Cs}]/gu, ' ')
    .replace(/\s+/g, ' ');
  // Sixty characters stay under the usual limit of 255 bytes, whatever the script.
  const name = [...legal]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return name.replace(RESERVED, '$1_') || 'Untitled';
}

/** Adds `suffix` to a path that was typed without an ending. The stop in "St. Elmo" or "Draft 1.2" begins none. */
export function withEnding(path: string, suffix: string): string {
  return /\.[a-z][a-z\d]*$/i.test(path) ? path : path + suffix;
}

/** Gives names that a wikilink can hold, each different from the rest even on a disk that ignores case. */
export function noteNamer(): (title: string) => string {
  const taken = new Map<string, number>();
  const keyOf = (name: string): string => name.normalize('NFKD').toLowerCase().toUpperCase();
  return (title) => {
    // Obsidian would take a final ".md" or ".png" for the file's own extension.
    const base = fileNameFor(title.replace(/[#^[\]%`$]|\.(?=\w+$)/g, ' '));
    let count = taken.get(keyOf(base)) ?? 0;
    let name = base;
    while (taken.has(keyOf(name))) name = `${base} (${++count})`;
    taken.set(keyOf(base), count).set(keyOf(name), 1);
    return name;
  };
}
