import { Command } from 'commander';
import { MOST_DICE, MOST_TARGET } from '@shared/exalted-fate/rolls';
import { parse, wholeField } from '@shared/fields';
import { refuse } from '@shared/outcome';
import { percent } from '@shared/words';
import { mustBeRollable, type DicePool } from '../engine/exalted-fate/dice';
import { AGAINST_A_TARGET, oddsOf } from '../engine/exalted-fate/odds';

type Flags = Record<'scarlet' | 'bonus' | 'penalty' | 'plus' | 'target' | 'explode', string> &
  Partial<Record<'stunt' | 'decadence' | 'json', true>>;

export function oddsCommand(): Command {
  return new Command('odds')
    .description('give the exact odds of a roll in Wheel of Exalted Fate')
    .requiredOption('--scarlet <n>', 'Scarlet dice')
    .option('--bonus <n>', 'Ebon bonus dice', '0')
    .option('--penalty <n>', 'Ebon penalty dice', '0')
    .option('--explode <which>', 'scarlet, or all for Scarlet and bonus dice', 'none')
    .option('--stunt', 'add the Stunt die')
    .option('--decadence', 'add the Decadence die')
    .option('--plus <n>', 'add this for pips and Specialties', '0')
    .requiredOption('--target <n>', 'the total to meet')
    .option('--json', 'print one JSON value')
    .action((flags: Flags) => {
      const pool = poolFrom(flags);
      const target = whole(flags.target, 'The target', 1, MOST_TARGET);
      const { success, whammies, oneMore } = oddsOf({ pool, times: 1 }, target, AGAINST_A_TARGET);
      if (flags.json) return console.log(JSON.stringify({ success, whammy: whammies[0], whammies, oneMore }));
      const rows: [string, string][] = [
        ['Success', percent(success, 2)],
        ...whammies.map((chance, index): [string, string] => [
          index === 0 ? 'At least 1 Whammy' : `At least ${index + 1} Whammies`,
          percent(chance, 2),
        ]),
        ['One more Scarlet die adds', percent(oneMore.scarlet, 2)],
        ['One more bonus die adds', percent(oneMore.bonus, 2)],
      ];
      console.log(rows.map(([label, chance]) => label.padEnd(26) + chance.padStart(8)).join('\n'));
    });
}

function poolFrom(flags: Flags): DicePool {
  const pool: DicePool = {
    scarlet: whole(flags.scarlet, 'The number of Scarlet dice', 1, MOST_DICE),
    bonus: whole(flags.bonus, 'The number of bonus dice', 0, MOST_DICE),
    penalty: whole(flags.penalty, 'The number of penalty dice', 0, MOST_DICE),
    plus: whole(flags.plus, 'The amount added', 0, MOST_TARGET),
    explode:
      (['none', 'scarlet', 'all'] as const).find((which) => which === flags.explode) ??
      refuse('invalid', 'The dice that explode must be “scarlet” or “all”.'),
    stunt: flags.stunt ?? false,
    decadence: flags.decadence ?? false,
  };
  mustBeRollable(pool);
  return pool;
}

/** Digits only, because `Number` would also read "", "0x10" and "1e1". */
function whole(text: string, what: string, least: number, most: number): number {
  return parse(wholeField(what, least, most), /^\d+$/.test(text) ? Number(text) : text);
}
