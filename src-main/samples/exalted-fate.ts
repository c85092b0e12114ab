import type { Sample } from './story';

export const exaltedFateSample: Sample = {
  name: 'A Season of Knives',
  style: 'solo',
  tell(story): void {
    story.do({ type: 'ask', question: 'Does the story begin at night?', kind: 'yes-no' }, { cards: 'M18' });
  },
};
