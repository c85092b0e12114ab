let doubled = false;

// A click's own handlers, and a form's submit, all run before the timer does.
addEventListener(
  'click',
  (event) => {
    doubled = event.detail > 1;
    setTimeout(() => (doubled = false));
  },
  { capture: true },
);

/** Whether what is running now was started by the second click of a double click. */
export function inDoubleClick(): boolean {
  return doubled;
}
