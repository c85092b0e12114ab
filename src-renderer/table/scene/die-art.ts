import type { DieColour } from '@shared/dice';
import { scatter, type Pose } from '../layout/geometry';
import type { DiePiece } from '../layout/pieces';
import { traceStar, type Pen } from './canvas';
import { polyhedron } from './polyhedra';
import {
  aboutX,
  aboutY,
  aboutZ,
  cube,
  silhouette,
  tetrahedron,
  turned,
  type Facet,
  type Solid,
  type Turn,
} from './solids';

/** Hue, saturation and lightness in full light, and the colour of the pips. */
const PAINT: Record<DieColour, readonly [number, number, number, string]> = {
  scarlet: [354, 74, 45, '#fff6e2'],
  ebon: [240, 10, 16, '#fff6e2'],
  stunt: [29, 88, 54, '#2b1303'],
  decadence: [275, 46, 45, '#fff6e2'],
};

/** Where the pips of each face lie, on a grid of nine read like a page. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Paints a die to fill the pen's canvas. Seen without perspective, each face is a plain transform. */
export function paintDie(pen: Pen, die: DiePiece, pose: Pose): void {
  const { width } = pen.canvas;
  const heading = scatter(`${die.id}axis`) * 0.5 + (die.side ? -0.6 : 0.6);
  const turns = [
    aboutY(pose.tumble * 0.37),
    aboutZ(-heading),
    aboutX(-pose.tumble),
    aboutZ(heading + pose.angle),
  ];
  const unit = width / (die.colour === 'decadence' ? 4.1 : 3.2);
  pen.resetTransform();
  pen.clearRect(0, 0, width, width);
  pen.setTransform(unit, 0, 0, unit, width / 2, width / 2);
  if (die.sides) paintPolyhedron(pen, die.sides, die.colour, turns);
  else paintMarkedDie(pen, die, turns);
  if (pose.dim > 0) {
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = `rgb(24 48 50 / ${pose.dim * 0.46})`;
    pen.fillRect(-3, -3, 6, 6);
    pen.globalCompositeOperation = 'source-over';
  }
}

function paintMarkedDie(pen: Pen, die: DiePiece, turns: Turn[]): void {
  const four = die.colour === 'decadence';
  const solid = turned(
    four ? tetrahedron(die.face) : cube(die.face),
    ...turns,
    // The eye is a little to the south, so a die at rest shows its depth.
    aboutX(four ? 0.54 : 0.3),
    aboutY(-0.1),
  );
  paintBody(pen, solid, die.colour, four ? 0.12 : 0.24);
  for (const facet of solid.facets) {
    const [x, y, z] = facet.middle;
    if (z < 0.03) continue;
    pen.save();
    pen.transform(facet.right[0], facet.right[1], facet.down[0], facet.down[1], x * 0.97, y * 0.97);
    paintFacet(pen, facet, die.colour, pen.canvas.width > 44);
    pen.restore();
  }
}

/** It lands with one face square to the eye, for its numeral to be written on. */
function paintPolyhedron(pen: Pen, sides: number, colour: DieColour, turns: Turn[]): void {
  const turn: Turn = (vector) => turns.reduce((result, each) => each(result), vector);
  pen.lineJoin = 'round';
  pen.lineWidth = 0.035;
  pen.strokeStyle = '#d9b86c';
  for (const { normal, corners } of polyhedron(sides)) {
    const [x, y, z] = turn(normal);
    if (z <= 0) continue;
    pen.beginPath();
    for (const [across, down] of corners.map(turn)) pen.lineTo(across * 1.55, down * 1.55);
    pen.closePath();
    pen.fillStyle = shade(colour, 0.5 + 0.8 * z - 0.45 * y - 0.25 * x);
    pen.fill();
    pen.stroke();
  }
}

function shade(colour: DieColour, light: number): string {
  const [hue, saturation, lightness] = PAINT[colour];
  return `hsl(${hue} ${saturation}% ${Math.round(lightness * light)}%)`;
}

/** A smaller solid drawn with a round pen has just the outline of one with rounded edges. */
function paintBody(pen: Pen, solid: Solid, colour: DieColour, rounding: number): void {
  pen.beginPath();
  for (const [x, y] of silhouette(solid)) pen.lineTo(x * (1 - rounding), y * (1 - rounding));
  pen.closePath();
  pen.lineJoin = 'round';
  pen.lineWidth = rounding * 2.15;
  pen.fillStyle = pen.strokeStyle = shade(colour, colour === 'ebon' ? 0.8 : 0.62);
  pen.fill();
  pen.stroke();
}

function paintFacet(pen: Pen, { middle, value }: Facet, colour: DieColour, fine: boolean): void {
  const [x, y, z] = middle;
  const facing = z / Math.hypot(x, y, z);
  const light = 0.5 + 0.5 * facing - 0.12 * y - 0.08 * x;
  pen.beginPath();
  if (colour === 'decadence') traceStar(pen, 3, 1.8, 0.9);
  else pen.roundRect(-0.92, -0.92, 1.84, 1.84, 0.26);
  pen.fillStyle = shade(colour, light);
  if (fine) {
    const sheen = pen.createLinearGradient(-1, -1, 0.7, 1);
    sheen.addColorStop(0, shade(colour, light * (colour === 'ebon' ? 1.6 : 1.16)));
    sheen.addColorStop(1, shade(colour, light * 0.88));
    pen.fillStyle = sheen;
  }
  pen.fill();
  if (fine || colour === 'ebon') {
    pen.lineWidth = 0.05;
    pen.strokeStyle = `rgb(255 240 220 / ${0.26 * facing})`;
    pen.stroke();
  }
  // Faces that are turned aside fade, so that only one number is ever read.
  pen.globalAlpha = Math.min(1, 0.1 + 1.9 * facing ** 3);
  pen.fillStyle = PAINT[colour][3];
  if (colour === 'decadence') paintNumeral(pen, value);
  else paintPips(pen, value, colour);
}

function paintNumeral(pen: Pen, value: number): void {
  pen.scale(0.05, 0.05);
  pen.font = '700 34px "Inter Variable", system-ui, sans-serif';
  pen.textAlign = 'center';
  pen.fillText(String(value), 0, 10);
}

/** Each colour has a pip of its own shape, so that colour is not the only sign. */
function paintPips(pen: Pen, value: number, colour: DieColour): void {
  pen.beginPath();
  for (const pip of PIPS[value - 1] ?? []) {
    const [x, y] = [((pip % 3) - 1) * 0.5, (Math.floor(pip / 3) - 1) * 0.54];
    pen.translate(x, y);
    if (colour === 'scarlet') {
      pen.moveTo(0.18, 0);
      pen.arc(0, 0, 0.18, 0, 2 * Math.PI);
    } else if (colour === 'ebon') traceStar(pen, 2, 0.225, 0.215);
    else traceStar(pen, 5, 0.26, 0.135);
    pen.translate(-x, -y);
  }
  pen.fill();
}
