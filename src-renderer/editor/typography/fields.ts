import { on } from 'svelte/events';
import { preferences } from '../../local/preferences.svelte';
import { smarten, type Smartened } from './smarten';

const isProse = (target: unknown): target is HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement && target.matches('.prose, [data-typography]');

/** The editor's typography, in every plain field that is set as prose or asks for it. Gives the way to stop. */
export function smartenFields(): () => void {
  let last: (Smartened & { field: HTMLTextAreaElement; caret: number }) | null = null;

  function oninput(event: Event): void {
    const { target: field, inputType, data } = event as InputEvent;
    last = null;
    if (!preferences.typography || !isProse(field) || inputType !== 'insertText' || data?.length !== 1)
      return;
    const { value, selectionEnd: caret } = field;
    const change = smarten(value.slice(value.lastIndexOf('\n', caret - 1) + 1, caret));
    if (!change) return;
    field.setRangeText(change.set, caret - change.typed.length, caret, 'end');
    last = { ...change, field, caret: field.selectionEnd };
  }

  function onbeforeinput(event: InputEvent): void {
    if (event.inputType !== 'deleteContentBackward' || event.target !== last?.field) return;
    const { field, caret, set, typed } = last;
    if (field.selectionStart !== caret || field.value.slice(caret - set.length, caret) !== set) return;
    event.preventDefault();
    field.setRangeText(typed, caret - set.length, caret, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  }

  // Before the field's own listeners, which then hear only of the text as it is set.
  const stops = [on(window, 'input', oninput, { capture: true }), on(window, 'beforeinput', onbeforeinput)];
  return () => stops.forEach((stop) => stop());
}
