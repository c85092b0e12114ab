import { expect, test } from 'vitest';
import { likelyDoublesOf } from './subjects';

const named = (name: string, ...aliases: string[]) => ({ name, aliases });
const CAST = [
  named('Ines'),
  named('Mr Pike'),
  named('The doctor', 'Sabine'),
  named('Ada Wren'),
  named('Tobias Wren'),
];

test.each([
  ['Mr Wren', ['Ada Wren', 'Tobias Wren']],
  ['Young Tobias Wren', ['Tobias Wren', 'Ada Wren']],
  ['Sabine Orrery', ['The doctor']],
  ['The clerk', []],
])('the likely doubles of %s', (name, doubles) => {
  expect(likelyDoublesOf(named(name), CAST).map((each) => each.name)).toEqual(doubles);
});
