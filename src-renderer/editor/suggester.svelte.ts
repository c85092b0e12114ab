import type { Editor } from '@tiptap/core';
import type { Surroundings } from './surroundings';
import { finishKnownName, finishOtherName, mentionsFor } from './mentions';
import { commandsFor, type Commands, type Suggestion } from './suggestions';
import { triggerAt, type Trigger } from './trigger';

/** The list that follows an `@` or a `/` in one editor, and the keys that work it. */
export class Suggester {
  trigger: Trigger | null = $state.raw(null);
  index = $state(0);
  /** Null unless a mention is still waiting for its new character or topic. */
  pending: Promise<unknown> | null = null;
  private dismissedAt = $state(-1);

  readonly suggestions: Suggestion[] = $derived.by(() => {
    const { editor, trigger } = this;
    if (!trigger || trigger.from === this.dismissedAt) return [];
    if (trigger.sign === '@') return mentionsFor(editor, trigger, this.campaign);
    const commands = this.commands();
    return commands ? commandsFor(editor, trigger, commands) : [];
  });

  constructor(
    private readonly editor: Editor,
    private readonly campaign: Surroundings,
    private readonly commands: () => Commands | undefined,
  ) {}

  followCaret(): void {
    const next = triggerAt(this.editor);
    if (next?.typed !== this.trigger?.typed) this.index = 0;
    if (!next) this.dismissedAt = -1;
    this.trigger = next;
  }

  choose(suggestion: Suggestion): void {
    this.waitFor(suggestion.choose());
  }

  takesKey({ key }: KeyboardEvent): boolean {
    const { suggestions, trigger, index } = this;
    const suggestion = suggestions[index];
    if (!suggestion || !trigger) return false;
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (step) this.index = (index + step + suggestions.length) % suggestions.length;
    else if (key === 'Enter' || key === 'Tab') this.choose(suggestion);
    else if (key === 'Escape') this.dismissedAt = trigger.from;
    else return false;
    return true;
  }

  /** True if the text ended a name, and has gone in after its mention. */
  takesText(text: string): boolean {
    const { editor, trigger, campaign } = this;
    if (trigger?.sign !== '@') return false;
    if (finishKnownName(editor, trigger, text, campaign.subjects)) return true;
    const finished = trigger.from !== this.dismissedAt && finishOtherName(editor, trigger, text, campaign);
    this.waitFor(finished);
    return finished !== false;
  }

  private waitFor(work: unknown): void {
    if (!(work instanceof Promise)) return;
    const pending = Promise.all([this.pending, work]).finally(() => {
      if (this.pending === pending) this.pending = null;
    });
    this.pending = pending;
  }
}
