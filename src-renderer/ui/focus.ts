/** An attachment: the element takes the focus when it appears, with any text in it selected. */
export function takeFocus(element: HTMLElement): void {
  element.focus();
  if (element instanceof HTMLInputElement) element.select();
}
