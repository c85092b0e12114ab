import { expect, test } from 'vitest';
import { plainText } from '@shared/journal';
import { TestCampaign } from '../saves/campaign.testkit';
import { Broadcast } from './broadcast';

test('the display leads with this scene’s last draw, and never with an earlier scene’s', () => {
  const saved = new TestCampaign('fortunes-wheel');
  let lead = '';
  const broadcast = new Broadcast(({ view }) => (lead = plainText(view!.results[0]!.result.title)));
  const addThread = (name: string) => {
    saved.do({ type: 'notebook', command: { type: 'add-topic', kind: 'thread', name } });
    broadcast.show(saved.campaign, []);
  };
  saved.do({ type: 'draw' });
  addThread('The tide');
  expect(lead).toBe('A card is drawn');
  saved.do({ type: 'end-scene' });
  addThread('The bell');
  expect(lead).toBe('New thread: The bell');
});
