import { join } from 'node:path';
import { expect, test } from 'vitest';
import { branch } from './branch';
import { refusalOf, tempFolder, TestCampaign } from '../campaign.testkit';
import { readHistory } from '../history';
import { Library } from './library';

function twoScenes() {
  const library = new Library(tempFolder());
  const saved = new TestCampaign('fortunes-wheel', 'solo', join(library.folder, 'bell'));
  const first = saved.write('Teh harbour.');
  const spare = saved.write('A false start.');
  saved.campaign.editor.write('note:card:major-0', 'Then.');
  saved.do({ type: 'notebook', command: { type: 'introduce', name: 'Odile' } });
  const scene = saved.do({ type: 'end-scene' }).journal.changed.at(-1)!.id;
  const then = structuredClone(saved.campaign.history.timeline.state);
  const streams = saved.campaign.history.timeline.streams;
  saved.write('The chapel.');
  saved.do({ type: 'notebook', command: { type: 'introduce', name: 'The Sexton' } });
  const from = (entry: string) => {
    const { history, log } = readHistory(library.folderOf(branch(library, saved.host, entry, 'What if')));
    expect(log.problem).toBeNull();
    const prose = history.journal.all().flatMap((each) => (each.kind === 'prose' ? [each.text] : []));
    return { history, prose };
  };
  return { saved, first, spare, scene, then, streams, from };
}

test('a branch stands where the scene began, with fresh chance, and the original is untouched', () => {
  const { saved, scene, then, streams, from } = twoScenes();
  const log = saved.log;
  const { history, prose } = from(scene);
  expect([history.name, history.timeline.state]).toEqual(['What if', then]);
  expect(prose).toEqual(['Teh harbour.', 'A false start.']);
  expect(history.timeline.streams).not.toEqual(streams);
  expect(saved.log).toBe(log);
});

test('later changes to earlier scenes come along, and later notes on sheets do not', () => {
  const { saved, first, spare, scene, from } = twoScenes();
  saved.campaign.editor.write(first.id, 'The harbour.');
  saved.campaign.editor.strike(spare.id, true);
  saved.campaign.editor.write(saved.write('An afterthought', first.id).id, 'An afterthought, mended.');
  saved.write('Under the heading.', scene);
  saved.campaign.editor.write('note:card:major-0', 'Now.');
  const { history, prose } = from(scene);
  expect(prose).toEqual(['The harbour.', 'An afterthought, mended.']);
  expect(history.journal.storedAt('note:card:major-0')).toBe('Then.');
});

test('the first scene gives an empty campaign, and only a scene that stands can be branched from', () => {
  const { saved, first, scene, from } = twoScenes();
  expect(from(saved.entries[0]!.id).history.journal.all()).toHaveLength(1);
  expect(refusalOf(() => from(first.id)).code).toBe('no-such-entry');
  saved.undo();
  saved.undo();
  expect(refusalOf(() => from(scene)).code).toBe('no-such-entry');
  saved.redo();
  expect(from(scene).history.timeline.state.scene).toBe(2);
});

test('what has since been made a secret is one in the branch too', () => {
  const { saved, first, scene, from } = twoScenes();
  saved.campaign.editor.conceal(first.id, true);
  saved.campaign.editor.write(
    saved.campaign.editor.addProse('aside', 'A secret', first.id, true).changed[0]!.id,
    'A secret, mended.',
  );
  const { history, prose } = from(scene);
  expect(prose).toEqual(['A false start.']);
  expect(
    history
      .journalFor(history.seat('host'))
      .all()
      .filter(({ secret }) => secret)
      .map(({ text }) => text),
  ).toEqual(['Teh harbour.', 'A secret, mended.']);
});
