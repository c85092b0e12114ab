import { Fragment } from '@tiptap/pm/model';
import { Selection, type EditorState } from '@tiptap/pm/state';
import { diceTyped } from '@shared/dice-expressions';
import type { Likelihood } from '@shared/oracle';
import { asText, type Block, type Prose } from '@shared/prose';
import type { Receiver } from '../campaign/asked';
import { askWith } from '../oracles/ask-with';
import { lastSentenceAt, mayBeQuestion } from '../oracles/questions';
import type { Binding } from './binding';
import { isEmptyLine, sectionAt, sectionsOf } from './sections';

interface Question {
  from: number;
  to: number;
  words: Prose;
}

/** The sentence that ends at the caret, or on an empty line the one just above, if it could be put to the cards. */
export function questionAt({ doc, selection }: EditorState): Question | null {
  const { $head: caret, empty } = selection;
  if (!empty || caret.depth !== 1 || caret.parentOffset < caret.parent.content.size) return null;
  const above = isEmptyLine(caret.parent);
  const line = above ? doc.maybeChild(caret.index(0) - 1) : caret.parent;
  if (line?.type.name !== 'paragraph') return null;
  const [text, to] = [line.textBetween(0, line.content.size, '', 'Ⅹ'), caret.pos - (above ? 2 : 0)];
  if (diceTyped(text)) return { from: to - text.length, to, words: [line.toJSON() as Block] };
  if (!/[?？؟]\W{0,4}$/.test(text) && (above || !mayBeQuestion(text))) return null;
  const start = lastSentenceAt(text);
  if (!mayBeQuestion(text.slice(start))) return null;
  return { from: to - text.length + start, to, words: [line.cut(start).toJSON() as Block] };
}

/** Puts a line of the manuscript to the cards, and takes its words back when that is undone. */
export class Asking implements Receiver {
  likelihood: Likelihood = $state('even');
  /** A question has just been asked, and nothing has been typed or played since. */
  private since: { revision: number } | null = $state.raw(null);

  constructor(private readonly binding: Binding) {}

  get canTakeBack(): boolean {
    return this.since?.revision === this.binding.campaign.view.revision;
  }

  lean(to: Likelihood): void {
    this.likelihood = to;
  }

  moveOn(): void {
    this.since = null;
  }

  async ask(question: Question): Promise<void> {
    const { editor, campaign } = this.binding;
    const { doc, tr, selection } = editor.state;
    const { from, to, words } = question;
    const onLine = selection.head === to;
    if (doc.resolve(from).parentOffset === 0) tr.delete(from, selection.head);
    else {
      const start = from - (doc.textBetween(from - 1, from) === ' ' ? 1 : 0);
      tr.delete(start, to);
      if (onLine) tr.split(start);
    }
    editor.view.dispatch(tr);
    const { likelihood } = this;
    this.likelihood = 'even';
    if (!(await askWith(campaign, words, likelihood))) return this.receive(words);
    if (!editor.isDestroyed && !diceTyped(asText(words)) && isEmptyLine(editor.state.selection.$head.parent))
      this.since = { revision: campaign.view.revision };
  }

  takeBack(): void {
    this.since = null;
    void this.binding.campaign.undo.play('undo');
  }

  /** Where the answer was, or else at the caret. */
  receive(words: Prose, entry?: string): void {
    const { editor, campaign } = this.binding;
    if (editor.isDestroyed) return campaign.asked.putAside(words);
    const { doc, tr, schema, selection } = editor.state;
    const answer = sectionsOf(doc).find(({ id }) => id === entry);
    const place = (answer && Selection.findFrom(doc.resolve(answer.from), 1, true)) ?? selection;
    if (answer?.secret && !sectionAt(doc, place.head)?.secret) return campaign.asked.putAside(words);
    const lines = Fragment.fromJSON(schema, words);
    const { $head: at } = place;
    const start = at.depth > 0 ? at.before(1) : at.pos;
    tr.replaceWith(start, start + (at.depth === 1 && isEmptyLine(at.parent) ? 2 : 0), lines);
    editor.view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(start + lines.size), -1)));
  }

  withdraw(words: Prose): void {
    const { state, view } = this.binding.editor;
    const question = questionAt(state);
    if (question && asText(question.words) === asText(words))
      view.dispatch(state.tr.delete(question.from, question.to));
  }
}
