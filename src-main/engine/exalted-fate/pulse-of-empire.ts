import type { Sheet } from '@shared/exalted-fate/sheet';
import { outcome } from '../campaign/lines';
import type { Ability, Power } from './ability';
import { place } from './aspects';

const known = ({ school }: Sheet): boolean => school === 'spiral';

const lastingAspect = (id: Power['id'], asks: string, origin: string): Power => ({
  id,
  price: { fate: 1 },
  asks,
  placing: 'anyone',
  use: (play, _, { text, on }) => [place(play, { name: text, origin, on, lasts: 'story' })],
});

export const PULSE_OF_EMPIRE: Ability[] = [
  {
    name: 'Remember a secret',
    does: 'Recall a secret Aspect of a place, a person or a political situation, as often as you can pay.',
    known,
    power: lastingAspect('secret', 'The secret', 'Secret'),
  },
  {
    name: 'Rivalry or alliance',
    does: 'Establish that someone is a rival or an ally. It is common knowledge.',
    known,
    power: lastingAspect('rivalry', 'The rivalry or alliance', 'Pulse of Empire'),
  },
  {
    name: 'Read it in a record',
    does: 'Know one thing that a record or an intercepted message would hold, once a session for each die of Courtier or Emissary.',
    known,
    power: {
      id: 'record',
      price: { use: 'record' },
      asks: 'What you read, and where',
      use: (_play, _character, { text }) => [outcome`${text}`],
    },
  },
];
