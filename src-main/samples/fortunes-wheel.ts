import type { Sample } from './story';

export const fortunesWheelSample: Sample = {
  name: 'The Salt Bell',
  style: 'solo',
  tell(story): void {
    story.do({ type: 'ask', question: 'Does the story begin at night?', kind: 'yes-no' }, { cards: 'M18' });
  },
};
