import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { FORMAT_IDS } from '@shared/exports';
import { unzipped } from '@shared/zip.testkit';
import { TestStory } from '../campaign/story.testkit';
import { exported, filesIn } from './exports.testkit';

function storyOf(game) {
  const story = new TestStory(game, 'gm');
  const more = {
    aliases: ['Mags', 'No: "1"'],
    description: 'Keeps the ledgers.',
    privateNotes: 'She cut the rope.',
  };
  const voss = story.make('Margarethe Voss', 'person', more);
  const chapel = story.make('The Chapel', 'place', {
    description: 'On the rock.',
    privateNotes: 'It will flood.',
  });
  const double = story.make('The Clerk', 'person', { description: 'Has inky cuffs.' });
  story.make('Black Maud', 'person', { secret: true, aliases: ['Zanzibar'] });
  story.world({ type: 'merge', subject: double, into: voss });
  story.world({ type: 'tie', from: voss, to: chapel, label: 'keeps' });
  story.world({ type: 'tie', from: voss, to: chapel, label: 'robbed', secret: true });
  story.tell('They called her [Voss→Margarethe Voss] at [The Chapel], and sang of [the pirate→Black Maud].');
  return story;
}

async function textOf(folder, format, choices = {}) {
  const path = await exported(folder, format, choices);
  if (format === 'vault')
    return filesIn(path)
      .map((name) => readFileSync(join(path, name), 'utf8'))
      .join('\n');
  const zipped = format === 'epub' || format === 'docx';
  const files = Object.entries(zipped ? await unzipped(readFileSync(path)) : { html: readFileSync(path) });
  const texts = files.flatMap(([name, bytes]) => (/(html|xml)$/.test(name) ? String(bytes) : []));
  return texts.join('\n').replace(/<style>.*?<\/style>|<[^>]*>/gs, '');
}

describe.each(['fortunes-wheel', 'exalted-fate'])('in %s', (game) => {
  test('every export has the typed words and the descriptions, and none has private notes or a secret link', async () => {
    const { folder } = storyOf(game);
    for (const format of FORMAT_IDS.filter((each) => each !== 'pdf')) {
      const text = await textOf(folder, format);
      expect(text, format).toMatch(
        /called her (\[\[Margarethe Voss\|Voss\]\]|Voss) at .*, and sang of the pirate\./,
      );
      for (const words of ['Keeps the ledgers.', 'Has inky cuffs.', 'On the rock.'])
        expect(text, format).toContain(words);
      expect(text, format).not.toMatch(/cut the rope|will flood|Maud|Zanzibar|robbed/);
    }
    for (const format of ['md', 'vault']) {
      const withSecrets = await textOf(folder, format, { secrets: true });
      expect(withSecrets).toContain('Black Maud');
      expect(withSecrets).not.toMatch(/cut the rope|will flood/);
    }
  });
});

test('a vault’s note has aliases and ties as properties, and the ties as sentences', async () => {
  const vault = await exported(storyOf('exalted-fate').folder, 'vault');
  const note = readFileSync(join(vault, 'Cast', 'Margarethe Voss.md'), 'utf8');
  expect(parse(note.split('---\n')[1]!)).toEqual({
    kind: 'character',
    aliases: ['Margarethe Voss', 'Mags', 'No: "1"', 'The Clerk'],
    ties: ['[[The Chapel]]'],
  });
  expect(note).toContain('## Ties\n\n- [[Margarethe Voss]] keeps [[The Chapel]]\n');
  expect(note.match(/Keeps the ledgers/g)).toHaveLength(1);
  expect(readFileSync(join(vault, 'Scenes', '01 Scene 1.md'), 'utf8')).toContain('[[Margarethe Voss|Voss]]');
});

test('one who was merged enters the story under the name that they had then', async () => {
  const story = new TestStory('exalted-fate', 'gm');
  const [voss, double] = ['Voss', 'The Clerk'].map((name) => story.make(name, 'person'));
  story.world({ type: 'merge', subject: double, into: voss });
  const vault = await exported(story.folder, 'vault', { detail: 'everything' });
  const scene = readFileSync(join(vault, 'Scenes', '01 Scene 1.md'), 'utf8');
  expect(scene.match(/\[\[[^\]]*\]\](?= joins)/g)).toEqual(['[[Voss]]', '[[Voss|The Clerk]]']);
});
