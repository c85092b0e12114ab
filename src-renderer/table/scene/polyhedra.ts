import { aboutX, aboutY, aboutZ, type Vector } from './solids';

/** A flat face, with its corners in order round it. */
interface Face {
  normal: Vector;
  corners: Vector[];
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const FLAT = 1e-6;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const scaled = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

const signed = (length: number): number[] => (length === 0 ? [0] : [length, -length]);
const mirrored = ([x, y, z]: Vector): Vector[] =>
  signed(x).flatMap((a) => signed(y).flatMap((b) => signed(z).map((c): Vector => [a, b, c])));
const onEachAxis = (x: number, y: number, z: number): Vector[] => [
  ...mirrored([x, y, z]),
  ...mirrored([y, z, x]),
  ...mirrored([z, x, y]),
];

/** Two points and a zigzag waist, at just the height that makes each kite flat. */
function tenSided(): Vector[] {
  const step = Math.PI / 5;
  const waist = (1 - Math.cos(step)) / (1 + Math.cos(step));
  return [
    ...mirrored([0, 0, 1]),
    ...Array.from({ length: 10 }, (_, index) => aboutZ(index * step)([1, 0, index % 2 ? waist : -waist])),
  ];
}

function cornersOf(sides: number): Vector[] {
  if (sides === 4) return mirrored([1, 1, 1]).filter(([x, y, z]) => x * y * z > 0);
  if (sides === 8) return onEachAxis(1, 0, 0);
  if (sides === 10 || sides === 100) return tenSided();
  if (sides === 12) return [...mirrored([1, 1, 1]), ...onEachAxis(0, 1 / GOLDEN, GOLDEN)];
  return onEachAxis(0, 1, GOLDEN);
}

/** A face is any plane through three corners that has no corner outside it. */
function facesOf(all: Vector[]): Face[] {
  const faces: Face[] = [];
  for (const a of all)
    for (const b of all)
      for (const c of all) {
        const square = cross(minus(b, a), minus(c, a));
        if (dot(square, a) < FLAT) continue;
        const normal = scaled(square, 1 / Math.hypot(...square));
        const height = (corner: Vector): number => dot(normal, minus(corner, a));
        if (all.some((corner) => height(corner) > FLAT)) continue;
        if (faces.some((face) => dot(face.normal, normal) > 1 - FLAT)) continue;
        const others = all
          .filter((corner) => corner !== a && height(corner) > -FLAT)
          .toSorted((one, other) => dot(normal, cross(minus(other, a), minus(one, a))));
        faces.push({ normal, corners: [a, ...others] });
      }
  return faces;
}

/** Turns the first face to the eye, point upwards, and fits the whole within one unit of its middle. */
function atRest(faces: Face[]): Face[] {
  const [x, y, z] = faces[0]?.normal ?? [0, 0, 1];
  const toEye = (vector: Vector): Vector => aboutY(-Math.asin(x))(aboutX(Math.atan2(y, z))(vector));
  const [across, down] = toEye(faces[0]?.corners[0] ?? [0, -1, 0]);
  const turn = (vector: Vector): Vector => aboutZ(-Math.PI / 2 - Math.atan2(down, across))(toEye(vector));
  const reach = Math.max(...faces.flatMap(({ corners }) => corners.map((corner) => Math.hypot(...corner))));
  return faces.map(({ normal, corners }) => ({
    normal: turn(normal),
    corners: corners.map((corner) => scaled(turn(corner), 1 / reach)),
  }));
}

const made = new Map<number, Face[]>();

/** A d100 is rolled on ten faces, as at a real table. A die with no shape of its own takes the d20's. */
export function polyhedron(sides: number): Face[] {
  const faces = made.get(sides) ?? atRest(facesOf(cornersOf(sides)));
  made.set(sides, faces);
  return faces;
}
