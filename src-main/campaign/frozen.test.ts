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
import { LOG_FILE } from '../saves/records';

// If one of these fails, somebody's campaign no longer opens as it did. Mend the code, and never the fixture.
const FIXTURES = join(import.meta.dirname, '..', 'saves', 'fixtures');
const FROZEN = readdirSync(FIXTURES).flatMap((format) =>
  readdirSync(join(FIXTURES, format)).flatMap((name) => (name.includes('.') ? [] : [join(format, name)])),
);

describe.each(FROZEN)('%s', (name) => {
  const folder = join(FIXTURES, name);
  const expected = JSON.parse(readFileSync(`${folder}.expected.json`, 'utf8'));

  test('opens whole, from its folder and from its archive', async () => {
    const unpacked = tempFolder();
    expect(await unpackArchive(`${folder}.wheelhouse`, unpacked)).toEqual({ lostPictures: 0 });
    for (const each of [folder, unpacked]) {
      const { history, log } = readHistory(each);
      const named = readFileSync(join(each, LOG_FILE), 'utf8').match(/[\da-f]{32}\.(webp|tiles)/g);
      expect([log.problem, log.torn, new Set(picturesIn(each))]).toEqual([null, false, new Set(named)]);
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
