/** `chances[i]` is the chance of the value `least + i`. */
export interface Distribution {
  least: number;
  chances: Float64Array;
}

export function certain(value: number): Distribution {
  return { least: value, chances: Float64Array.of(1) };
}

export function sumOf(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  const [short, long] = a.chances.length < b.chances.length ? [a, b] : [b, a];
  short.chances.forEach((chance, at) => addInto(chances, at, long.chances, chance));
  return { least: a.least + b.least, chances };
}

export function differenceOf(a: Distribution, b: Distribution): Distribution {
  return sumOf(a, { least: -(b.least + b.chances.length - 1), chances: b.chances.toReversed() });
}

export function multiplied({ least, chances }: Distribution, times: number): Distribution {
  const spread = new Float64Array((chances.length - 1) * times + 1);
  chances.forEach((chance, at) => (spread[at * times] = chance));
  return { least: least * times, chances: spread };
}

export function chanceThat({ least, chances }: Distribution, holds: (value: number) => boolean): number {
  return Math.min(
    1,
    chances.reduce((sum, chance, at) => (holds(least + at) ? sum + chance : sum), 0),
  );
}

/** Adds `weight` times `from` to `into`, starting at `offset`. */
export function addInto(into: Float64Array, offset: number, from: Float64Array, weight: number): void {
  if (weight === 0) return;
  for (let at = 0; at < from.length; at++) {
    into[offset + at] = (into[offset + at] as number) + (from[at] as number) * weight;
  }
}
