import type { Editor } from '@tiptap/core';
import { KIND_NAMES } from '@shared/notebook';
import { beginsWords, folded, matchesWords } from '@shared/words';
import { keyName, type Action } from '../play/actions';
import type { OpenCampaign, Subject } from '../play/open-campaign.svelte';

export interface Suggestion {
  label: string;
  detail: string;
  /** Settles when the text is as it will stay. */
  choose: () => unknown;
}

/** An `@` or a `/` just before the caret, with what has been typed after it. */
export interface Trigger {
  sign: '@' | '/';
  typed: string;
  from: number;
  to: number;
}

const MOST_NAMES = 6;
const NEW_KINDS = ['character', 'place', 'item', 'thread'] as const;
/** "Brann" out of "Brann is waiting", and all of "Odile of the Marsh". */
const PROPER_NAME = /^\p{Lu}\S*(?: (?:(?:the|of|de|du|da|la|le|van|von|der|al|el|ibn|bin) )*\p{Lu}\S*)*/u;

export function triggerAt({ state }: Editor): Trigger | null {
  const { $from: caret, empty } = state.selection;
  if (!empty || !caret.parent.isTextblock) return null;
  const before = caret.parent.textBetween(0, caret.parentOffset, '', '\n');
  const command =
    state.doc.childCount === 1 && before === state.doc.textContent && /^\/([^/]{0,60})$/.exec(before);
  // Punctuation, or a fifth word, means that the sentence has moved on.
  const mention = /(?<=^|[\s("“‘—])@((?:[^\s@,!?;:]+ ?){0,4})$/u.exec(before.slice(-80));
  const typed = (command || mention)?.[1];
  if (typed === undefined || typed.endsWith('.')) return null;
  return { sign: command ? '/' : '@', typed, from: caret.pos - typed.length - 1, to: caret.pos };
}

export function commandsFor(
  editor: Editor,
  trigger: Trigger,
  actions: Action[],
  perform: (action: Action) => void,
): Suggestion[] {
  const starts = (action: Action): number => Number(folded(action.label).startsWith(folded(trigger.typed)));
  return actions
    .filter((action) => !action.disabled && matchesWords(action.label, trigger.typed))
    .sort((a, b) => starts(b) - starts(a))
    .map((action) => ({
      label: action.label,
      detail: action.key ? keyName(action.key) : '',
      choose: (): void => {
        editor.commands.deleteRange(trigger);
        perform(action);
      },
    }));
}

export function mentionsFor(editor: Editor, trigger: Trigger, campaign: OpenCampaign): Suggestion[] {
  const name = trigger.typed.trim();
  const insert = (id: string, label: string, rest = ''): boolean =>
    editor.commands.insertContentAt(trigger, [
      { type: 'mention', attrs: { id, label } },
      ...(rest ? [{ type: 'text', text: rest }] : []),
    ]);
  const isExact = (subject: Subject): boolean => folded(subject.name) === folded(name);
  const known = campaign.subjects
    .filter((subject) => beginsWords(subject.name, name))
    .sort((a, b) => Number(isExact(b)) - Number(isExact(a)));
  const existing = known.slice(0, MOST_NAMES).map((subject) => ({
    label: subject.name,
    detail: KIND_NAMES[subject.kind],
    choose: () => insert(subject.id, subject.name),
  }));
  if (!name || known.some(isExact)) return existing;
  const fresh = (kind: (typeof NEW_KINDS)[number], label: string): Suggestion => ({
    label,
    detail: `New ${kind}`,
    // The mention goes in at once, so that typing can carry on, and gets its id when main has made one.
    choose: async (): Promise<void> => {
      const waiting = crypto.randomUUID();
      insert(waiting, label, label === name ? '' : trigger.typed.slice(label.length));
      settleMention(editor, waiting, await campaign.addSubject(kind, label));
    },
  });
  const person = PROPER_NAME.exec(name)?.[0] ?? name;
  const ranOn = person !== name && !campaign.subjects.some((each) => folded(each.name) === folded(person));
  return [
    ...existing,
    ...(ranOn ? [fresh('character', person)] : []),
    ...NEW_KINDS.map((kind) => fresh(kind, name)),
  ];
}

/** A known name typed in full needs no choosing: it is a mention as soon as `next` shows that the sentence has moved on. */
export function finishMention(editor: Editor, next: string, subjects: Subject[]): boolean {
  const trigger = triggerAt(editor);
  if (trigger?.sign !== '@') return false;
  const { typed } = trigger;
  const name = typed.trimEnd();
  const named = subjects.find((subject) => folded(subject.name) === folded(name));
  const movesOn = (name === typed ? /^[.,;:!?'’”)—]/ : /^\p{Ll}/u).test(next);
  if (!named || !movesOn || subjects.some((subject) => folded(subject.name).startsWith(folded(typed + next))))
    return false;
  return editor.commands.insertContentAt(trigger, [
    { type: 'mention', attrs: { id: named.id, label: named.name } },
    { type: 'text', text: typed.slice(name.length) + next },
  ]);
}

function settleMention(editor: Editor, waiting: string, id: string | undefined): void {
  if (editor.isDestroyed) return;
  const { tr, doc, schema } = editor.state;
  doc.descendants((node, at) => {
    if (node.attrs.id !== waiting) return;
    if (id) tr.setNodeAttribute(at, 'id', id);
    else tr.replaceWith(at, at + 1, schema.text(node.attrs.label));
  });
  editor.view.dispatch(tr.setMeta('addToHistory', false));
}
