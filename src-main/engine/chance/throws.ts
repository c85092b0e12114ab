import { parseDice, readHandful, shows, workOut, type Handful, type Worked } from '@shared/dice-expressions';
import type { DieWanted } from '@shared/entering';
import { signed } from '@shared/random-tables';
import { fallOf, type Chance } from './chance';

/** Throws a handful, and gives each die's faces. In a command it is `play.roll`, which may ask for real dice. */
export type Roller = (dice: DieWanted[], occasion: { purpose: string; about?: string }) => number[][];

export function rollerOf(chance: Chance): Roller {
  return (dice) => fallOf(dice, (sides) => chance.face(sides));
}

export interface Thrown {
  total: number;
  /** "3 + 4 + 1", or nothing where one die says it all. */
  sum: string;
  dice: { sides: number; faces: number[]; setAside: boolean }[];
}

/** A die that still shows a face to be rolled again after this many tries keeps it. */
const MOST_REROLLS = 20;
const FATE = 'Fate dice: 1 for a minus, 2 for a blank and 3 for a plus';

/** Rolls any dice expression. A fraction at the end is rounded down. */
export function throwDice(written: string, roll: Roller, purpose: string): Thrown {
  const expression = parseDice(written);
  const dice: Thrown['dice'] = [];
  const bracketed = /[*×x/÷]|[-−–] ?\d*d/i.test(written);

  function thrown(handful: Handful): Worked {
    const { count, sides, explodes, reroll, read, successes } = handful;
    const fall = (many: number, about?: string): number[][] =>
      roll(Array<DieWanted>(many).fill({ sides, explodes }), { purpose, about });
    let fallen = fall(count, read === 'fate' ? FATE : undefined);
    for (let tries = 0; reroll && tries < (reroll.once ? 1 : MOST_REROLLS); tries++) {
      const again = fallen.filter(([face = 0]) => shows(face, reroll));
      if (again.length === 0) break;
      dice.push(...again.map((faces) => ({ sides, faces, setAside: true })));
      fallen = [...fallen.filter((faces) => !again.includes(faces)), ...fall(again.length, 'Rolled again')];
    }
    const values = fallen.map((faces) => faces.reduce((sum, face) => sum + face));
    const { value, kept } = readHandful(handful, values);
    dice.push(...fallen.map((faces, at) => ({ sides, faces, setAside: !kept[at] })));
    if (read === 'digits') return { value, sum: String(value) };
    if (read === 'fate') return { value, sum: `[${values.map((face) => '−0+'[face - 1]).join(' ')}]` };
    if (successes) return { value, sum: `${value} of [${values.join(', ')}]` };
    const parts = values.flatMap((each, at) => {
      if (!kept[at]) return [];
      return handful.bounds ? readHandful(handful, [each]).value : (fallen[at] ?? []);
    });
    const sum = parts.join(' + ');
    return { value, sum: bracketed && parts.length > 1 ? `(${sum})` : sum };
  }

  const { value, sum } = workOut(expression, thrown);
  const total = Math.floor(value) || 0;
  return { total, sum: sum === signed(total) ? '' : sum, dice };
}
