import { seededChance, streamsFrom } from '../engine/chance/seeded';

/** Seeded choices for tests and tools. */
export class Luck {
  readonly chance;

  constructor(seed: number) {
    this.chance = seededChance(
      streamsFrom([1, 2, 3, 4, 5, 6, 7, 8].map((n) => Math.imul(seed + n, 0x9e3779b1))),
    );
  }

  between(least: number, most: number) {
    return least + this.chance.face(most - least + 1) - 1;
  }

  percent(likelihood: number) {
    return this.between(1, 100) <= likelihood;
  }

  of<T>(choices: readonly T[]): T {
    return choices[this.between(0, Math.max(choices.length, 1) - 1)]!;
  }
}
