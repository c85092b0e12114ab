import type { Editor } from '@tiptap/core';
import { namedOf } from '@shared/names';
import { MOST_ALIASES, type Subject } from '@shared/subjects';
import { followPosition } from '../follow-position';
import type { Surroundings } from '../surroundings';
import { aliasChoices, choicesFor, type Choice } from './choices';
import { hasSigns, instruct, link, signAtCaret, type Sign } from './signs';

/** The list that follows an `@` in one editor, the keys that work it, and what choosing from it does. */
export class Chooser {
  sign: Sign | undefined = $state.raw();
  /** Below zero once the sentence has moved on, so that Enter is the editor's again. */
  index = $state(0);
  /** Null unless the writer is looking for whom the name belongs to. */
  filter: string | null = $state(null);
  /** Null unless a name is still waiting for its new subject. */
  pending: Promise<unknown> | null = null;

  readonly choices: Choice[] = $derived.by(() => {
    const { sign, filter } = this;
    if (!sign) return [];
    const { subjects } = this.campaign;
    return filter === null ? choicesFor(sign, subjects) : aliasChoices(sign.reading.name, filter, subjects);
  });

  constructor(
    private readonly editor: Editor,
    private readonly campaign: Surroundings,
  ) {}

  /** A digit by itself chooses only straight after a finished name. Anywhere else it may be part of the story. */
  get takesDigits(): boolean {
    const { sign } = this;
    return (
      !!sign &&
      this.filter === null &&
      /^(?:['’]s|['’]s?[^\s\p{L}\p{N}]+|[^\s\p{L}\p{N}'’-][^\s\p{L}\p{N}]*)$/u.test(
        sign.typed.slice(sign.reading.name.length),
      )
    );
  }

  /** Whether what is made here is a secret. */
  get secret(): boolean {
    return this.campaign.view.seating.behindScreen || this.inSecretPassage;
  }

  follow(): void {
    const { editor, campaign } = this;
    const sign = hasSigns(editor.state) ? signAtCaret(editor.state, namedOf(campaign.subjects)) : undefined;
    if (sign?.at === this.sign?.at && sign?.typed === this.sign?.typed) return;
    this.sign = sign;
    this.filter = null;
    const [first] = this.choices;
    const completes = first?.does === 'link' && first.length === sign?.typed.trimEnd().length;
    // Small letters that begin no known name are as likely to be a sentence as a thing.
    this.index = completes || (sign?.reading.open && !/^\p{Ll}/u.test(sign.typed)) ? 0 : -1;
  }

  /** The writing is done: known names are linked, and the rest are left as plain words. */
  settle(): void {
    const { state, view } = this.editor;
    if (hasSigns(state)) view.dispatch(instruct(state, 'settle'));
  }

  takesKey(event: KeyboardEvent): boolean {
    const { key, code, altKey, shiftKey } = event;
    const { choices, index, sign } = this;
    const command = event.ctrlKey || event.metaKey;
    const digit = altKey ? /^Digit([1-9])$/.exec(code)?.[1] : this.takesDigits && /^[1-9]$/.test(key) && key;
    const numbered = digit && !command ? choices[Number(digit) - 1] : undefined;
    const entered = (key === 'Enter' || key === 'Tab') && !command && !shiftKey ? choices[index] : undefined;
    const step = !command && !shiftKey && !altKey && { ArrowDown: 1, ArrowUp: -1 }[key];
    const chosen = numbered ?? entered;
    if (chosen) this.choose(chosen);
    else if (step && choices.length > 0)
      this.index = (Math.max(index, step > 0 ? -1 : 0) + step + choices.length) % choices.length;
    else if (key === 'Escape' && this.filter !== null) this.backToText();
    else if (key === 'Escape' && sign && choices.length > 0)
      this.editor.view.dispatch(instruct(this.editor.state, { keep: sign.at }));
    else {
      if (key === 'Enter' && this.filter === null) this.settle();
      return false;
    }
    return true;
  }

  choose(choice: Choice): void {
    const { sign, editor } = this;
    if (!sign) return;
    if (choice.does === 'ask-who') return void ([this.filter, this.index] = ['', 0]);
    const { at } = sign;
    const { secret, inSecretPassage } = this;
    if (choice.does === 'make') {
      editor.view.dispatch(editor.state.tr.delete(at, at + 1));
      this.waitFor(this.linkWhenMade(at, choice, secret));
    } else {
      editor.view.dispatch(link(editor.state.tr, at, at + 1 + choice.length, choice.subject, choice.words));
      // Everyone can read the aliases of someone whom they know, so a secret passage gives them none.
      if (choice.does === 'alias' && (!inSecretPassage || choice.subject.secret))
        this.waitFor(this.addAlias(choice.subject, choice.words));
    }
    this.backToText();
  }

  /** The editor marks a secret passage, or itself, with `data-secret`. */
  private get inSecretPassage(): boolean {
    const node = this.sign && this.editor.view.domAtPos(this.sign.at).node;
    return !!(node instanceof Element ? node : node?.parentElement)?.closest('[data-secret]');
  }

  private backToText(): void {
    this.filter = null;
    this.editor.view.focus();
  }

  private async addAlias({ id, aliases }: Subject, words: string): Promise<void> {
    if (aliases.length >= MOST_ALIASES) return;
    await this.campaign.changeWorld(
      { type: 'describe', subject: id, aliases: [...aliases, words] },
      { repeatable: true },
    );
  }

  /** The words stay plain meanwhile, so typing carries on and no save holds a link to nothing. */
  private async linkWhenMade(
    at: number,
    { kind, words }: Choice & { does: 'make' },
    secret: boolean,
  ): Promise<void> {
    const { editor } = this;
    const moved = followPosition(editor, at, 1);
    const id = await this.campaign.addSubject(kind, words, { secret });
    at = moved();
    if (!id || editor.isDestroyed) return;
    const { doc, tr } = editor.state;
    const to = at + words.length;
    if (to <= doc.content.size && doc.textBetween(at, to) === words)
      editor.view.dispatch(link(tr, at, to, { id, name: words }, words));
  }

  private waitFor(work: Promise<void>): void {
    const pending = Promise.all([this.pending, this.campaign.jobs.track(work)]).finally(() => {
      if (this.pending === pending) this.pending = null;
    });
    this.pending = pending;
  }
}
