import { CARD_RATIO, middleOf, scatter, type Pose } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import { backPiece } from '../layout/pieces';
import { glide, leg, slide, type Script, type Track } from './track';

const CARDS = 16;
export const SHUFFLE_TIME = 1400;

/** The deck comes to the middle and is split; one half is turned, which makes Night cards; both are riffled. */
export function shuffle(layout: Layout, start: number): Script {
  const home = layout.deck.pose;
  const size = Math.min(home.size * 1.55, layout.area.w / 3.6, layout.area.h / CARD_RATIO / 1.3);
  const { x, y } = middleOf(layout.area);

  const tracks = Array.from({ length: CARDS }, (_, index): Track => {
    const turned = index % 2 === 1;
    const side = turned ? 1 : -1;
    const stacked = (height: number, across: number, angle: number): Partial<Pose> => ({
      x: x + across * size - height * size * 0.004,
      y: y - height * size * 0.008,
      size,
      angle,
    });
    const half = Math.floor(index / 2);
    const spin = turned ? Math.PI : 0;
    const piece = backPiece(`shuffle:${index}`, home, 2000 + index);
    const askew = scatter(piece.id) * 0.07;
    return {
      piece,
      from: { ...home, alpha: 0 },
      lands: start + SHUFFLE_TIME - 150,
      legs: [
        leg(start, 0, glide),
        leg(start, 200, slide, stacked(index, 0, 0)),
        leg(start + 200, 170, glide, stacked(half * 2, side * 0.98, 0)),
        leg(start + 360, 270, slide, stacked(half * 2, side * 0.98, spin - side * 0.22)),
        leg(start + 640 + index * 19, 130, glide, stacked(index, side * 0.2, spin - side * 0.1 + askew)),
        leg(start + 1060, 110, slide, stacked(index, 0, spin)),
        leg(start + 1180, SHUFFLE_TIME - 1180, slide, { angle: spin }),
        leg(start + SHUFFLE_TIME, 0, glide, { alpha: 0 }),
      ],
    };
  });

  const deck = layout.deck.pieces.map((piece): Track => ({
    piece,
    from: piece.pose,
    legs: [leg(start, 0, glide, { alpha: 0 }), leg(start + SHUFFLE_TIME, 0, glide)],
  }));
  return {
    tracks: [...tracks, ...deck],
    sounds: [
      { at: start + 200, name: 'deal' },
      { at: start + 640, name: 'riffle' },
      { at: start + 1150, name: 'land' },
    ],
  };
}
