const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A title as a file name that Windows, macOS and Linux all accept. */
export function fileNameFor(title: string): string {
  const legal = title.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/\s+/g, ' ');
  // Sixty characters stay under the usual limit of 255 bytes, whatever the script.
  const name = [...legal]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '');
  return name.replace(RESERVED, '$1_') || 'Untitled';
}
