import { cardBox, type Box, type Pose } from '../layout/geometry';

export const placed = ({ x, y, w, h }: Box): string =>
  `left: ${x}px; top: ${y}px; width: ${w}px; height: ${h}px`;

export const overCard = (pose: Pose): string => `${placed(cardBox(pose))}; rotate: ${pose.angle}rad`;
