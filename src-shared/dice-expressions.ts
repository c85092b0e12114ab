import { attempt, refuse } from './outcome';
import { abridged, figure } from './words';

export const DICE_LIMITS = { length: 200, dice: 100, sides: 1_000_000 } as const;

/** "d66" is two dice read as digits, so one die of 66 sides is written "1d66". */
export const DIGIT_DICE = /^(44|66|88|666)$/;

/** The faces from `least` to `most`. */
export interface Faces {
  least: number;
  most: number;
}

/** Dice of one kind, thrown together. */
export interface Handful {
  count: number;
  sides: number;
  /** Fate dice show −1, 0 or +1. Digits are read side by side, as in d66. */
  read: 'sum' | 'fate' | 'digits';
  explodes: boolean;
  keep?: { count: number; highest: boolean };
  reroll?: Faces & { once: boolean };
  /** The dice that show these are counted, and nothing is added. */
  successes?: Faces;
  /** A die counts as at least and at most these. */
  bounds?: Faces;
}

type Operator = '+' | '−' | '×' | '÷';
type DiceFunction = 'floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max';

type Expression =
  | number
  | Handful
  | { operator: Operator; left: Expression; right: Expression }
  | { call: DiceFunction | '' | '−'; of: Expression[] };

const OPERATORS: Record<string, Operator> = { '+': '+', '-': '−', '*': '×', '/': '÷' };

/** Reads "2d6+1", "4d6kh3", "3d6!", "4dF", "d66", "6d10>=7" or "(1d4+1)×10". */
export function parseDice(written: string): Expression {
  if (written.length > DICE_LIMITS.length)
    refuse('bad-dice', `A roll can be at most ${DICE_LIMITS.length} characters long.`);
  let rest = written
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/×|(?<!ma)x(?= ?[\d(])/g, '*')
    .replaceAll('÷', '/')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .trim();
  let dice = 0;
  const take = (pattern: RegExp): string[] | null => {
    const found = pattern.exec(rest);
    if (found) rest = rest.slice(found[0].length);
    return found;
  };
  const fail = (problem: string): never =>
    refuse('bad-dice', `“${abridged(written.trim(), 40)}” cannot be rolled: ${problem}.`);
  const stuck = (): never =>
    fail(rest.trim() ? `“${abridged(rest.trim(), 20)}” is not dice or a number` : 'it stops too soon');

  const chain = (signs: RegExp, next: () => Expression): Expression => {
    let left = next();
    for (let sign; (sign = take(signs));)
      left = { operator: OPERATORS[sign[1] ?? ''] ?? '+', left, right: next() };
    return left;
  };
  const sum = (): Expression => chain(/^ *([+-])/, () => chain(/^ *([*/])/, term));

  function term(): Expression {
    if (take(/^ *-/)) return { call: '−', of: [term()] };
    const opened = take(/^ *(floor|ceil|round|abs|min|max|)\(/);
    if (opened) {
      const of = [sum()];
      while (opened[1]?.startsWith('m') && take(/^ *,/)) of.push(sum());
      return take(/^ *\)/) ? { call: opened[1] as DiceFunction | '', of } : stuck();
    }
    const [, count = '', size] = take(/^ *(\d*)d(\d+|%|f)/) ?? [];
    return size ? handful(count, size) : Number((take(/^ *(\d{1,9}(?:\.\d+)?)/) ?? stuck())[1]);
  }

  function handful(count: string, size: string): Handful {
    const read = size === 'f' ? 'fate' : !count && DIGIT_DICE.test(size) ? 'digits' : 'sum';
    const sides = { fate: 3, digits: Number(size[0]), sum: /^(%|00)$/.test(size) ? 100 : Number(size) }[read];
    const made: Handful = {
      count: read === 'digits' ? size.length : Number(count || 1),
      sides,
      read,
      explodes: false,
    };
    dice += made.count;
    if (made.count < 1 || dice > DICE_LIMITS.dice) fail(`a roll has from 1 to ${DICE_LIMITS.dice} dice`);
    if (sides < 1 || sides > DICE_LIMITS.sides)
      fail(`a die has from 1 to ${figure(DICE_LIMITS.sides)} sides`);
    while (read === 'sum' && modify(made));
    return made;
  }

  function modify(made: Handful): boolean {
    const [, name, sign = '', number] =
      take(/^(!{1,2}|x|k[hl]?|d[hl]?|r[or]?|min|max|cs|(?=[<>=]))([<>]?=?)(\d*)/) ?? [];
    if (name === undefined) return false;
    const value = Number(number || 1);
    const faces = {
      least: sign.startsWith('<') ? 1 : sign === '>' ? value + 1 : value,
      most: sign.startsWith('>') ? made.sides : sign === '<' ? value - 1 : value,
    };
    if (/^[!x]/.test(name)) {
      if (made.sides === 1) fail('a die of one side would explode for ever');
      if (number && (faces.least !== made.sides || faces.most !== made.sides))
        fail('a die explodes only on its highest face');
      made.explodes = true;
    } else if (/^[kd]/.test(name)) {
      const count = name.startsWith('k') ? value : made.count - value;
      if (count < 1 || count > made.count) fail(`it must keep from 1 to ${made.count} of its dice`);
      made.keep = { count, highest: name !== 'kl' && name !== 'dh' };
    } else if (name.startsWith('r')) {
      if (faces.least <= 1 && faces.most >= made.sides) fail('every face would be rolled again');
      made.reroll = { ...faces, once: name === 'ro' };
    } else if (!number) fail('it stops too soon');
    else if (name.startsWith('m'))
      made.bounds = { least: 1, most: Infinity, ...made.bounds, [name === 'min' ? 'least' : 'most']: value };
    else made.successes = sign.startsWith('>') ? { ...faces, most: Infinity } : faces;
    return true;
  }

  const expression = sum();
  if (rest) stuck();
  return dice > 0 ? expression : fail('there are no dice in it');
}

export function isDice(text: string): boolean {
  return /d[\d%f]/i.test(text) && attempt(() => parseDice(text)).ok;
}

const FUNCTIONS: Record<DiceFunction | '' | '−', (...values: number[]) => number> = {
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  min: Math.min,
  max: Math.max,
  '': (value) => value,
  '−': (value) => -value,
};

/** A value, with the sum that gave it. */
export interface Worked {
  value: number;
  sum: string;
}

/** Works an expression out from left to right. `thrown` gives what each handful comes to. */
export function workOut(expression: Expression, thrown: (handful: Handful) => Worked): Worked {
  if (typeof expression === 'number') return { value: expression, sum: String(expression) };
  if ('sides' in expression) return thrown(expression);
  if ('call' in expression) {
    const parts = expression.of.map((each) => workOut(each, thrown));
    const sums = parts.map(({ sum }) => sum).join(', ');
    return {
      value: FUNCTIONS[expression.call](...parts.map(({ value }) => value)),
      sum: expression.call === '−' ? `−${sums}` : `${expression.call}(${sums})`,
    };
  }
  const { operator } = expression;
  const [left, right] = [workOut(expression.left, thrown), workOut(expression.right, thrown)];
  const [a, b] = [left.value, right.value];
  if (operator === '÷' && b === 0) refuse('bad-dice', 'That roll divides by zero.');
  const value = { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[operator];
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) refuse('bad-dice', 'That roll comes to too large a number.');
  return { value, sum: `${left.sum} ${operator} ${right.sum}` };
}

/** What a handful comes to, and which of its dice count. */
export function readHandful(handful: Handful, faces: number[]): { value: number; kept: boolean[] } {
  const { read, keep, successes, bounds } = handful;
  const values = faces.map((face) =>
    read === 'fate' ? face - 2 : Math.min(bounds?.most ?? face, Math.max(bounds?.least ?? face, face)),
  );
  const best = values
    .map((value, at) => ({ value, at }))
    .sort((a, b) => (keep?.highest ? b.value - a.value : a.value - b.value))
    .slice(0, keep?.count);
  const kept = values.map((_, index) => best.some(({ at }) => at === index));
  if (read === 'digits') return { value: Number(faces.join('')), kept };
  const worth = (value: number): number => (successes ? Number(shows(value, successes)) : value);
  return { value: best.reduce((sum, { value }) => sum + worth(value), 0), kept };
}

export function shows(face: number, { least, most }: Faces): boolean {
  return face >= least && face <= most;
}

/** The totals with every die at its lowest and at its highest. What is taken away counts the other way round. */
export function reachOf(expression: Expression): { low: number; high: number } {
  let handfuls = 0;
  workOut(expression, () => ({ value: ++handfuls, sum: '' }));
  const totals = Array.from({ length: 2 ** Math.min(handfuls, 8) }, (_, corner) => {
    let at = 0;
    return workOut(expression, (handful) => {
      const face = (corner >> (at++ % 8)) & 1 ? handful.sides : 1;
      return { value: readHandful(handful, Array<number>(handful.count).fill(face)).value, sum: '' };
    }).value;
  });
  return { low: Math.floor(Math.min(...totals)), high: Math.floor(Math.max(...totals)) };
}

/** A line that asks for a roll: dice alone, or "/roll 2d6+1 to climb". A mistake after "/roll" is still one. */
export function diceTyped(line: string): { dice: string; purpose: string } | null {
  const [, asked] = /^\/r(?:oll)? +(.+)$/i.exec(line.trim()) ?? [];
  if (!asked) return isDice(line) ? { dice: line.trim(), purpose: '' } : null;
  const words = asked.split(/ +/);
  for (let count = Math.min(words.length, 40); count > 0; count--) {
    const dice = words.slice(0, count).join(' ').replace(/[:,]$/, '');
    const purpose = words.slice(count).join(' ');
    if (isDice(dice) && !/^[+*/×]/.test(purpose)) return { dice, purpose: purpose.replace(/^[#:] ?/, '') };
  }
  return { dice: asked, purpose: '' };
}
