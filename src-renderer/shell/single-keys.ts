import { flushSync } from 'svelte';
import { keyOf } from '@shared/shortcuts';
import { isTyping, type Action } from '../ui/actions';

/** How long a letter that could be a shortcut waits to see whether it begins a word. */
const WAIT_MS = 450;

/** Ending the scene, the screen and the curtain would upset most, so they wait even after an empty field. */
const GRAVE = ['n', 'h', 'v'];

const MODIFIERS = ['Shift', 'CapsLock', 'AltGraph', 'Dead'];

interface Screen {
  actions(): Action[];
  perform(action: Action): void;
  /** Puts the caret in the journal's box, and types this there. */
  write(text: string): void;
  /** Settles when the game has answered all that it was sent. */
  idle(): Promise<unknown>;
}

export const inOverlay = (): boolean => document.querySelector('[role=dialog], [role=menu]') !== null;

const isCapital = (event: KeyboardEvent): boolean =>
  /^\p{Lu}$/u.test(event.key) && (event.shiftKey || !event.getModifierState('CapsLock'));

const isDigit = (event: KeyboardEvent): boolean => /^\d$/.test(keyOf(event));

/** The character that a key would type, if any. */
const textOf = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string =>
  [...key].length === 1 && !ctrlKey && !metaKey && !altKey ? key : '';

const holdsWords = (box: HTMLElement): boolean =>
  !box.matches('[type=number]') && Boolean('value' in box ? box.value : box.textContent);

/**
 * Tells the game's single keys from writing that has no field to go to, which goes to the journal's box. A capital,
 * or a letter that is no shortcut, is always writing. Straight after a field, so is a letter that a word follows from.
 */
export class SingleKeys {
  /** The field with words in it that the last key or click was in, or in the form of. */
  private field: HTMLElement | null = null;
  private justTyped = false;
  private inText = false;
  private justLeftText = false;
  private held: { letter: string; action: Action; timer: number } | null = null;
  /** Typed in a field after its Enter, while the form has yet to close. */
  private overrun: { field: HTMLElement; text: string } | null = null;
  private readonly closing = new MutationObserver(() => this.rescueOverrun());

  constructor(private readonly screen: Screen) {}

  /** Sees each key and click before anything else does. */
  notice(event: KeyboardEvent | PointerEvent): void {
    const press = event instanceof KeyboardEvent ? event : null;
    if (press && MODIFIERS.includes(press.key)) return;
    if (this.held) this.decide(this.held.letter, press);
    const at = document.activeElement;
    this.followOverrun(press, at);
    this.justTyped = this.field !== null;
    [this.justLeftText, this.inText] = [this.inText, isTyping(at)];
    if (isTyping(at)) this.field = holdsWords(at) ? at : null;
    else if (!this.field?.closest('[role=dialog], form')?.contains(at)) this.field = null;
  }

  /** Takes a key that nothing else has, and says whether it did. */
  take(event: KeyboardEvent): boolean {
    const { key, target } = event;
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return false;
    if (isTyping(target) || isTyping(document.activeElement) || inOverlay()) return false;
    const activates = key === 'Enter' || (key === ' ' && !this.justTyped);
    const owner = activates ? 'button, a, summary, input, select' : 'select';
    const matches = isCapital(event) ? [] : this.screen.actions().filter((each) => each.key === keyOf(event));
    const action = matches.find(({ disabled }) => !disabled) ?? matches[0];
    // A card is played straight after its skill is picked from a list.
    if (target instanceof Element && target.matches(owner) && !(action && isDigit(event))) return false;
    const letter = isCapital(event) || (/^[\p{L}"'“«„—¿¡@]$/u.test(key) && !isDigit(event));
    if (!action) {
      const writing = letter || (this.justTyped && textOf(event) !== '');
      if (writing) this.screen.write('');
      return writing;
    }
    event.preventDefault();
    if (letter && (this.justTyped || (this.justLeftText && GRAVE.includes(keyOf(event)))))
      this.held = { letter: key, action, timer: window.setTimeout(() => this.release(), WAIT_MS) };
    else this.screen.perform(action);
    return true;
  }

  stop(): void {
    this.drop();
    this.closing.disconnect();
  }

  private decide(letter: string, next: KeyboardEvent | null): void {
    const text = next ? textOf(next) : '';
    if (!next || !text || isCapital(next)) return this.release();
    if (text !== letter && !isDigit(next)) {
      this.drop();
      return this.screen.write(letter);
    }
    this.release();
    if (isTyping(document.activeElement)) return;
    // Another of the game's keys, which must find the first one done.
    next.stopImmediatePropagation();
    next.preventDefault();
    void this.screen.idle().then(() => document.body.dispatchEvent(new KeyboardEvent('keydown', next)));
  }

  private release(): void {
    const action = this.held?.action;
    this.drop();
    // At once, so that a field which it opens gets the key that is on its way.
    if (action) flushSync(() => this.screen.perform(action));
  }

  private drop(): void {
    clearTimeout(this.held?.timer);
    this.held = null;
  }

  private followOverrun(press: KeyboardEvent | null, at: Element | null): void {
    const text = press ? textOf(press) : '';
    if (text && this.overrun?.field === at) {
      this.overrun.text += text;
      return this.closing.observe(document.body, { childList: true, subtree: true });
    }
    this.overrun = press?.key === 'Enter' && at instanceof HTMLInputElement ? { field: at, text: '' } : null;
    this.closing.disconnect();
  }

  private rescueOverrun(): void {
    if (!this.overrun || this.overrun.field.isConnected) return;
    const { text } = this.overrun;
    this.followOverrun(null, null);
    if (!inOverlay()) this.screen.write(text);
  }
}
