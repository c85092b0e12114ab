/** x runs right, y down and z towards the eye. */
export type Vector = readonly [number, number, number];

/** A face's middle, and the two directions that lie in it, each as long as the face is deep from its middle. */
export interface Facet {
  middle: Vector;
  right: Vector;
  down: Vector;
  value: number;
}

export interface Solid {
  corners: Vector[];
  facets: Facet[];
}

export type Turn = (vector: Vector) => Vector;

export const aboutX =
  (angle: number): Turn =>
  ([x, y, z]) => [x, y * Math.cos(angle) - z * Math.sin(angle), y * Math.sin(angle) + z * Math.cos(angle)];

export const aboutY =
  (angle: number): Turn =>
  ([x, y, z]) => [x * Math.cos(angle) + z * Math.sin(angle), y, z * Math.cos(angle) - x * Math.sin(angle)];

export const aboutZ =
  (angle: number): Turn =>
  ([x, y, z]) => [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle), z];

const turnFacet = ({ middle, right, down, value }: Facet, turn: Turn): Facet => ({
  middle: turn(middle),
  right: turn(right),
  down: turn(down),
  value,
});

export function turned(solid: Solid, ...turns: Turn[]): Solid {
  const turn: Turn = (vector) => turns.reduce((result, each) => each(result), vector);
  return { corners: solid.corners.map(turn), facets: solid.facets.map((facet) => turnFacet(facet, turn)) };
}

/** A cube two units wide with `value` towards the eye. Opposite faces add up to seven. */
export function cube(value: number): Solid {
  const [second = 2, third = 3] = [1, 2, 3].filter((each) => each !== value && each !== 7 - value);
  const front: Facet = { middle: [0, 0, 1], right: [1, 0, 0], down: [0, 1, 0], value };
  const sides: [number, Turn][] = [
    [value, aboutX(0)],
    [7 - value, aboutX(Math.PI)],
    [second, aboutX(Math.PI / 2)],
    [7 - second, aboutX(-Math.PI / 2)],
    [third, aboutY(Math.PI / 2)],
    [7 - third, aboutY(-Math.PI / 2)],
  ];
  const signs = [-1, 1];
  return {
    corners: signs.flatMap((x) => signs.flatMap((y) => signs.map((z): Vector => [x, y, z]))),
    facets: sides.map(([each, turn]) => turnFacet({ ...front, value: each }, turn)),
  };
}

/** A tetrahedron with `value` towards the eye, point upwards. */
export function tetrahedron(value: number): Solid {
  const depth = Math.SQRT1_2;
  const front: Facet = { middle: [0, 0, depth], right: [1, 0, 0], down: [0, 1, 0], value };
  const beneath = turnFacet(turnFacet(front, aboutZ(Math.PI)), aboutX(-Math.acos(-1 / 3)));
  const thirds = [0, 1, 2].map((third) => aboutZ((third * 2 * Math.PI) / 3));
  return {
    corners: [[0, 0, -3 * depth], ...thirds.map((turn) => turn([0, -2, depth]))],
    facets: [
      front,
      ...thirds.map((turn, index) => turnFacet({ ...beneath, value: ((value + index) % 4) + 1 }, turn)),
    ],
  };
}

/** The corners that make its outline, in order. */
export function silhouette({ corners }: Solid): Vector[] {
  const sorted = corners.toSorted((one, other) => one[0] - other[0] || one[1] - other[1]);
  const half = (points: Vector[]): Vector[] => {
    const chain: Vector[] = [];
    for (const point of points) {
      for (let [a, b] = chain.slice(-2); a && b; [a, b] = chain.slice(-2)) {
        if ((b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])) break;
        chain.pop();
      }
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}
