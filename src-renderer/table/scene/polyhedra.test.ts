import { expect, test } from 'vitest';
import { polyhedron } from './polyhedra';

test.each([
  [4, 4, 3],
  [8, 8, 3],
  [10, 10, 4],
  [12, 12, 5],
  [20, 20, 3],
  [100, 10, 4],
  [7, 20, 3],
])('a d%i has %i faces of %i corners, and rests with one towards the eye', (sides, count, corners) => {
  const faces = polyhedron(sides);
  expect(faces.map((face) => face.corners.length)).toEqual(Array(count).fill(corners));
  expect(faces[0]!.normal[2]).toBeCloseTo(1);
});
