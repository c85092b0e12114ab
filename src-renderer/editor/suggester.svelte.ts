import type { Editor } from '@tiptap/core';
import { indexAfter } from '../ui/keys';
import { commandsFor, type Commands, type Suggestion } from './suggestions';
import { triggerAt, type Trigger } from './trigger';

/** The list that follows a `/` in one editor, and the keys that work it. */
export class Suggester {
  trigger: Trigger | null = $state.raw(null);
  index = $state(0);
  private dismissedAt = $state(-1);

  readonly suggestions: Suggestion[] = $derived.by(() => {
    const { editor, trigger } = this;
    if (!trigger || trigger.from === this.dismissedAt) return [];
    const commands = this.commands();
    return commands ? commandsFor(editor, trigger, commands) : [];
  });

  constructor(
    private readonly editor: Editor,
    private readonly commands: () => Commands | undefined,
  ) {}

  followCaret(): void {
    const next = triggerAt(this.editor);
    if (next?.typed !== this.trigger?.typed) this.index = 0;
    if (!next) this.dismissedAt = -1;
    this.trigger = next;
  }

  choose(suggestion: Suggestion): void {
    suggestion.choose();
  }

  takesKey({ key }: KeyboardEvent): boolean {
    const { suggestions, trigger, index } = this;
    const suggestion = suggestions[index];
    if (!suggestion || !trigger) return false;
    const next = indexAfter(key, index, suggestions.length);
    if (next !== null) this.index = next;
    else if (key === 'Enter' || key === 'Tab') this.choose(suggestion);
    else if (key === 'Escape') this.dismissedAt = trigger.from;
    else return false;
    return true;
  }
}
