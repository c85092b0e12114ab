import type { Element } from '@shared/cards';
import { DIE_COLOURS, dieTitle, type Die } from '@shared/dice';
import { ELEMENT_SIGNS } from '@shared/element-signs';

const SVG = 'xmlns="http://www.w3.org/2000/svg"';

export function elementSign(element: Element | undefined): string {
  if (!element) return '';
  const path = `<path d="${ELEMENT_SIGNS[element]}" fill="none" stroke="currentColor" stroke-width="1.4"/>`;
  return `<svg ${SVG} class="sign ${element}" viewBox="0 0 16 16" aria-hidden="true">${path}</svg>`;
}

/** Places on a grid of nine, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die that was set aside is an outline, struck through. One that exploded shows every face. */
export function dieHtml(die: Die): string {
  const colour = DIE_COLOURS[die.colour];
  const [body, ink] = die.setAside ? ['none', colour] : [colour, '#fff8e8'];
  const paint = `fill="${body}" stroke="${colour}"`;
  const faces = die.faces.map((face) => {
    const pips = die.colour === 'decadence' ? undefined : PIPS[face - 1];
    const drawing = pips
      ? `<rect x="1" y="1" width="22" height="22" rx="4.5" ${paint}/>${pips.map((place) => pip(place, ink)).join('')}`
      : `<path d="M12 1 23.5 23H.5Z" ${paint}/>` +
        `<text x="12" y="20" font-size="13" font-weight="700" text-anchor="middle" fill="${ink}">${Number(face)}</text>`;
    const strike = die.setAside ? `<path d="M0 0 24 24" stroke="${colour}"/>` : '';
    return `<svg ${SVG} viewBox="0 0 24 24" aria-hidden="true">${drawing}${strike}</svg>`;
  });
  const kind = die.setAside ? 'die aside' : 'die';
  return `<span class="${kind}" role="img" aria-label="${dieTitle(die)}">${faces.join('+')}</span>`;
}

function pip(place: number, ink: string): string {
  return `<circle cx="${6.5 + 5.5 * (place % 3)}" cy="${6.5 + 5.5 * Math.floor(place / 3)}" r="2" fill="${ink}"/>`;
}
