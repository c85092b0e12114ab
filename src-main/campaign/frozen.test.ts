import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copyFolder } from '../../scripts/copy-folder.mjs';
import { unpackArchive } from '../saves/archive';
import { CampaignHost } from './host';
import { SeatSession } from './session';
import { tempFolder } from './campaign.testkit';
import { readingOf } from './frozen.testkit';
import { readHistory } from './history';
import { picturesIn } from '../saves/pictures';
import { FORMAT_VERSION } from '../saves/records';

// If one of these fails, somebody's campaign no longer opens as it did. Mend the code, and never the fixture.
const FIXTURES = join(import.meta.dirname, '..', 'saves', 'fixtures');
const FROZEN = readdirSync(FIXTURES).flatMap((format) =>
  readdirSync(join(FIXTURES, format)).flatMap((name) => (name.includes('.') ? [] : [join(format, name)])),
);

test('today’s format is frozen for both games, with every kind of record', () => {
  for (const game of ['fortunes-wheel', 'exalted-fate']) {
    const { held } = readHistory(join(FIXTURES, `format-${FORMAT_VERSION}`, game)).log;
    const kinds = new Set([...held.records(held.count)].map(({ kind }) => kind));
    expect([...kinds].sort()).toEqual([
      'conceal',
      'edit',
      'play',
      'prose',
      'redo',
      'rename',
      'revision',
      'strike',
      'undo',
    ]);
  }
});

describe.each(FROZEN)('%s', (name) => {
  const folder = join(FIXTURES, name);
  const expected = JSON.parse(readFileSync(`${folder}.expected.json`, 'utf8'));

  test('opens whole, from its folder and from its archive', async () => {
    const unpacked = tempFolder();
    expect(await unpackArchive(`${folder}.wheelhouse`, unpacked)).toEqual({ lostPictures: 0 });
    for (const each of [folder, unpacked]) {
      const { history, log } = readHistory(each);
      expect([log.problem, log.torn, picturesIn(each).length]).toEqual([null, false, 1]);
      expect(readingOf(history)).toEqual(expected.reading);
      // The state may gain fields, but keeps those that it had.
      expect(history.timeline.state).toMatchObject(expected.state);
    }
  });

  test('can be shown at every step back to its start, redone, and played on', () => {
    const copy = join(tempFolder(), 'copy');
    copyFolder(folder, copy);
    const campaign = new SeatSession(new CampaignHost(copy));
    onTestFinished(() => campaign.host.close());
    const move = () => ({ id: crypto.randomUUID(), expect: campaign.view().revision });
    let steps = 0;
    for (; campaign.history.timeline.toUndo; steps++) campaign.undoOrRedo(move(), 'undo');
    expect(steps).toBeGreaterThan(100);
    while (steps-- > 0) campaign.undoOrRedo(move(), 'redo');
    expect(campaign.history.timeline.state).toMatchObject(expected.state);
    expect(campaign.command(move(), { type: 'end-scene' }).view.scene).toBe(expected.state.scene + 1);
    expect(readHistory(copy).log.problem).toBeNull();
  });
});
