import type { Die } from '@shared/dice';
import type { Centre, Throw } from '@shared/table';
import { bareCentre, type CentreLayout, type ThrowSpot } from './centre';
import { grown, poseAt, scatter, type Box, type Pose } from './geometry';
import type { DiePiece } from './pieces';
import { linesOf, titleNote, verdictNote } from './words';

/** Each die has a square cell to itself, of which it fills this much, so that none can touch another. */
const FILL = 0.92;
const LARGEST_CELL = 104;
/** The cell of a die that is set aside, beside that of one that counts. */
const ASIDE = 0.74;
const HEADING = 1.5;
const ASIDE_CAPTION = 1.6;

/** Pips suit only six sides. Any other die of a random table lands blank, and its numeral is written over it. */
export function isNumbered({ sides }: Throw): boolean {
  return sides !== undefined && sides !== 6;
}

interface Face {
  die: number;
  link: number;
}

export function layDice(centre: Extract<Centre, { kind: 'dice' }>, area: Box, em: number): CentreLayout {
  const { throws } = centre;
  const title = titleNote(centre.title, area, em);
  // A long row of a table is what was rolled for, so its dice give way to it.
  const share = !centre.whammies && (centre.verdict?.detail?.length ?? 0) > 80 ? 0.3 : 0.2;
  const verdict = verdictNote(centre.verdict, { ...area, h: area.h * share }, em, centre.whammies);
  const gap = 1.5 * em;
  const width = (area.w - gap * (throws.length - 1)) / Math.max(1, throws.length);
  const large = area.h > 24 * em;
  const sumWidth = large ? width : width - 4 * em;
  const lines = Math.max(1, ...throws.map(({ sum }) => linesOf(sum, 'control', 0.875 * em, sumWidth, 2)));
  const totalHeight = (large ? 3.6 + 1.2 * lines : 2.6) * em;
  const free = area.h - title.h - verdict.h - totalHeight - HEADING * em;

  const heightAt = (cell: number): number =>
    Math.max(0, ...throws.map((cast) => arrange(cast, width, cell, em).height));
  let cell = Math.min(grown(LARGEST_CELL, em), width / 2);
  while (cell > 2 && heightAt(cell) > free) cell *= 0.97;
  const field = heightAt(cell);
  const top = area.y + (free - field) / 2;

  const laid = throws.map((cast, side) => {
    const box = { x: area.x + side * (width + gap), y: top + title.h + HEADING * em, w: width, h: field };
    const { pieces, dice, aside } = layThrow(cast, side, box, cell, em);
    const spot: ThrowSpot = {
      cast,
      dice,
      aside,
      heading: { ...box, y: box.y - HEADING * em, h: HEADING * em },
      total: { ...box, y: box.y + field, h: totalHeight, lines, large },
    };
    return { spot, pieces };
  });
  return {
    ...bareCentre(area),
    size: cell,
    title: { ...title, y: top },
    throws: laid.map(({ spot }) => spot),
    verdict: { ...verdict, y: top + title.h + HEADING * em + field + totalHeight },
    pieces: laid.flatMap(({ pieces }) => pieces),
  };
}

function arrange(
  cast: Throw,
  width: number,
  cell: number,
  em: number,
): { kept: Face[][]; aside: Face[][]; height: number } {
  const kept = rowsOf(cast.dice, false, Math.floor(width / cell));
  const aside = rowsOf(cast.dice, true, Math.floor(width / (cell * ASIDE)));
  const caption = aside.length > 0 && cast.setAside ? ASIDE_CAPTION * em : 0;
  return { kept, aside, height: (kept.length + aside.length * ASIDE) * cell + caption };
}

/** Rows of even length. An exploded die's faces share a row whenever one can hold them. */
function rowsOf(dice: Die[], setAside: boolean, most: number): Face[][] {
  const chains = dice.flatMap((each, die) =>
    each.setAside === setAside ? [each.faces.map((_, link) => ({ die, link }))] : [],
  );
  const fill = (columns: number): Face[][] => {
    const rows: Face[][] = [];
    for (const chain of chains) {
      for (const face of chain) {
        const needs = face.link === 0 && chain.length <= most ? chain.length : 1;
        const row = rows.at(-1);
        if (row && (row.length + needs <= columns || (face.link > 0 && row.length < most))) row.push(face);
        else rows.push([face]);
      }
    }
    return rows;
  };
  const fewest = fill(most);
  for (let columns = Math.ceil(chains.flat().length / fewest.length); columns < most; columns++) {
    const rows = fill(columns);
    if (rows.length <= fewest.length) return rows;
  }
  return fewest;
}

function layThrow(
  cast: Throw,
  side: number,
  box: Box,
  cell: number,
  em: number,
): Pick<ThrowSpot, 'dice' | 'aside'> & { pieces: DiePiece[] } {
  const { kept, aside, height } = arrange(cast, box.w, cell, em);
  const dice = cast.dice.map((die) => ({ die, faces: [] as Pose[] }));
  const pieces: DiePiece[] = [];
  const idOf = (die: number, link: number): string => `die:${side}:${cast.id}:${die}:${link}`;

  const lay = (row: Face[], y: number, pitch: number): void => {
    const slack = box.w - row.length * pitch;
    row.forEach(({ die: index, link }, column) => {
      const spot = dice[index];
      if (!spot) return;
      const { colour, faces, setAside } = spot.die;
      const id = idOf(index, link);
      const stray = (axis: string): number => (scatter(id + axis) * pitch * (1 - FILL)) / 2;
      const at = {
        x: box.x + slack / 2 + (column + 0.5) * pitch + stray('x'),
        y: y + pitch / 2 + stray('y'),
      };
      const landed = poseAt(at, pitch * FILL, { angle: scatter(id) * (cell > 40 ? 0.26 : 0.1) });
      const pose = setAside ? { ...landed, x: at.x + ((side ? 1 : -1) * slack) / 2, dim: 1 } : landed;
      spot.faces.push(pose);
      pieces.push({
        kind: 'die',
        id,
        place: 'dice',
        pose,
        layer: 300 + side / 2 + pieces.length,
        colour,
        face: faces[link] ?? 1,
        sides: isNumbered(cast) ? cast.sides : undefined,
        side,
        link,
        follows: link > 0 ? idOf(index, link - 1) : null,
        landing: setAside ? { ...landed, size: cell * FILL, y: at.y + (cell - pitch) / 2 } : null,
      });
    });
  };

  const top = box.y + (box.h - height) / 2;
  kept.forEach((row, index) => lay(row, top + index * cell, cell));
  aside.forEach((row, index) => lay(row, top + (kept.length + index * ASIDE) * cell, cell * ASIDE));
  const caption = { ...box, y: top + height - ASIDE_CAPTION * em, h: ASIDE_CAPTION * em };
  return { dice, pieces, aside: aside.length > 0 && cast.setAside ? caption : null };
}
