import type { Pen } from './commands';

/** A wash is broad and clear, and lies under the ink. `size` is in pixels on the screen, for the finest nib. */
export const PEN_LOOKS: Record<Pen, { name: string; colour: string; size: number; wash?: true }> = {
  ink: { name: 'Black ink', colour: '#3a2a1a', size: 2.5 },
  red: { name: 'Red ink', colour: '#9c3220', size: 2.5 },
  water: { name: 'Blue wash', colour: '#4f8fa352', size: 14, wash: true },
  wood: { name: 'Green wash', colour: '#6b8a3c4d', size: 14, wash: true },
  earth: { name: 'Brown wash', colour: '#9a6a3240', size: 14, wash: true },
};
