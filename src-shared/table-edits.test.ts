import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attempt } from './outcome';
import { diceName, rangeName, spanOf, tableDice, type TableContents } from './random-tables';
import { coversEveryRoll, withNewRow, withoutRow, withRange } from './table-edits';

function whole(formula: string): TableContents {
  const dice = tableDice(formula);
  return { dice, rows: [{ ...spanOf(dice), text: 'a' }] };
}

const shown = ({ dice, rows }: TableContents) => [diceName(dice), ...rows.map(rangeName)].join(' ');

it('grows one die with its rows, and shares out other dice', () => {
  expect(shown(withNewRow(whole('d6'), 'b'))).toBe('d7 1–6 7');
  const halves = withRange(withNewRow(whole('d66'), 'b'), 1, '41-66');
  expect(shown(halves)).toBe('d66 11–36 41–66');
  expect(shown(withoutRow(halves, 0))).toBe('d66 11–66');
  expect(shown(withRange(withNewRow(whole('4dF'), 'b'), 0, '−4 to −1'))).toBe('4dF −4 to −1 0–4');
});

it('refuses an edit, or leaves a row for every roll', () => {
  const edit = fc.tuple(fc.nat(2), fc.nat(20), fc.integer({ min: -4, max: 14 }), fc.nat(5));
  fc.assert(
    fc.property(
      fc.constantFrom('d6', '2d6', '4dF', 'd66', 'd10-1'),
      fc.boolean(),
      fc.array(edit),
      (dice, modifier, edits) => {
        let table: TableContents = { ...whole(dice), modifier };
        for (const [kind, row, low, width] of edits) {
          const at = row % table.rows.length;
          const changed = attempt(() =>
            kind === 0
              ? withNewRow(table, 'b')
              : kind === 1
                ? withoutRow(table, at)
                : withRange(table, at, `${low} to ${low + width}`),
          );
          if (changed.ok) table = changed.value;
          expect(coversEveryRoll(table)).toBe(true);
        }
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});
