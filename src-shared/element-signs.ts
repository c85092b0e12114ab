import type { Element } from './cards';

const RISING = 'M8 2.2 14.2 13.2H1.8Z';
const FALLING = 'M8 13.8 1.8 2.8h12.4Z';

/** The alchemical signs, as SVG paths in a square of 16. */
export const ELEMENT_SIGNS: Record<Element, string> = {
  fire: RISING,
  earth: `${FALLING}M2 9h12`,
  water: FALLING,
  air: `${RISING}M2 7h12`,
};
