import { scatter, type Pose } from '../layout/geometry';
import type { Layout } from '../layout/layout';
import type { DiePiece } from '../layout/pieces';
import { MOST_SEALS } from '../layout/words';
import { bounce, flare, jolt, leg, slide, type Script, type Track } from './track';

const FLIGHT = 820;
const SCATTERING = 200;
/** A Whammy's seal falls for this long, and the next follows it by as much. */
export const WHAMMY_TIME = 220;

/** Dice are thrown, their explosions follow one by one, some are set aside, and then the Whammies land. */
export function roll(dice: DiePiece[], layout: Layout, start: number): Script {
  const landed = start + SCATTERING + FLIGHT;
  const longest = Math.max(0, ...dice.map(({ link }) => link));
  const beat = Math.min(480, 2000 / Math.max(1, longest));
  const exploded = landed + longest * beat;
  const settled = exploded + (dice.some(({ landing }) => landing) ? 380 : 0);
  const { centre } = layout.view;
  const whammies = centre.kind === 'dice' ? (centre.whammies ?? 0) : 0;
  const seals = whammies > MOST_SEALS ? 1 : whammies;
  const blows = Array.from({ length: seals }, (_, index) => settled + (index + 1) * WHAMMY_TIME);
  const landings = new Map(dice.map((die) => [die.id, die.landing ?? die.pose]));
  const parents = new Set(dice.map(({ follows }) => follows));

  const tracks = dice.map((piece): Track => {
    const stop = piece.landing ?? {};
    const parent = landings.get(piece.follows ?? '');
    const delay = ((scatter(`${piece.id}t`) + 1) / 2) * SCATTERING;
    const legs = [
      parent
        ? leg(landed + (piece.link - 1) * beat, beat, bounce, stop)
        : leg(start + delay, FLIGHT, bounce, stop),
    ];
    if (parents.has(piece.id)) legs.push(leg(landed + piece.link * beat, beat * 0.9, flare, stop));
    if (piece.landing) legs.push(leg(exploded + 60, 320, slide));
    else legs.push(...blows.map((at) => leg(at, 150, jolt)));
    const from = parent ? { ...parent, tumble: 2 * Math.PI, alpha: 0 } : inHand(piece, layout);
    return { piece, from, legs, lands: settled };
  });

  const sounds: Script['sounds'] = [
    { at: start + 200, name: dice.length > 2 ? 'rattle' : 'clack' },
    { at: landed - 260, name: 'clack' },
  ];
  for (let link = 1; link <= longest; link++)
    sounds.push({ at: landed + (link - 0.6) * beat, name: 'clack' });
  for (const at of blows) sounds.push({ at, name: 'whammy' });
  return { tracks, sounds };
}

/** Each side throws from its own corner at the bottom of the table. */
function inHand({ id, pose, side }: DiePiece, { room }: Layout): Pose {
  return {
    ...pose,
    x: room.width * ((side ? 0.88 : 0.12) + scatter(`${id}from`) * 0.1),
    y: room.height - room.inset + pose.size * scatter(`${id}depth`),
    angle: pose.angle + scatter(`${id}spin`) * 3,
    tumble: 11 + scatter(`${id}roll`) * 3,
    dim: 0,
    alpha: 0,
  };
}
