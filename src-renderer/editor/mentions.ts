import type { Editor } from '@tiptap/core';
import { SUBJECT_KIND_NAMES, type Subject } from '@shared/subjects';
import { beginsWords, folded } from '@shared/words';
import type { Surroundings } from './surroundings';
import { toasts } from '../ui/toasts.svelte';
import type { Suggestion } from './suggestions';
import type { Trigger } from './trigger';

const MOST_NAMES = 6;
const NEW_KINDS = ['person', 'place', 'item', 'thread'] as const;
/** "Brann" out of "Brann is waiting", and all of "Odile of the Marsh". */
const PROPER_NAME = /^\p{Lu}\S*(?: (?:(?:the|of|de|du|da|la|le|van|von|der|al|el|ibn|bin) )*\p{Lu}\S*)*/u;
/** A full stop after a title or an initial does not end the name. */
const ABBREVIATED = /(?:^|[ .])(?:Mr|Mrs|Ms|Mx|Dr|St|Mt|Fr|Lt|Sgt|Capt|Col|Prof|Rev|\p{Lu})$/u;

const isCalled = (subject: Subject, name: string): boolean => folded(subject.name) === folded(name);

export function mentionsFor(editor: Editor, trigger: Trigger, campaign: Surroundings): Suggestion[] {
  const name = trigger.typed.trim();
  const known = campaign.subjects
    .filter((subject) => beginsWords(subject.name, name))
    .sort((a, b) => Number(isCalled(b, name)) - Number(isCalled(a, name)));
  const existing = known.slice(0, MOST_NAMES).map((subject) => ({
    label: subject.name,
    detail: SUBJECT_KIND_NAMES[subject.kind],
    choose: () => insert(editor, trigger, subject),
  }));
  if (!name || known.some((subject) => isCalled(subject, name))) return existing;
  const fresh = (kind: Subject['kind'], label: string): Suggestion => ({
    label,
    detail: `New ${kind}`,
    choose: () =>
      insertNew(
        editor,
        trigger,
        campaign,
        { kind, name: label },
        label === name ? '' : trigger.typed.slice(label.length),
      ),
  });
  const person = PROPER_NAME.exec(name)?.[0] ?? name;
  const ranOn = person !== name && !campaign.subjects.some((subject) => isCalled(subject, person));
  return [
    ...existing,
    ...(ranOn ? [fresh('person', person)] : []),
    ...NEW_KINDS.map((kind) => fresh(kind, name)),
  ];
}

/** A known name typed in full needs no choosing: it is a mention as soon as `next` shows that the sentence has moved on. */
export function finishKnownName(
  editor: Editor,
  trigger: Trigger,
  next: string,
  subjects: Subject[],
): boolean {
  const { typed } = trigger;
  const name = typed.trimEnd();
  const named = subjects.find((subject) => isCalled(subject, name));
  const movesOn = (name === typed ? /^[.,;:!?'’"”)—]/ : /^\p{Ll}/u).test(next);
  if (!named || !movesOn || subjects.some((subject) => folded(subject.name).startsWith(folded(typed + next))))
    return false;
  return insert(editor, trigger, named, typed.slice(name.length) + next);
}

/**
 * Any other name that ends in punctuation is the one subject who has those words in theirs, or else someone new.
 * Gives false if it stays text, and a promise while someone new is being made.
 */
export function finishOtherName(
  editor: Editor,
  trigger: Trigger,
  next: string,
  campaign: Surroundings,
): boolean | Promise<void> {
  const name = trigger.typed;
  if (!/^[.,;:!?"”)—]/.test(next) || PROPER_NAME.exec(name)?.[0] !== name) return false;
  if (next.startsWith('.') && ABBREVIATED.test(name)) return false;
  const [meant, ...others] = campaign.subjects.filter((each) =>
    ` ${folded(each.name)} `.includes(` ${folded(name)} `),
  );
  if (meant && others.length === 0) return insert(editor, trigger, meant, next);
  // In a group the passage may be a secret, and a new character is announced to everyone.
  if (!meant && campaign.view.style === 'solo')
    return insertNew(editor, trigger, campaign, { kind: 'person', name }, next);
  toasts.tell(`@${name} is only text so far. To link it, choose from the list before you type on.`);
  return false;
}

function insert(
  editor: Editor,
  trigger: Trigger,
  { id, name }: Pick<Subject, 'id' | 'name'>,
  rest = '',
): boolean {
  return editor.commands.insertContentAt(trigger, [
    { type: 'mention', attrs: { id, label: name } },
    ...(rest ? [{ type: 'text', text: rest }] : []),
  ]);
}

/** The mention goes in at once, so that typing can carry on, and gets its id when main has made one. */
async function insertNew(
  editor: Editor,
  trigger: Trigger,
  campaign: Surroundings,
  { kind, name }: Pick<Subject, 'kind' | 'name'>,
  rest: string,
): Promise<void> {
  const waiting = crypto.randomUUID();
  insert(editor, trigger, { id: waiting, name }, rest);
  const id = await campaign.addSubject(kind, name);
  if (editor.isDestroyed) return;
  const { tr, doc, schema } = editor.state;
  doc.descendants((node, at) => {
    if (node.attrs.id !== waiting) return;
    if (id) tr.setNodeAttribute(at, 'id', id);
    else tr.replaceWith(at, at + 1, schema.text(node.attrs.label));
  });
  editor.view.dispatch(tr.setMeta('addToHistory', false));
}
