import { describe, expect, test } from 'vitest';
import type { Command } from '@shared/commands';
import { behindScreen } from '@shared/seats';
import type { Waiting } from '../campaign/real-table';
import { DiceTable, opponent, side, target } from './table.testkit';

function duel() {
  const table = new DiceTable({ style: 'gm' });
  const [ana, bo, cy] = ['Ana', 'Bo', 'Cy'].map((name) =>
    table.add({ name, player: true, aspects: [{ id: 'proud', name: 'Proud' }] }, { fate: 3 }),
  );
  const proud = (owner) => ({ kind: 'aspect', owner, id: 'proud' });
  const sit = (character) => Object.assign(table, { seat: `player:${character}` });
  const fate = () => table.view.game.characters.map((each) => each.fate);
  const request = { actor: side(ana, 'body', proud(ana)), against: opponent(bo), conflict: 'body' };
  return { table, ana, bo, cy, proud, sit, fate, request };
}

describe('a roll that is handed to the opponent’s seat', () => {
  test('lets each side pay for its own dice, and nothing until they fall', () => {
    const { table, ana, bo, proud, sit, fate, request } = duel();
    const answer = { type: 'roll', ...request, against: opponent(bo, 'mind', proud(bo)) };
    expect(sit(ana).refused(answer).message).toContain('Bo pays from another seat');
    expect(sit(bo).refused(answer).code).toBe('not-your-seat');
    sit(ana).play({ type: 'hand-over', ...request });
    expect(table.view.seating.turn).toEqual({
      seat: `player:${bo}`,
      doing: 'Bo is choosing dice against Ana',
    });
    expect(fate()).toEqual([3, 3, 3]);
    expect(table.refused(answer).code).toBe('not-your-seat');
    sit(bo).play(answer, { dice: [6, 6, 6, 1, 1, 1] });
    expect([fate(), table.view.game.handed]).toEqual([[2, 2, 3], null]);
    table.expectReplayToMatch();
  });

  test('is offered only against someone who is played from another seat', () => {
    const { table, ana, bo, sit, request } = duel();
    const guard = table.add({ name: 'Guard', player: false });
    const offered = (against) => table.query({ type: 'roll', ...request, against }).mayHandOver;
    expect([offered(opponent(bo)), offered(opponent(guard))]).toEqual([true, false]);
    sit(ana);
    expect([offered(opponent(bo)), offered(opponent(guard)), offered(target(10))]).toEqual([
      true,
      true,
      false,
    ]);
    table.play({ type: 'hand-over', ...request });
    expect(offered(opponent(guard))).toBe(false);
  });

  test('shows whoever answers their own chances', () => {
    const { table, ana, bo, sit, request } = duel();
    const odds = () => table.query({ type: 'roll', ...request }).odds;
    sit(ana);
    const { success, tie } = odds();
    table.play({ type: 'hand-over', ...request });
    sit(bo);
    expect(odds().success).toBeCloseTo(1 - success - tie);
  });

  test('cannot be changed by the one who answers, or answered by anyone else', () => {
    const { ana, bo, cy, sit, request } = duel();
    sit(ana).play({ type: 'hand-over', ...request });
    for (const change of [{ actor: side(ana, 'mind') }, { conflict: null }, { against: target(9) }])
      expect(sit(bo).refused({ type: 'roll', ...request, ...change }).code).toBe('not-your-seat');
    for (const command of [{ type: 'roll', ...request }, { type: 'withdraw-roll' }])
      expect(sit(cy).refused(command).code).toBe('not-your-seat');
    expect(sit(bo).refused({ type: 'hand-over', actor: side(bo, 'body'), against: opponent(cy) }).code).toBe(
      'busy',
    );
  });

  test.each([
    ['withdrawn', () => ({ type: 'game', command: { type: 'withdraw-roll' } })],
    ['left as the scene ends', () => ({ type: 'end-scene' })],
    ['left by one side', (character) => ({ type: 'game', command: { type: 'remove-character', character } })],
  ])('is gone once it is %s', (_, command) => {
    const { table, ana, bo, sit, request } = duel();
    sit(ana).play({ type: 'hand-over', ...request });
    sit(bo).do(command(bo) as Command);
    expect([table.view.game.handed, table.view.seating.turn]).toEqual([null, null]);
  });

  test('is refused behind a screen, and hides from a private roll', () => {
    const { table, ana, sit, request } = duel();
    sit(ana).play({ type: 'hand-over', ...request });
    table.seat = behindScreen('host');
    expect(table.view.game.handed).toBeNull();
    expect(table.refused({ type: 'hand-over', ...request }).code).toBe('no-other-seat');
  });
});

test('one seat’s Keep leaves the other its reroll, which can be answered in turn', () => {
  const { table, ana, bo, cy, sit } = duel();
  sit(ana).roll(side(ana, 'body'), opponent(bo), [4, 4, 1, 1]);
  expect(sit(cy).view.game.choiceElsewhere).toBe(true);
  sit(ana).play({ type: 'keep' });
  expect([table.view.game.choiceElsewhere, table.view.seating.turn.seat]).toEqual([true, `player:${bo}`]);
  sit(bo).play({ type: 'reroll', character: bo, aspect: { owner: bo, id: 'proud' } }, { dice: [6, 6] });
  expect(table.view.seating.turn.seat).toBe(`player:${ana}`);
  sit(ana).play({ type: 'keep' });
  sit(bo).play({ type: 'keep' });
  expect(table.view.game.choice).toBeNull();
});

test('real dice are asked for with what they are for', () => {
  const { table, ana } = duel();
  table.do({ type: 'seating', command: { type: 'set-real', seat: null, what: 'dice', real: true } });
  const about = (command) => {
    try {
      table.play(command);
    } catch (error) {
      return (error as Waiting).wanted['about'];
    }
  };
  expect(about({ type: 'refresh-essence', character: ana })).toBe('For Essence, on Mind + Spirit');
  expect(() => table.do({ type: 'end-session' })).toThrow(
    expect.objectContaining({
      wanted: expect.objectContaining({ about: 'For the next session’s Essence, on Mind + Spirit' }),
    }),
  );
  expect(about({ type: 'roll', purpose: 'leap', actor: side(ana, 'body'), against: target(5) })).toBe(
    'Against 5 · leap',
  );
});
