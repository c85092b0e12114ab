import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkDestination, deliver } from './deliver';
import { filesIn, newFolder } from './exports.testkit';
import type { Job } from './write-export';

function folderWith(files: Record<string, string>) {
  const folder = newFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const contents = (folder) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]));

test('a vault exported again keeps the player’s own notes', () => {
  const out = folderWith({ 'v/Ana.md': 'old', 'v/Mine.md': 'mine' });
  deliver(folderWith({ 'v/Ana.md': 'new', 'v/Cast/Bo.md': 'new' }), join(out, 'v'), newFolder());
  expect(contents(out)).toEqual({ 'v/Ana.md': 'new', 'v/Cast/Bo.md': 'new', 'v/Mine.md': 'mine' });
});

test('a delivery that fails half way puts everything back', () => {
  const before = { 'v/Ana.md': 'old', 'v/Scenes': 'a file where a folder must go' };
  const out = folderWith(before);
  const staged = folderWith({ 'v/Ana.md': 'new', 'v/Bo.md': 'new', 'v/Scenes/1.md': 'new' });
  expect(() => deliver(staged, join(out, 'v'), newFolder())).toThrow('is in the way');
  expect(contents(out)).toEqual(before);
});

test('nothing beside a Markdown file is replaced', () => {
  const out = folderWith({ 'a pictures/1.jpg': 'old' });
  const staged = folderWith({ 'a.md': 'new', 'a pictures/1.jpg': 'new', 'a pictures/2.jpg': 'new' });
  deliver(staged, join(out, 'a.md'), newFolder());
  expect(contents(out)).toEqual({ 'a.md': 'new', 'a pictures/1.jpg': 'old', 'a pictures/2.jpg': 'new' });
});

test.each([
  ['md', 'a.md', false, 'is already there.'],
  ['vault', 'v', false, 'is already there.'],
  ['md', 'v', true, 'is not a file'],
  ['vault', 'a.md', true, 'is not a folder'],
  ['md', 'nowhere/a.md', true, 'its folder is not there'],
  ['md', 'campaign/campaign.jsonl', true, 'inside the campaign’s own folder'],
  ['vault', 'campaign', true, 'inside the campaign’s own folder'],
])('%s is refused at %s', (format, path, replace, message) => {
  const out = folderWith({ 'a.md': '', 'v/Ana.md': '', 'campaign/campaign.jsonl': '' });
  const job = { path: join(out, path), campaign: join(out, 'campaign'), choices: { format } };
  expect(() => checkDestination(job as Job, replace)).toThrow(message);
});
