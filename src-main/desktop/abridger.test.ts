import { expect, test } from 'vitest';
import { patched } from '@shared/abridged';
import { TestCampaign } from '../campaign/campaign.testkit';
import { Abridger } from './abridger';

test('a window that patches its view has the whole one, also after it has lost track', () => {
  const saved = new TestCampaign('exalted-fate');
  const abridger = new Abridger();
  let [held, view]: [number, unknown] = [0, undefined];
  const receive = (value: ReturnType<TestCampaign['undo']>) => {
    const sent = abridger.abridge('campaign:command', { held }, { ok: true, value }) as string;
    const { serial, patch } = JSON.parse(sent).value;
    [held, view] = [serial, patched(view, patch)];
    expect(view).toEqual(saved.campaign.view());
    return sent;
  };
  receive(saved.do({ type: 'notebook', command: { type: 'introduce', name: 'Odile' } }));
  receive(
    saved.do({ type: 'notebook', command: { type: 'add-topic', kind: 'clock', name: 'Tide', segments: 4 } }),
  );
  const topic = saved.campaign.view().notebook.topics[0]!.id;
  receive(saved.do({ type: 'notebook', command: { type: 'fill-clock', topic, filled: 2 } }));
  receive(saved.undo());
  expect(receive(saved.do({ type: 'draw' }))).not.toContain('Odile');
  [held, view] = [0, undefined];
  expect(receive(saved.do({ type: 'draw' }))).toContain('Odile');
});
