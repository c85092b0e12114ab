const REPEAT_MS = 400;
const FINGER_PX = 24;

/**
 * An attachment. The laptop answers so quickly that the second half of a double tap would land on the next step's
 * button, and not every phone counts taps as a mouse counts clicks.
 */
export function oneTap(element: HTMLElement): () => void {
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  const sift = (event: MouseEvent): void => {
    const { timeStamp, x, y, detail, target } = event;
    if (detail === 0 || !(target as Element).closest('.button')) return;
    const repeated = timeStamp - last.timeStamp < REPEAT_MS && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    last = { timeStamp, x, y };
    if (!repeated) return;
    event.preventDefault();
    event.stopPropagation();
  };
  element.addEventListener('click', sift, true);
  return () => element.removeEventListener('click', sift, true);
}
