/** For a form whose button answers to Enter, which on a list would otherwise only open it. */
export function enterSubmits(form: HTMLFormElement): void {
  form.onkeydown = (event): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    form.requestSubmit();
  };
}
