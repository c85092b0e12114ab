/** An attachment: the element takes the focus when it appears, with any text in it selected. */
export function takeFocus(element: HTMLElement): void {
  // Under a finger it would only raise a keyboard over the form.
  if (matchMedia('(pointer: coarse)').matches) return;
  const at = document.activeElement;
  // A button that took the caret in mid-sentence would turn the rest of it into shortcuts.
  if (
    element instanceof HTMLButtonElement &&
    at instanceof HTMLElement &&
    at.isContentEditable &&
    at.textContent
  )
    return;
  element.focus();
  if (element instanceof HTMLInputElement) element.select();
}

/** For `onmousedown`, so that a click leaves the caret in the text. */
export function keepCaret(event: MouseEvent): void {
  event.preventDefault();
}
