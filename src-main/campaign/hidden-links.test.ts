import { describe, expect, test } from 'vitest';
import { asText, mentionsIn } from '@shared/prose';
import { TestStory } from './story.testkit';

function sung() {
  const story = new TestStory('fortunes-wheel', 'gm');
  const ana = story.add('Ana', '1Cu 2Cu 3Cu 4Cu');
  const maud = story.make('Black Maud', 'person', { secret: true });
  const entry = story.tell('They toast [Maud→Black Maud] in the song.');
  story.sit(`player:${ana}`);
  const read = (seat, id = entry) => {
    const { body } = story.sit(seat).campaign.journal.entry(id)!;
    return [asText(body), mentionsIn(body).map(({ attrs }) => attrs.id)];
  };
  return { story, entry, maud, read, player: `player:${ana}` };
}

describe.each([
  ['in the journal', (story, entry, text) => story.campaign.editor.write(entry, story.prose(text))],
  [
    'on the Write page',
    (story, entry, text) =>
      story.campaign.reviser.revise(story.move.id, [{ type: 'write', entry, text: story.prose(text) }]),
  ],
])('a player who edits a passage %s', (_where, write) => {
  test('keeps the GM’s link to a secret, and is not shown it', () => {
    const { story, entry, maud, read, player } = sung();
    const text = 'Maudlin, they toast Maud twice.';
    write(story, entry, text);
    expect(read(player)).toEqual([text, []]);
    expect(read('host')).toEqual([text, [maud]]);
    expect(story.campaign.journal.entry(entry)!.body).toEqual(
      story.prose('Maudlin, they toast [Maud→Black Maud] twice.'),
    );
  });

  test('removes the link with its words', () => {
    const { story, entry, read } = sung();
    write(story, entry, 'They toast nobody.');
    expect(read('host')).toEqual(['They toast nobody.', []]);
  });

  test('saves nothing if the words are the same, just as if there were no link', () => {
    const { story, entry } = sung();
    const { seq } = story.campaign.history;
    write(story, entry, 'They toast Maud in the song.');
    expect(story.campaign.history.seq).toBe(seq);
  });
});

test('a link goes with its words when a player splits the passage', () => {
  const { story, entry, maud, read } = sung();
  const [head, tail] = [story.prose('They toast'), story.prose('Maud in the song.')];
  story.campaign.reviser.revise(story.move.id, [{ type: 'split', entry, into: 'p-tail', head, tail }]);
  expect(read('host', 'p-tail')).toEqual(['Maud in the song.', [maud]]);
});
