import { on } from 'svelte/events';
import type { Surroundings } from '../surroundings';
import { holds, offerCorrections, type Mistake } from './corrections';
import { Speller } from './speller.svelte';
import { isBeingTyped } from './underlines';
import type { Word } from './words';

/** All that decides where a field's letters fall. */
const LAYOUT =
  'font-family font-size font-weight font-style font-variant-ligatures font-variant-caps font-feature-settings line-height letter-spacing word-spacing text-align text-transform text-indent direction padding tab-size overflow-wrap';
const SQUIGGLE = 'repeating-linear-gradient(135deg, var(--bad) 0 1.3px, transparent 1.3px 2.8px)';
const PAUSE_MS = 120;

/** Checks whichever plain text area has the focus, unless it says `spellcheck="false"`. Gives the way to stop. */
export function spellFields(campaign: Surroundings): () => void {
  const speller = new Speller(campaign);
  let stop: (() => void) | undefined;
  const follow = (field: unknown): void => {
    stop?.();
    const wanted = field instanceof HTMLTextAreaElement && !field.matches('[spellcheck=false]');
    stop = wanted ? spellField(field, speller) : undefined;
  };
  const stops = [
    on(window, 'focusin', ({ target }) => follow(target)),
    on(window, 'focusout', () => follow(null)),
    () => follow(null),
  ];
  return () => stops.forEach((each) => each());
}

/** Nothing can be drawn among a field's letters, so the underlines are its background. */
function spellField(field: HTMLTextAreaElement, speller: Speller): () => void {
  let typing = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let stopped = false;

  function paint(words: Word[]): void {
    const boxes = measured(field, words).flatMap((each) => each.boxes);
    const layers = (part: (box: DOMRect) => string): string => boxes.map(part).join();
    Object.assign(field.style, {
      backgroundImage: layers(() => SQUIGGLE),
      backgroundPosition: layers(({ left, bottom }) => `${left}px ${bottom - 3}px`),
      backgroundSize: layers(({ width }) => `${width}px 2.5px`),
      backgroundRepeat: layers(() => 'no-repeat'),
      backgroundAttachment: layers(() => 'local'),
    });
  }

  function draw(): void {
    if (stopped) return;
    const { value, selectionEnd: caret, readOnly } = field;
    const { wrong, more } = speller.check(
      readOnly ? '' : value,
      (word) => typing && isBeingTyped(word, value, caret),
    );
    paint(wrong);
    void more?.then(draw);
  }

  function soon(): void {
    timer ??= setTimeout(() => ((timer = undefined), draw()), PAUSE_MS);
  }

  /** Where the top left of the field's text is on screen. */
  function origin(): [x: number, y: number] {
    const { left, top } = field.getBoundingClientRect();
    return [left + field.clientLeft - field.scrollLeft, top + field.clientTop - field.scrollTop];
  }

  const mistakeOf = (word?: Word): Mistake | undefined =>
    word && {
      word: word.word,
      show() {
        const box = measured(field, [word])[0]?.boxes[0] ?? new DOMRect();
        field.setSelectionRange(word.from, word.to);
        field.scrollTop = Math.min(box.top, Math.max(field.scrollTop, box.bottom - field.clientHeight));
        const [x, y] = origin();
        return new DOMRect(x + box.left, y + box.top, 0, box.height);
      },
      replace(text) {
        const change = { inputType: 'insertReplacementText', bubbles: true };
        // The first event lets the field's undo note what was there.
        field.dispatchEvent(new InputEvent('beforeinput', change));
        field.setRangeText(text, word.from, word.to, 'end');
        field.dispatchEvent(new InputEvent('input', change));
      },
    };

  function at(x: number, y: number): Mistake | undefined {
    const [left, top] = origin();
    const { value, readOnly } = field;
    const wrong = measured(field, speller.check(readOnly ? '' : value).wrong);
    return mistakeOf(wrong.find(({ boxes }) => boxes.some((box) => holds(box, x - left, y - top)))?.word);
  }

  async function next(): Promise<Mistake | undefined> {
    await speller.check(field.value).more;
    const { wrong } = speller.check(field.readOnly ? '' : field.value);
    const { selectionStart: start, selectionEnd: end } = field;
    return mistakeOf(wrong.find(({ to }) => to >= end + Number(start < end)) ?? wrong[0]);
  }

  const stops = [
    on(field, 'input', () => ((typing = true), soon())),
    on(field, 'selectionchange', soon),
    speller.follow(draw),
    offerCorrections({ element: field, at, next }, speller),
  ];
  return () => {
    stopped = true;
    stops.forEach((stop) => stop());
    paint([]);
  };
}

/** Where each word is, from the corner of the field's text, found by setting the same text out of sight. */
function measured(field: HTMLTextAreaElement, words: Word[]): { word: Word; boxes: DOMRect[] }[] {
  if (words.length === 0) return [];
  const twin = document.createElement('div');
  const style = getComputedStyle(field);
  for (const name of LAYOUT.split(' ')) twin.style.setProperty(name, style.getPropertyValue(name));
  const width = field.getBoundingClientRect().width - (field.offsetWidth - field.clientWidth);
  Object.assign(twin.style, {
    position: 'fixed',
    top: 0,
    left: 0,
    width: `${width}px`,
    visibility: 'hidden',
  });
  Object.assign(twin.style, { boxSizing: 'border-box', whiteSpace: 'pre-wrap' });
  const text = twin.appendChild(new Text(field.value));
  document.body.append(twin);
  const range = new Range();
  const found = words.map((word) => {
    range.setStart(text, word.from);
    range.setEnd(text, word.to);
    return { word, boxes: [...range.getClientRects()] };
  });
  twin.remove();
  return found;
}
