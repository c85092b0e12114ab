type Pixels = { data: Uint8Array; width: number; height: number };

/** Heights over widths: a picture that would be a sliver on one page, and a piece, two of which fill a page. */
const TALL = 2.5;
const PIECE = 0.7;

export const isTall = (shape: number): boolean => shape > TALL;

/** A tall picture in pieces that can each have a page's width. */
export function piecesOf(image: Pixels): Pixels[] {
  const { data, width, height } = image;
  // One that is narrower than a page is never enlarged, so its pieces can be longer.
  const most = Math.max(Math.round(width * PIECE), 400);
  const pieces: Pixels[] = [];
  for (let top = 0; top < height;) {
    const end = top + most >= height ? height : plainestRow(image, top + Math.ceil(most * 0.8), top + most);
    pieces.push({ data: data.subarray(top * width * 4, end * width * 4), width, height: end - top });
    top = end;
  }
  return pieces;
}

/** So that a cut falls between lines of writing. */
function plainestRow({ data, width }: Pixels, first: number, last: number): number {
  let best = { row: last, detail: Infinity };
  for (let row = last; row >= first; row--) {
    let detail = 0;
    for (let at = row * width * 4 + 5; at < (row + 1) * width * 4; at += 4)
      detail += Math.abs((data[at] ?? 0) - (data[at - 4] ?? 0));
    if (detail < best.detail) best = { row, detail };
  }
  return best.row;
}
