import { describe, expect, it } from 'vitest';
import type { Command } from '@shared/commands';
import { meaningOf } from '@shared/meanings';
import type { TableContents } from '@shared/random-tables';
import { RULES } from '../games';
import { TestTable } from './table.testkit';

const newTable = () => new TestTable('fortunes-wheel', RULES['fortunes-wheel']);

function refusal(table: ReturnType<typeof newTable>, command: Command) {
  const outcome = table.attempt(command);
  return outcome.ok ? null : outcome.refusal.message;
}

describe('a deck of the player’s own', () => {
  const art = { 'major-0': `${'a'.repeat(32)}.webp` };

  it('is set by one command, which the journal records and undo takes back', () => {
    const table = newTable();
    table.do({ type: 'set-art', art });
    expect(table.view.art).toEqual(art);
    expect(table.journal).toEqual([['Your own deck', 'Pictures for 1 card.']]);
    expect(refusal(table, { type: 'set-art', art })).toBe('The deck already has those pictures.');
    table.undo();
    expect(table.view.art).toEqual({});
  });

  it('takes no path for a picture, and no picture for what is not a card', () => {
    expect(refusal(newTable(), { type: 'set-art', art: { 'major-0': '../a.webp' } })).not.toBeNull();
    expect(refusal(newTable(), { type: 'set-art', art: { 'major-22': art['major-0'] } })).not.toBeNull();
  });
});

describe('meanings of the player’s own', () => {
  it('replace ours on the table field by field, and stay out of the view', () => {
    const table = newTable();
    table.do({
      type: 'set-meanings',
      meanings: {
        'major-0': { day: { keywords: ['salt', 'tide'], text: '' } },
        'major-1': { day: { keywords: [], text: 'A trick of the light. '.repeat(20) } },
      },
    });
    expect(JSON.stringify(table.view)).not.toContain('salt');
    const verdictOn = (cards: string) => {
      table.do({ type: 'draw' }, { cards });
      const { centre } = table.view.table;
      return centre.kind === 'row' ? centre.verdict : undefined;
    };
    expect(verdictOn('M0')).toMatchObject({
      text: 'salt · tide',
      detail: meaningOf({ id: 'major-0', orientation: 'day' }).text,
    });
    expect(verdictOn('M1')?.detail).toMatch(/^A trick of the light\..{140,160}…$/);
    expect(verdictOn('M2r')?.detail).toBe(meaningOf({ id: 'major-2', orientation: 'night' }).text);
    table.do({ type: 'set-meanings', meanings: {} });
    expect(table.view.meaningsVersion).toBeNull();
  });
});

describe('random tables', () => {
  const contents = (dice: Partial<TableContents['dice']>, ...ranges: [number, number][]): TableContents => ({
    dice: { count: 1, sides: 6, plus: 0, digits: false, ...dice },
    rows: ranges.map(([low, high]) => ({ low, high, text: `From ${low}` })),
  });
  const halves = contents({}, [1, 3], [4, 6]);

  it.each([
    [halves, [4], ['d6: 4', 'From 4']],
    [contents({ count: 2 }, [2, 7], [8, 12]), [3, 4], ['2d6: 3 + 4 = 7', 'From 2']],
    [contents({ count: 2, digits: true }, [11, 36], [41, 66]), [4, 1], ['d66: 41', 'From 41']],
    [contents({ sides: 10, plus: -1 }, [0, 0], [1, 9]), [1], ['d10−1: 1 − 1 = 0', 'From 0']],
  ])('write the table, the roll and the row in the journal (%#)', (contents, dice, lines) => {
    const table = newTable();
    table.do({ type: 'add-table', name: 'Weather', contents });
    table.do({ type: 'roll-table', table: table.view.tables[0]!.id }, { dice });
    expect(table.journal.at(-1)).toEqual(['Weather', ...lines]);
  });

  it('put their dice on the table in place of a reading, until they are put away', () => {
    const table = newTable();
    table.do({ type: 'add-table', name: 'Weather', contents: contents({ count: 2 }, [2, 7], [8, 12]) });
    table.do({ type: 'draw' }, { cards: 'M0' });
    table.do({ type: 'roll-table', table: table.view.tables[0]!.id }, { dice: [3, 6] });
    expect(table.view.table).toMatchObject({
      discards: [{ id: 'major-0' }],
      centre: {
        kind: 'dice',
        title: 'Weather',
        throws: [{ label: '2d6', dice: [{ faces: [3] }, { faces: [6] }], sum: '3 + 6', total: 9 }],
        verdict: { text: 'From 8' },
      },
    });
    table.expectReplayToMatch();
    table.do({ type: 'put-away' });
    expect(table.view.table.centre.kind).toBe('empty');
  });

  it('are renamed, replaced and deleted, and each step undoes', () => {
    const table = newTable();
    table.do({ type: 'add-table', name: 'Weather', contents: halves });
    const id = table.view.tables[0]!.id;
    const seen = [table.view.tables];
    for (const command of [
      { type: 'rename-table', table: id, name: 'Skies' },
      { type: 'replace-table', table: id, name: 'Skies', contents: contents({}, [1, 6]) },
      { type: 'delete-table', table: id },
    ] as const) {
      table.do(command);
      seen.push(table.view.tables);
    }
    expect(seen.map((tables) => tables.map(({ name, rows }) => `${name} ${rows}`))).toEqual([
      ['Weather 2'],
      ['Skies 2'],
      ['Skies 1'],
      [],
    ]);
    expect(seen[2]![0]!.version).not.toBe(seen[1]![0]!.version);
    expect(refusal(table, { type: 'roll-table', table: id })).toMatch(/no longer/);
    table.expectReplayToMatch();
    for (const tables of seen.toReversed().slice(1)) {
      table.undo();
      expect(table.view.tables).toEqual(tables);
    }
  });

  it('refuse a name that is taken, and rows that leave a roll out', () => {
    const table = newTable();
    table.do({ type: 'add-table', name: 'Weather', contents: halves });
    expect(refusal(table, { type: 'add-table', name: 'weather', contents: halves })).toMatch(/already/);
    for (const uneven of [contents({}, [1, 2], [4, 6]), contents({}, [1, 4], [4, 6]), contents({}, [1, 5])]) {
      expect(refusal(table, { type: 'add-table', name: 'Gaps', contents: uneven })).toMatch(/each roll/);
    }
  });
});
