import { Aff } from 'espells/lib/aff';

export { Espells } from 'espells';

// The library keeps only the first and last of a word's two-letter flags, and French needs them all.
Aff.prototype.parseFlags = function (this: Aff, flags) {
  const split = (text: string): Iterable<string> => {
    const alias = /^\d+$/.test(text) && this.AF[Number(text) - 1];
    if (alias) return alias;
    if (this.FLAG === 'long') return text.match(/../g) ?? [];
    return this.FLAG === 'numeric' ? text.split(',') : text;
  };
  return new Set([flags].flat().flatMap((text) => [...split(text)]));
};
