import type { Line } from '@shared/journal';
import { refuse } from '@shared/outcome';
import { signed, type RollCommand } from '@shared/random-tables';
import type { ShelfTable } from '@shared/shelf';
import type { Throw } from '@shared/table';
import { rollOn, type Step } from '../chance/table-rolls';
import { throwDice, type Roller, type Thrown } from '../chance/throws';
import { outcome, remark, say, strong, working } from './lines';
import { putReadingAway } from './oracle';
import type { Play } from './play';
import { BUNDLED, tablesIn, useOf, userOf } from './tables-in-use';

type Rolling<Type> = Extract<RollCommand, { type: Type }>;

const MOST_LINES = 12;
const MOST_DICE_SHOWN = 30;

const rollerFor =
  (play: Play): Roller =>
  (dice, occasion) =>
    play.roll(dice, occasion);
const gone = (): never => refuse('no-such-table', 'That table is no longer in this campaign.');

export function rollTable(play: Play, { table: id, modifier, apart }: Rolling<'roll-table'>): void {
  const tables = tablesIn(play.campaign, play.seat, play.shelf);
  const table = tables.withId(id) ?? gone();
  const use = useOf(play.campaign, play.seat);
  const { text, steps, missing, refilled, drawn } = rollOn(tables, table, rollerFor(play), {
    modifier,
    apart,
    drawn: use.drawn,
  });

  const needsCopy = (each: ShelfTable): boolean =>
    play.shelf?.withId(each.id) === each && ![BUNDLED, use.kept[each.id]?.version].includes(each.version);
  const kept = tables.reachedFrom(table).filter(needsCopy);
  if (kept.length > 0 || Object.keys(drawn).length > 0)
    play.emitForCampaign({ type: 'tables-used', by: userOf(play.seat), kept, drawn });

  play.label = `Roll on ${table.name}`;
  const more = steps.length - MOST_LINES;
  const entry = play.record({
    kind: 'roll',
    title: say`${table.name}`,
    lines: [
      ...steps.slice(0, more > 1 ? MOST_LINES : undefined).map((step) => workingOf(step, table.name)),
      ...(more > 1 ? [working`And ${more} more throws.`] : []),
      outcome`${strong(text)}`,
      ...[...new Set(refilled)].map(
        (name) => remark`Every row of ${name} had been drawn, so they were all shuffled back.`,
      ),
      ...missing.map((name) => remark`There is no table called ${name} to roll on.`),
    ],
  });
  const shown = steps.find(({ passedOver }) => !passedOver) ?? steps.at(-1);
  lay(
    play,
    entry,
    table.name,
    text,
    shown ?? { label: 'd1', total: 1, sum: '', dice: [{ sides: 1, faces: [1], setAside: false }] },
  );
}

export function rollDice(play: Play, { dice, purpose }: Rolling<'roll-dice'>): void {
  const title = purpose || `Roll ${dice}`;
  const thrown = { ...throwDice(dice, rollerFor(play), purpose || dice), label: dice };
  const aside = thrown.dice.filter(({ setAside }) => setAside).map(({ faces }) => faces.join('+'));
  play.label = `Roll ${dice}`;
  const entry = play.record({
    kind: 'roll',
    title: say`${title}`,
    lines: [
      ...(thrown.sum || purpose
        ? [
            working`${dice}: ${thrown.sum || signed(thrown.total)}${aside.length > 0 ? ` (${aside.join(', ')} set aside)` : ''}`,
          ]
        : []),
      outcome`${strong(signed(thrown.total))}`,
    ],
  });
  lay(play, entry, title, signed(thrown.total), thrown);
}

export function refillTable(play: Play, { table: id }: Rolling<'refill-table'>): void {
  const { name } = tablesIn(play.campaign, play.seat, play.shelf).withId(id) ?? gone();
  if (!useOf(play.campaign, play.seat).drawn[id]?.length) refuse('unchanged', `No row of ${name} is out.`);
  play.emitForCampaign({ type: 'tables-used', by: userOf(play.seat), kept: [], drawn: { [id]: [] } });
  play.record({ kind: 'change', title: say`Rows shuffled back: ${name}` });
}

function workingOf({ on, label, sum, total, passedOver }: Step, table: string): Line {
  const where =
    on && on !== table ? `${on.startsWith(`${table}: `) ? on.slice(table.length + 2) : on}, ` : '';
  return working`${where}${label}: ${sum && `${sum} = `}${strong(signed(total))}${passedOver ? ', rolled again' : ''}`;
}

/** Dice of several sizes lie in a group for each. */
function lay(
  play: Play,
  entry: string,
  title: string,
  row: string,
  thrown: Thrown & { label: string },
): void {
  const sizes = [...new Set(thrown.dice.map(({ sides }) => sides))];
  const [cast, ...others] = sizes.slice(0, 4).map((sides, at): Throw => {
    const fallen = thrown.dice.filter((die) => die.sides === sides);
    const counted = fallen.flatMap(({ faces, setAside }) => (setAside ? [] : faces));
    const dice = fallen.flatMap(({ faces, setAside }) =>
      faces.map((face) => ({ colour: 'ebon' as const, faces: [face], setAside })),
    );
    const { label, total, sum } =
      sizes.length === 1
        ? thrown
        : {
            label: `d${sides}`,
            total: counted.reduce((all, face) => all + face, 0),
            sum: counted.length > 1 ? counted.join(' + ') : '',
          };
    const few = dice.length <= MOST_DICE_SHOWN;
    return {
      id: at === 0 ? entry : `${entry}.${at}`,
      label,
      dice: dice.slice(0, MOST_DICE_SHOWN),
      sides,
      total,
      sum: few ? sum : `${dice.length} dice`,
    };
  }) as [Throw, ...Throw[]];
  putReadingAway(play);
  play.emitForCampaign({
    type: 'reading-begun',
    reading: {
      kind: 'roll',
      title,
      positions: [],
      entry,
      roll: { cast, row, ...(others.length > 0 && { others }) },
    },
  });
}
