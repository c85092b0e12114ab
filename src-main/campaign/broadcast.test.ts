import { expect, test } from 'vitest';
import { plainText } from '@shared/journal';
import { TestCampaign } from './campaign.testkit';
import { Broadcast } from './broadcast';

test('the display leads with this scene’s last draw, and never with an earlier scene’s', () => {
  const saved = new TestCampaign('fortunes-wheel');
  let lead = '';
  const broadcast = new Broadcast(({ view }) => (lead = plainText(view!.results[0]!.result.title)));

  const addThread = (name: string) => {
    saved.do({ type: 'notebook', command: { type: 'add-topic', kind: 'thread', name } });
  };
  saved.do({ type: 'draw' });
  broadcast.follow(saved.campaign);
  addThread('The tide');
  expect(lead).toBe('A card is drawn');
  saved.do({ type: 'end-scene' });
  addThread('The bell');
  expect(lead).toBe('New thread: The bell');
});

function circumstancesOf(saved: TestCampaign) {
  let shown;
  new Broadcast(({ view }) => (shown = view!.circumstances)).follow(saved.campaign);
  return shown;
}

test('the display keeps the round and the scene Aspects in sight until the scene ends', () => {
  const saved = new TestCampaign('exalted-fate', 'gm');
  saved.do({ type: 'game', command: { type: 'place-aspect', name: 'Paper walls', freeTags: 2 } });
  saved.do({ type: 'game', command: { type: 'next-round' } });
  expect(circumstancesOf(saved)).toEqual([{ name: 'Round 1' }, { name: 'Paper walls', note: '2 free tags' }]);
  saved.do({ type: 'end-scene' });
  expect(circumstancesOf(saved)).toEqual([]);
});

test('in Fortunes Wheel it keeps the distractions in sight', () => {
  const saved = new TestCampaign('fortunes-wheel', 'gm');
  saved.do({ type: 'game', command: { type: 'add-distraction', name: 'Fog', value: 3, on: null } });
  expect(circumstancesOf(saved)).toEqual([{ name: 'Fog', note: '−3' }]);
});
