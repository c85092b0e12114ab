import { Schema } from '@tiptap/pm/model';
import { EditorState, TextSelection } from '@tiptap/pm/state';
import { describe, expect, test } from 'vitest';
import { namedOf } from '@shared/names';
import type { Subject } from '@shared/subjects';
import { aliasChoices, choicesFor } from './choices';
import { instruct, signAtCaret, signsPlugin } from './signs';

const WORLD = [
  ['Margarethe Voss', 'person', 'the Widow'],
  ['Tobias Wren', 'person'],
  ['Dr. Corvin Ash', 'person'],
  ['The Sexton', 'person', 'Old Pell'],
  ['Ada Finch', 'person'],
  ['Ivo Finch', 'person'],
  ['Seán O’Brien', 'person'],
  ['Anne', 'person'],
  ['Ka', 'person'],
  ['Иван Грозный', 'person'],
  ['田中', 'person'],
  ['민수', 'person'],
  ['ليلى', 'person'],
  ['Wren’s Rest', 'place'],
  ['Iron Gate', 'place'],
  ['Orrin', 'place'],
  ['Orrin sands', 'place'],
  ['The Chapel', 'place'],
  ['Reach Harrowmere', 'goal'],
  ['Who rings the bell at low water?', 'thread'],
].map(([name, kind, ...aliases]) => ({ id: name, name, kind, aliases, presence: 'elsewhere' }) as Subject);

const schema = new Schema({
  nodes: {
    doc: { content: 'paragraph+' },
    paragraph: { content: 'inline*' },
    text: { group: 'inline' },
    mention: { group: 'inline', inline: true, attrs: { id: {}, label: {}, typed: { default: undefined } } },
  },
  marks: { italic: {} },
});

class Page {
  state = EditorState.create({
    schema,
    plugins: [
      signsPlugin(
        () => namedOf(WORLD),
        () => false,
      ),
    ],
  });

  /** A key at a time. */
  type(text: string) {
    for (const letter of text) this.put(letter);
    return this;
  }

  put(text: string) {
    const { tr } = this.state;
    this.state = this.state.apply(text === '\n' ? tr.split(tr.selection.from) : tr.insertText(text));
    return this;
  }

  enter() {
    this.state = this.state.apply(instruct(this.state, 'settle'));
    return this;
  }

  get sign() {
    return signAtCaret(this.state, namedOf(WORLD));
  }

  get choices() {
    return this.sign ? choicesFor(this.sign, WORLD).map(({ label, detail }) => `${label}: ${detail}`) : [];
  }

  /** `[Name]` follows a renaming, and `[words→Name]` does not. */
  get text() {
    return this.state.doc.textBetween(0, this.state.doc.content.size, '\n', ({ attrs }) =>
      attrs.typed ? `[${attrs.label}→${attrs.id}]` : `[${attrs.label}]`,
    );
  }
}

describe.each([
  ['a key at a time', (text: string) => new Page().type(text)],
  ['all at once, as from an input method', (text: string) => new Page().put(text)],
])('typed %s', (_how, typed) => {
  test.each([
    ['called her @Voss.', 'called her [Voss→Margarethe Voss].'],
    ["@Tobias's hands", "[Tobias→Tobias Wren]'s hands"],
    ['@Tobias’s hands', '[Tobias→Tobias Wren]’s hands'],
    ['Does @Tobias know?', 'Does [Tobias→Tobias Wren] know?'],
    ['find @Tobias and sit', 'find [Tobias→Tobias Wren] and sit'],
    ['@Tobias went', '[Tobias→Tobias Wren] went'],
    ['@Tobias Wren’ll know', '[Tobias Wren]’ll know'],
    [
      '“@Voss!” (@Ash) @Corvin—no',
      '“[Voss→Margarethe Voss]!” ([Ash→Dr. Corvin Ash]) [Corvin→Dr. Corvin Ash]—no',
    ],
    ['‘@Voss’ he said', '‘[Voss→Margarethe Voss]’ he said'],
    ['a @Voss-like calm', 'a [Voss→Margarethe Voss]-like calm'],
    ['@Tobias I trust', '[Tobias→Tobias Wren] I trust'],
    ['@Dr. Corvin Ash. Then', '[Dr. Corvin Ash]. Then'],
    ['@Old Pell coughed', '[Old Pell→The Sexton] coughed'],
    ['ask @the Widow, or @Pell.', 'ask [the Widow→Margarethe Voss], or [Pell→The Sexton].'],
    ['ask @the Sexton now', 'ask [the Sexton] now'],
    ['@VOSS!', '[VOSS→Margarethe Voss]!'],
    ["@Sean O'Brien's boat", "[Sean O'Brien→Seán O’Brien]'s boat"],
    ["at @Wren's Rest, with @Wren's dog", "at [Wren's Rest], with [Wren→Tobias Wren]'s dog"],
    ['@Orrin lies past @Orrin sands, far', '[Orrin] lies past [Orrin sands], far'],
    ['the @Chapel door', 'the [Chapel→The Chapel] door'],
    ['@Who rings the bell at low water? Nobody', '[Who rings the bell at low water?] Nobody'],
    ['@Иван, стой', '[Иван→Иван Грозный], стой'],
    ['昨日＠田中は来た。', '昨日[田中]は来た。'],
    ['@민수가 왔다', '[민수]가 왔다'],
    ['قالت @ليلى، ثم', 'قالت [ليلى]، ثم'],
  ])('%s needs no choosing', (text, linked) => {
    const page = typed(text);
    expect(page.text).toBe(linked);
    expect(page.choices).toEqual([]);
  });

  test.each([
    ["@Brann's.", 'Brann'],
    ['@Brann’s boat', 'Brann'],
    ['@Mags,', 'Mags'],
    ['@Harrowmere,', 'Harrowmere'],
    ['@Brann is waiting for the tide, and', 'Brann'],
    ['@Black Maud.', 'Black Maud'],
    ['@Odile of the Marsh came', 'Odile of the Marsh'],
    ['@Odile of course', 'Odile'],
    ['@Capt. J. Hale, sir', 'Capt. J. Hale'],
    ['@D’Arcy’s coat', 'D’Arcy'],
    ['@Élodie d’Arc,', 'Élodie d’Arc'],
    ["@Jean de l'Isle's boat", "Jean de l'Isle"],
    ['@Rhys ap Owain.', 'Rhys ap Owain'],
    ['@Anne-Marie,', 'Anne-Marie'],
    ['@Ka’sha,', 'Ka’sha'],
    ['@Tobias Crake,', 'Tobias Crake'],
    ['@Iron key,', 'Iron'],
    ['@Пётр,', 'Пётр'],
    ['@山田。', '山田'],
  ])('%s is asked about, and left as words if it is not answered', (text, name) => {
    const page = typed(text);
    expect(page.text).toBe(text);
    expect(page.sign?.reading).toMatchObject({ name, open: false });
    expect(page.choices).toEqual(expect.arrayContaining([`${name}: New person`, `${name}: New place`]));
    expect(page.enter().text).toBe(text.slice(1));
  });

  test.each(['write to tobias@Voss.org', '3 @ 4 crowns', 'a lone @'])('%s is only text', (text) => {
    expect(typed(text).enter().text).toBe(text);
  });
});

test('a name at the very end is linked when the passage or the paragraph ends', () => {
  expect(new Page().type('It was @Tobias').enter().text).toBe('It was [Tobias→Tobias Wren]');
  expect(new Page().type('It was @Tobias’s').enter().text).toBe('It was [Tobias→Tobias Wren]’s');
  expect(new Page().type('@Voss\n@Brann\nSo').text).toBe('[Voss→Margarethe Voss]\nBrann\nSo');
});

test('the list fills out the start of a word, and keeps whole words as they are', () => {
  const wordsFor = (text: string) => choicesFor(new Page().type(text).sign!, WORLD)[0]?.words;
  expect(['@Marg', '@Voss', '@Old P', '@Tob Wr'].map(wordsFor)).toEqual([
    'Margarethe Voss',
    'Voss',
    'Old Pell',
    'Tobias Wren',
  ]);
});

test('a name that two share asks which, and one like a known name offers it as an alias', () => {
  expect(new Page().type('@Finch said').choices.slice(0, 2)).toEqual([
    'Ada Finch: Person',
    'Ivo Finch: Person',
  ]);
  expect(new Page().type('@Mags,').choices).toContain('Margarethe Voss: Also called Mags');
  expect(new Page().type('@Iron key').choices).toContain('Iron key: New item');
  expect(aliasChoices('Bones', 'sex', WORLD)).toMatchObject([{ label: 'The Sexton', words: 'Bones' }]);
});

test('an unanswered name is asked about again once a later one is dealt with', () => {
  const page = new Page().type('@Mags, @Voss and @Brann,');
  expect(page.sign?.reading.name).toBe('Brann');
  page.state = page.state.apply(instruct(page.state, { keep: page.sign!.at }));
  expect(page.sign?.reading.name).toBe('Mags');
  expect(page.enter().text).toBe('Mags, [Voss→Margarethe Voss] and @Brann,');
});

test('an @ that was pasted or was there before stays as it is, and a link keeps its emphasis', () => {
  const page = new Page();
  page.state = page.state.apply(page.state.tr.insertText('@Voss said ').setMeta('uiEvent', 'paste'));
  page.state = page.state.apply(page.state.tr.addStoredMark(schema.mark('italic')));
  expect(page.type('@Ash, no').enter().text).toBe('@Voss said [Ash→Dr. Corvin Ash], no');
  expect(page.state.doc.firstChild?.child(1).marks).toHaveLength(1);
});

test('a name typed into the middle of a sentence ends at the caret', () => {
  const page = new Page().type('Then came in.');
  page.state = page.state.apply(page.state.tr.setSelection(TextSelection.create(page.state.doc, 6)));
  expect(page.type('@Tob').choices[0]).toBe('Tobias Wren: Person');
  expect(page.type('ias, wet, ').text).toBe('Then [Tobias→Tobias Wren], wet, came in.');
});
