import { Schema, type Node } from '@tiptap/pm/model';
import { EditorState, TextSelection, type Transaction } from '@tiptap/pm/state';
import { expect, test } from 'vitest';
import { joinAcross, seams } from './seams';
import { isOpening, sectionsOf } from './sections';
import { shiftParagraphs } from './shifting';

const schema = new Schema({
  nodes: {
    doc: { content: '(block | opening)+' },
    paragraph: { group: 'block', content: 'text*' },
    opening: { atom: true, attrs: { id: {}, kind: {}, secret: {}, leftOut: {} } },
    text: {},
  },
});

/** `#` opens a scene, `@` a result, `>` a passage and `!` a secret one. Anything else is a paragraph. */
const KINDS: Record<string, string> = { '#': 'scene', '@': 'result', '>': 'prose', '!': 'prose' };
const signOf = ({ attrs }: Node) =>
  attrs.secret ? '!' : Object.keys(KINDS).find((sign) => KINDS[sign] === attrs.kind);
const written = (doc: Node) =>
  doc.content.content.map((node) => (isOpening(node) ? signOf(node) : node.textContent)).join('|');

/** The selection is between `[` and `]`. */
function stateOf(text: string, inSecret = false) {
  const ends: number[] = [];
  let size = 0;
  const nodes = text.split('|').map((part, id) => {
    const words = part.replace(/[[\]]/g, '');
    if (part.includes('[')) ends.push(size + 1 + part.indexOf('['));
    if (part.includes(']')) ends.push(size + 1 + part.replace('[', '').indexOf(']'));
    const node = KINDS[part]
      ? schema.node('opening', { id, kind: KINDS[part], secret: part === '!', leftOut: false })
      : schema.node('paragraph', null, words ? schema.text(words) : []);
    size += node.nodeSize;
    return node;
  });
  const doc = schema.node('doc', null, nodes);
  const selection = TextSelection.create(doc, ends[0] ?? 3, ends[1]);
  return EditorState.create({ doc, selection, plugins: [seams(() => inSecret)] });
}

const after = (state: EditorState, tr: Transaction) => written(state.apply(tr).doc);

test.each([
  ['#|>|a[b|>|c]d', '#|>|aXd'],
  ['#|>|a[b|@|>|c]d', '#|>|aX|@|>|d'],
  ['#|>|a[b|@|reading|>|c]d', '#|>|aX|@|>|d'],
  ['#|>|a[b|#|>|c]d', '#|>|aX|#|>|d'],
  ['#|>|a[b|!|c]d', '#|>|aX|!|d'],
  ['#|!|a[b|>|c]d', '#|!|aX|>|d'],
  ['#|>|a[b|!|hush|>|c]d', '#|>|aX|!|>|d'],
  ['#|>|a[b|@|>|cd]', '#|>|aX|@|>|>|'],
])('typing over %s leaves %s', (before, left) => {
  const state = stateOf(before);
  const typed = state.apply(state.tr.insertText('X'));
  expect([written(typed.doc), typed.selection.$head.nodeBefore?.text]).toEqual([left, 'aX']);
});

test.each([
  ['#|>|ab|>|[]cd|ef', '#|>|abcd|ef'],
  ['#|>|ab|@|>|[]cd|ef', '#|>|abcd|@|>|ef'],
  ['#|>|ab|#|>|[]cd', '#|>|ab|#|>|cd'],
  ['#|>|ab|!|[]cd', '#|>|ab|!|cd'],
  ['#|>|[]ab', '#|>|ab'],
])('Backspace in %s leaves %s', (before, left) => {
  const state = stateOf(before);
  expect(after(state, joinAcross(state, -1)!.tr)).toBe(left);
});

test('behind a screen, the story goes on in a secret passage', () => {
  const state = stateOf('#|>|ab[]', true);
  expect(after(state, state.tr.insertText('c'))).toBe('#|>|abc|!|');
});

test('no selection, typed over or cut, loses a result or a break, or brings secret words into the open', () => {
  const start = stateOf('#|>|ab|@|!|SS|SS|>|cd|@|ef|#|!|SS|@|@|>|gh');
  const { doc } = start;
  const fixed = (from: Node) => sectionsOf(from).flatMap(({ id, kind }) => (kind === 'prose' ? [] : id));
  const places = [...Array(doc.content.size).keys()].filter((pos) => doc.resolve(pos).parent.isTextblock);
  for (const from of places)
    for (const to of places.filter((pos) => pos > from))
      for (const typed of ['', 'X']) {
        const state = start.apply(start.tr.setSelection(TextSelection.create(doc, from, to)));
        const left = state.apply(state.tr.insertText(typed)).doc;
        const open = sectionsOf(left).flatMap(({ secret, blocks }) => (secret ? [] : blocks));
        expect(fixed(left)).toEqual(fixed(doc));
        expect(open.map(({ textContent }) => textContent).join('')).not.toContain('S');
      }
});

test.each([
  ['#|>|a|[]b', -1, '#|>|b|a'],
  ['#|>|[a|b]|c', 1, '#|>|c|a|b'],
  ['#|>|a|>|[]b|c', -1, '#|>|b|a|>|c'],
  ['#|>|a|@|>|[]b|c', -1, '#|>|a|b|@|>|c'],
  ['#|>|a|[]b|@|>|c', 1, '#|>|a|@|>|b|c'],
  ['#|>|a|@|@|>|[]b|c', -1, '#|>|a|@|>|b|@|>|c'],
  ['#|>|a|[]b|#|>|c', 1, '#|>|a|#|>|b|c'],
  ['#|@|!|[]b|c', -1, '#|!|b|@|!|c'],
  ['#|>|[]a', -1, null],
  ['#|>|[]a', 1, null],
  ['#|>|a|!|[]b', -1, /secret/],
  ['#|!|[]a|@|>|b', 1, /secret/],
  ['#|>|[a|@|>|b]|c', 1, /one passage at a time/],
] as const)('moving the paragraph in %s by %i gives %s', (before, way, left) => {
  const state = stateOf(before);
  const shifted = shiftParagraphs(state, way);
  if (!shifted || typeof shifted === 'string')
    return expect(shifted).toEqual(left && expect.stringMatching(left));
  const { doc, selection } = state.apply(shifted);
  expect([written(doc), selection.$head.parent]).toEqual([left, state.selection.$head.parent]);
});
