import type { Element } from '@shared/cards';

/** A table, because that is the one layout that every e-reader has. */
export function compassHtml(point: (element: Element) => string): string {
  const at = (element: Element): string => `<div class="point">${point(element)}</div>`;
  const cells = [at('air'), at('fire') + at('water'), at('earth')].map((inner) => `<td>${inner}</td>`);
  return `<div class="compass"><table role="presentation"><tbody><tr>${cells.join('')}</tr></tbody></table></div>`;
}
