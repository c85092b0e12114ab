import type { Editor } from '@tiptap/core';
import { folded, matchesWords } from '@shared/words';
import { keyName, perform, type Action } from '../ui/actions';
import type { Trigger } from './trigger';

export interface Suggestion {
  label: string;
  detail: string;
  choose: () => void;
}

/** What a leading `/` offers. */
export interface Commands {
  actions: Action[];
  /** Actions that are made from what was typed, such as a roll. */
  more?: (typed: string) => Action[];
}

export function commandsFor(editor: Editor, trigger: Trigger, { actions, more }: Commands): Suggestion[] {
  const starts = (action: Action): number => Number(folded(action.label).startsWith(folded(trigger.typed)));
  return actions
    .filter((action) => !action.disabled && matchesWords(action.label, trigger.typed))
    .sort((a, b) => starts(b) - starts(a))
    .concat(more?.(trigger.typed) ?? [])
    .map((action) => ({
      label: action.label,
      detail: action.key ? keyName(action.key) : '',
      choose: (): void => {
        editor.commands.deleteRange(trigger);
        perform(action);
      },
    }));
}
