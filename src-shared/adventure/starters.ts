import type { GameId } from '../games';

/** The adventures in `resources/adventures`, as the library offers them. */
export const STARTERS: Record<GameId, { title: string; pitch: string }> = {
  'fortunes-wheel': {
    title: 'The Lamp at Low Water',
    pitch: 'Relight a lighthouse before the tide turns.',
  },
  'exalted-fate': {
    title: 'The Ninth Toast',
    pitch: 'A wedding, and a river that has come to collect.',
  },
};

/** Each one's map, in pixels. */
export const STARTER_MAP = { width: 1920, height: 960 };
